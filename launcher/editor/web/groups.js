// The network's rules, under the names of their groups.
import { edit, useDraft } from "./draft.js";
import { current, idOf } from "./entries.js";
import { Field, Input, usePage } from "./fields.js";
import { Section } from "./lists.js";
import { focusSoon, follow, passes, refocus, view } from "./marks.js";
import { NETWORK, Rule, RuleAdder } from "./rules.js";
import { Empty, Icon, IconButton, count, html, useId, useState } from "./ui.js";

/** @import { Edit, Outline } from "./api.d.ts" */
/** @typedef {Outline["rules"][number]} GroupRule */

/** @param {Outline} outline */
const groupsInOrder = ({ rules }) => [...new Set(rules.map((rule) => rule.group))];

/** Rules decide in file order whatever their group, so a group may come in several parts.
 * @param {GroupRule[]} rules */
function partsOf(rules) {
  /** @type {GroupRule[][]} */
  const parts = [];
  for (const rule of rules) {
    if (parts.at(-1)?.[0].group === rule.group) parts.at(-1)?.push(rule);
    else parts.push([rule]);
  }
  return parts;
}

/** @param {{name: string, onDone: (name?: string) => void}} props */
function Rename({ name, onDone }) {
  const [text, setText] = useState(name);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onDone(text.trim());
  }
  return html`
    <form class="row grow" onSubmit=${submit} onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onDone()}>
      <${Input} id="group-name" aria-label="Name of the group" value=${text} onText=${setText}
        onFocus=${(/** @type {FocusEvent} */ event) => /** @type {HTMLInputElement} */ (event.target).select()} />
      <button>Rename</button>
      <button type="button" class="quiet" onClick=${() => onDone()}>Cancel</button>
    </form>`;
}

/** @param {{part: GroupRule[], shown: Set<GroupRule>, groups: string[], fixed: boolean}} props */
function Group({ part, shown, groups, fixed }) {
  const id = useId();
  const [mode, setMode] = useState("");
  const [{ group: name }] = part;
  const heading = `group-${idOf(part[0])}`;
  const path = ["network", name];

  /** @param {number} by */
  async function move(by) {
    const focused = document.activeElement;
    await edit((outline) => {
      const order = groupsInOrder(outline);
      const other = order[order.indexOf(name) + by];
      const [first, second] = by < 0 ? [name, other] : [other, name];
      return other === undefined ? [] : [{ op: "move", path: ["network", first], before: ["network", second] }];
    });
    follow(part[0], focused);
  }

  /** @param {string} [to] */
  async function rename(to) {
    if (to && to !== name && !(await edit(() => [{ op: "rename", path, name: to }]))) return;
    setMode("");
    refocus(heading);
  }

  /** @param {string} next @param {string} control */
  const begin = (next, control) => () => {
    setMode(next);
    focusSoon(control);
  };

  /** @param {GroupRule} rule */
  function row(rule) {
    /** @type {(outline: Outline, to: string) => Edit[]} */
    function regroup(outline, to) {
      return [{ op: "move", path: current(outline, rule).path, to: ["network", to, "rules"] }];
    }
    return html`
      <${Rule} key=${idOf(rule)} rule=${rule} siblings=${part} dialect=${NETWORK} fixed=${fixed} fallback="new-group">
        <${Field} id="group-of-rule" label="Group" value=${name} options=${groups.map((group) => [group])} write=${regroup}
          onWritten=${() => follow(rule, "group-of-rule")} />
      <//>`;
  }

  return html`
    <div class="group" role="group" aria-label=${name}>
      <div class="group-line">
        ${mode === "rename" ? html`<${Rename} name=${name} onDone=${rename} />` : html`
          <h3 id=${heading} tabindex="-1">${name}</h3>
          <span class="muted small grow">${count(part.length, "rule")}</span>
          <span class="tools">
            <${IconButton} icon="add" label="Add a rule to ${name}" onClick=${begin("add", id)} />
            <${IconButton} icon="rename" label="Rename the group ${name}" onClick=${begin("rename", "group-name")} />
            <${IconButton} icon="up" label="Move the group ${name} up" off=${fixed || name === groups[0]} onClick=${() => move(-1)} />
            <${IconButton} icon="down" label="Move the group ${name} down" off=${fixed || name === groups.at(-1)} onClick=${() => move(1)} />
            <${IconButton} icon="remove" label="Delete the group ${name}"
              onClick=${() => edit(() => [{ op: "remove", path }]).then(() => refocus("new-group"))} />
          </span>`}
      </div>
      <ul class="plain">${part.filter((rule) => shown.has(rule)).map(row)}</ul>
      ${mode === "add" && html`
        <div class="list"><${RuleAdder} id=${id} label="New rule in ${name}" list=${[...path, "rules"]} dialect=${NETWORK} /></div>`}
    </div>`;
}

/** @param {{step: number}} props */
export function Groups({ step }) {
  const { outline } = useDraft().draft;
  const { filter } = view.use();
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  const rules = outline?.rules ?? [];
  const [page, pager] = usePage(rules.filter((rule) => passes(rule, filter)), "rules");
  const shown = new Set(page);
  const groups = outline ? groupsInOrder(outline) : [];

  /** @type {Map<string, number>} */
  const seen = new Map();
  const parts = partsOf(rules).map((part) => {
    const nth = seen.get(part[0].group) ?? 0;
    seen.set(part[0].group, nth + 1);
    return part.some((rule) => shown.has(rule)) && html`
      <${Group} key="${nth} ${part[0].group}" part=${part} shown=${shown} groups=${groups} fixed=${!!filter} />`;
  });

  function begin() {
    setName("");
    focusSoon("new-group-name");
  }
  return html`
    <${Section} step=${step} title="Rules" about="From top to bottom, whatever their group."
      tools=${html`<button id="new-group" onClick=${begin}><${Icon} name="add" />New group</button>`}>
      ${name !== undefined && html`
        <div class="list">
          <${RuleAdder} label="Its first rule" list=${["network", name.trim() || "custom", "rules"]} dialect=${NETWORK}>
            <${Input} id="new-group-name" class="name" aria-label="Name of the new group" placeholder="Group name" value=${name} onText=${setName} />
          <//>
        </div>`}
      ${pager} ${parts.filter(Boolean)}
      ${!rules.length && html`<${Empty} title="No rules yet">A rule allows, denies or asks about requests by their host, method and path. Start a group, or add a preset below.<//>`}
      ${rules.length > 0 && !page.length && html`<${Empty} title="No rule matches the filter">It looks at groups, hosts, methods, paths and comments.<//>`}
    <//>`;
}
