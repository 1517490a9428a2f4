// "Try a request": what the draft would decide, and by which rule. Nothing is sent.
import { call } from "./client.js";
import { addStep, target, useDraft } from "./draft.js";
import { idOf } from "./entries.js";
import { Input, Labelled, Menu } from "./fields.js";
import { Section } from "./lists.js";
import { entryAt, exactKey, refocus, reveal, view } from "./marks.js";
import { createStore, html, sentence, useAnswer, useEffect, valueOf } from "./ui.js";

/** @import { Draft, RuleReference, Sample } from "./api.d.ts" */

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"].map((method) => [method]);
const VERDICTS = { allow: "Allowed", ask: "Asks you first", deny: "Denied" };

// It outlives the tab, so that the request is still there after a look at a secret.
const form = createStore({ method: "GET", url: "", secret: "", operation: "", resource: "", body: "" });

/** @param {ReturnType<typeof form.get>} fields @returns {Sample} */
function sampleOf({ url, secret, ...rest }) {
  const given = Object.entries(rest).filter(([, text]) => text.trim());
  return { url: url.trim(), secrets: secret ? [secret] : [], ...Object.fromEntries(given) };
}

/** @param {Draft} draft @param {RuleReference} rule */
const keyOfRule = (draft, rule) => exactKey(draft, rule, rule.text);

export function Trial() {
  const { draft } = useDraft();
  const fields = form.use();
  const request = sampleOf(fields);
  const blocked = draft.problems.length > 0;
  /** @param {string} text */
  const ask = (text) => call("try", { ...target(), text, request });
  const { value, error, pending } = useAnswer(
    () => (request.url && !blocked ? ask(draft.text).then((answer) => ({ ...answer, draft })) : undefined),
    [fields, draft],
  );
  const key = value?.rule ? keyOfRule(value.draft, value.rule) : "";
  const entry = value && entryAt(value.draft, key);
  const deciding = entry ? idOf(entry) : "";
  useEffect(() => view.set({ deciding }), [deciding]);

  async function allow() {
    await addStep(async ({ text }) => call("edit", { ...target(), text: (await ask(text)).allowing ?? text }));
    refocus("try-url");
  }

  /** @param {keyof typeof fields} name */
  const bound = (name) => ({ id: `try-${name}`, value: fields[name], onText: (/** @type {string} */ text) => form.set({ [name]: text }) });
  const secrets = draft.outline?.secrets.map(({ name }) => [name, `With ${name}`]) ?? [];
  return html`
    <${Section} title="Try a request" about="With your unsaved changes. Nothing is sent.">
      <div class="body stack">
        <${Input} class="mono" aria-label="URL to try" placeholder="A URL, such as api.github.com/user" ...${bound("url")} />
        <div class="row">
          <${Menu} aria-label="Method to try" options=${METHODS} ...${bound("method")} />
          <${Menu} class="grow" aria-label="Secret to try" options=${[["", "Without a secret"], ...secrets]} ...${bound("secret")} />
        </div>
        <details>
          <summary class="small">An operation or a body</summary>
          <div class="stack">
            <${Labelled} id="try-operation" label="Operation to try"><${Input} class="mono" placeholder="git:push" ...${bound("operation")} /><//>
            <${Labelled} id="try-resource" label="Resource to try"><${Input} class="mono" placeholder="refs/heads/main" ...${bound("resource")} /><//>
            <${Labelled} id="try-body" label="Body to try">
              <textarea id="try-body" class="mono" value=${fields.body} onInput=${(/** @type {Event} */ event) => form.set({ body: valueOf(event) })} />
            <//>
          </div>
        </details>
        <div role="status" aria-label="Decision" aria-busy=${pending} class="verdict">
          ${request.url && blocked && html`<p class="muted">Mend the profile's mistakes to see a decision.</p>`}
          ${error && html`<p class="problem">${error}</p>`}
          ${value && html`
            <div class="notice stack ${value.decision}">
              <div><strong>${VERDICTS[value.decision]}</strong><p class="small">${value.message}</p></div>
              ${value.rule && !entry && html`<code>${value.rule.text}</code>`}
              ${value.suggestion.map(({ instruction, toml }) => html`
                <div><p class="small">${sentence(instruction)}</p>${toml && html`<pre>${toml.trim()}</pre>`}</div>`)}
              ${(entry || value.allowing) && html`
                <div class="row">
                  ${entry && html`<button onClick=${() => reveal(value.draft, key)}>Show the rule</button>`}
                  ${value.allowing && html`<button onClick=${allow}>Allow it</button>`}
                </div>`}
            </div>`}
        </div>
      </div>
    <//>`;
}
