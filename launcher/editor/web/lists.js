// An editor for lists of strings: hosts, paths and names.
import { edit, useDraft } from "./draft.js";
import { current, idOf } from "./entries.js";
import { Adder, Field, Menu, textOf, usePage } from "./fields.js";
import { follow, keyOf, marksAt, passes, refocus, view } from "./marks.js";
import { IconButton, html, useId, useState } from "./ui.js";

/** @import { Edit, Entry, ListKey, Outline, Value } from "./api.d.ts" */
/** @import { Children } from "./ui.js" */

/**
 * Deletes an entry, and puts the focus on the nearest of the rest, or else on `fallback`.
 * @param {Entry} entry @param {Entry[]} siblings @param {string} fallback
 */
export async function remove(entry, siblings, fallback) {
  const at = siblings.indexOf(entry);
  const next = siblings[at + 1] ?? siblings[at - 1];
  await edit((outline) => [{ op: "remove", path: current(outline, entry).path }]);
  refocus(next ? idOf(next) : null, fallback);
}

/** @param {Entry} entry @returns {(outline: Outline, list: Value) => Edit[]} */
const moveToList = (entry) => (outline, list) => {
  const { path, value, comment } = current(outline, entry);
  return [
    { op: "remove", path },
    { op: "insert", path: String(list).split("."), value, ...(comment && { comment }) },
  ];
};

/**
 * With several `lists`, each entry has a menu that says which of them it is in.
 * @param {object} props
 * @param {[ListKey, string?][]} props.lists each with its label
 * @param {string} props.noun
 * @param {string} props.example
 * @param {string} [props.filter]
 * @param {Children} [props.empty]
 */
export function ListEditor({ lists, noun, example, filter = "", empty }) {
  const { draft } = useDraft();
  const { deciding } = view.use();
  const adder = useId();
  const [chosen, choose] = useState(/** @type {string} */ (lists[0][0]));
  const all = lists.flatMap(([key]) => draft.outline?.lists[key] ?? []);
  const [entries, pager] = usePage(all.filter((entry) => passes(entry, filter)), `${noun}s`);
  const several = lists.length > 1;

  /** @param {Entry} entry */
  function row(entry) {
    const id = idOf(entry);
    const text = textOf(entry.value);
    /** @type {(outline: Outline, value: Value) => Edit[]} */
    const write = (outline, value) => [{ op: "set", path: current(outline, entry).path, value: value ?? "" }];
    return html`
      <li key=${id} class="element ${id === deciding ? "deciding" : ""}" aria-current=${id === deciding}>
        ${several && html`<${Field} bare id="${id}-list" label="Access to ${text}" options=${lists} onWritten=${() => follow(entry, `${id}-list`)}
          value=${keyOf(entry.path.slice(0, -1))} write=${moveToList(entry)} />`}
        <div class="grow">
          <${Field} bare id=${id} label="${noun} ${all.indexOf(entry) + 1}" value=${entry.value} write=${write}
            marks=${marksAt(draft, entry.path)} />
          ${entry.comment && html`<p class="comment">${entry.comment}</p>`}
        </div>
        <${IconButton} icon="remove" label="Delete ${text}" onClick=${() => remove(entry, entries, adder)} />
      </li>`;
  }

  /** @type {(outline: Outline, value: string) => Edit[]} */
  const insert = (_, value) => [{ op: "insert", path: chosen.split("."), value }];
  return html`
    <div class="list">
      ${!all.length && empty} ${pager}
      ${entries.length > 0 && html`<ul class="plain">${entries.map(row)}</ul>`}
      <${Adder} id=${adder} label="New ${noun}" placeholder="Add one, such as ${example}" editsFor=${insert} choices=${chosen}>
        ${several && html`<${Menu} aria-label="Access to the new ${noun}" value=${chosen} options=${lists} onText=${choose} />`}
      <//>
    </div>`;
}

/** @param {{title: string, about: Children, step?: number, tools?: Children, children: Children}} props */
export function Section({ title, about, step, tools, children }) {
  const id = useId();
  return html`
    <section class="card" aria-labelledby=${id}>
      <header>
        ${step && html`<span class="step" aria-hidden="true">${step}</span>`}
        <div class="grow"><h2 id=${id}>${title}</h2><p class="muted small">${about}</p></div>
        ${tools}
      </header>
      ${children}
    </section>`;
}
