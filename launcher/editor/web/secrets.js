// The Secrets tab: their names and where they may go. No value ever reaches the page.
import { edit, useDraft } from "./draft.js";
import { idOf } from "./entries.js";
import { Adder, Field, Input, WORDS, asList, bind, textOf, usePage } from "./fields.js";
import { Section } from "./lists.js";
import { Marks, focusSoon, marksAt, refocus, within } from "./marks.js";
import { PresetDialog } from "./presets.js";
import { Rule, RuleAdder, SECRET } from "./rules.js";
import { Trial } from "./trial.js";
import { Empty, Icon, IconButton, html, useId, useState } from "./ui.js";

/** @import { Edit, Outline, Secret } from "./api.d.ts" */

const asWords = asList(WORDS, true);

/** @param {Secret} secret */
function originOf({ name, keys }) {
  const source = keys.command ? "a command" : keys.from && textOf(keys.from.value);
  const seen = `The agent sees a placeholder in $${textOf(keys.env?.value ?? name)}.`;
  return source ? `${seen} The value comes from ${source}.` : seen;
}

/** @param {{secret: Secret}} props */
function SecretCard({ secret }) {
  const { draft } = useDraft();
  const { name, path, keys, rules } = secret;
  const adder = useId();
  const [mode, setMode] = useState("");
  const [page, pager] = usePage(rules, "rules");
  /** @param {string} key */
  const bound = (key) => bind(draft, [...path, key], keys[key]);
  const loose = marksAt(draft, path).filter(({ key }) => !["hosts", "presets", "rules"].some((end) => within(key, [...path, end])));
  const ruled = rules.length > 0;

  function addRule() {
    setMode("rule");
    focusSoon(adder);
  }
  const remove = () => edit(() => [{ op: "remove", path }]).then(() => refocus("new-secret"));
  return html`
    <${Section} title=${name} about=${originOf(secret)} tools=${html`
      <button onClick=${() => setMode("preset")} aria-label="Add a preset to ${name}"><${Icon} name="add" />Preset</button>
      <button onClick=${addRule} aria-label="Add a rule to ${name}"><${Icon} name="add" />Rule</button>
      <${IconButton} icon="remove" label="Delete the secret ${name}" onClick=${remove} />`}>
      <div class="body stack">
        ${secret.comment && html`<p class="comment">${secret.comment}</p>`}
        <div class="pair">
          <${Field} label=${ruled ? "Hosts (ignored: it has rules)" : "Hosts"} placeholder="None" read=${asWords} ...${bound("hosts")} />
          <${Field} label="Presets" placeholder="None" read=${asWords} ...${bound("presets")} />
        </div>
        <${Marks} marks=${loose} />
      </div>
      ${pager}
      ${ruled && html`
        <ul class="plain">
          ${page.map((rule) => html`<${Rule} key=${idOf(rule)} rule=${rule} siblings=${rules} dialect=${SECRET} fallback=${bound("hosts").id} />`)}
        </ul>`}
      ${mode === "rule" && html`<div class="list"><${RuleAdder} id=${adder} label="New rule of ${name}" list=${[...path, "rules"]} dialect=${SECRET} /></div>`}
      ${mode === "preset" && html`<${PresetDialog} secret=${name} onClose=${() => setMode("")} />`}
    <//>`;
}

export function Secrets() {
  const secrets = useDraft().draft.outline?.secrets ?? [];
  const [typed, setTyped] = useState("");
  const name = typed.trim();

  /** @type {(outline: Outline, hosts: string) => Edit[]} */
  function add(outline, hosts) {
    if (!name) throw new Error("Give the secret a name, such as GH_TOKEN.");
    if (outline.secrets.some((secret) => secret.name === name)) throw new Error(`There is a secret ${name} already.`);
    return [{ op: "set", path: ["secrets", name], value: { hosts: asWords(hosts) } }];
  }
  return html`
    <div class="beside">
      <div class="aside"><${Trial} /></div>
      <div class="stack">
        <${Section} title="New secret" about="Its name, and the hosts that it may go to. Values are never shown or entered here.">
          <div class="list">
            <${Adder} label="Hosts of the new secret" placeholder="Hosts, such as api.example.com" editsFor=${add} choices=${name} onAdded=${() => setTyped("")}>
              <${Input} id="new-secret" class="mono name" aria-label="Name of the new secret" placeholder="Name" value=${typed} onText=${setTyped} />
            <//>
          </div>
        <//>
        ${secrets.map((secret) => html`<${SecretCard} key=${secret.name} secret=${secret} />`)}
        ${!secrets.length && html`<${Empty} title="No secrets yet">The agent gets a placeholder in place of a secret. The proxy puts the value in, only on the way to the hosts that you name.<//>`}
      </div>
    </div>`;
}
