// Finds the field or entry that a message of the server is about, and brings entries into view.
import { entriesOf, idOf } from "./entries.js";
import { createStore, html, sentence } from "./ui.js";

/** @import { Draft, Entry, ListKey, Path } from "./api.d.ts" */
/** @typedef {{key: string, line: number, message: string, warning: boolean}} Mark */

/** As the server writes it, such as `network.github.rules[2]`. @param {Path} path */
export const keyOf = (path) =>
  path.map((part, at) => (typeof part === "number" ? `[${part}]` : at ? `.${part}` : part)).join("");

/** Whether `key` is that of `path`, or of something in it. @param {string} key @param {Path} path */
export function within(key, path) {
  const start = keyOf(path);
  return key.startsWith(start) && /^($|[.[])/.test(key.slice(start.length));
}

/**
 * The server names a list of strings and a line, where several elements may stand. The column or
 * the wording tells which is meant.
 * @param {Draft} draft @param {{key: string, line: number, column?: number}} place
 * @param {string} wording
 */
export function exactKey({ outline, text }, { key, line, column }, wording) {
  const list = outline?.lists[/** @type {ListKey} */ (key)];
  const near = Array.isArray(list) ? list.filter((entry) => entry.line === line) : [];
  if (!near.length) return key;
  const there = column ? [...(text.split("\n", line).at(-1) ?? "")].slice(column - 1).join("") : "";
  const words = wording.toLowerCase().split(/[\s",]+/);
  const entry =
    near.find(({ value }) => there.replaceAll("'", '"').startsWith(JSON.stringify(value))) ??
    near.find(({ value }) => words.includes(String(value).toLowerCase()));
  return keyOf((entry ?? near[0]).path);
}

/** @type {WeakMap<Draft, Mark[]>} */
const known = new WeakMap();

/** Its problems, then its warnings. @param {Draft} draft */
export function marksOf(draft) {
  const marks =
    known.get(draft) ??
    [...draft.problems, ...draft.warnings].map((found) => {
      const key = found.key || /^(\S+): /.exec(found.message)?.[1] || "";
      const message = found.message.startsWith(`${key}: `) ? found.message.slice(key.length + 2) : found.message;
      const { line } = found;
      return { key: exactKey(draft, { ...found, key }, message), line, message, warning: "code" in found };
    });
  known.set(draft, marks);
  return marks;
}

/** @param {Draft} draft @param {Path} path */
export const marksAt = (draft, path) => marksOf(draft).filter(({ key }) => within(key, path));

/** @param {Draft} draft @param {string} key */
export const entryAt = ({ outline }, key) => entriesOf(outline).find(({ path }) => within(key, path));

/** @param {{marks: Mark[], id?: string}} props */
export const Marks = ({ marks, id }) => html`
  <div id=${id} class="marks" hidden=${!marks.length}>
    ${marks.map(({ message, warning }) => html`<p class="problem ${warning ? "warning" : ""}">${sentence(message)}</p>`)}
  </div>`;

/** What the user is looking at. `open` and `deciding` are ids of entries. */
export const view = createStore({
  tab: location.hash.slice(1),
  filter: "",
  open: "",
  deciding: "",
  /** Each list turns to the page that has this entry. A new object asks again. */
  wanted: { id: "" },
});

/** Focuses an element once the changes so far have been rendered. @param {string} id */
export const focusSoon = (id) => void setTimeout(() => document.getElementById(id)?.focus());

/**
 * If an edit has moved or removed the focused element, focuses the first of these that is there.
 * A user who has gone on to type elsewhere meanwhile is left alone.
 * @param {(Element | string | null)[]} places elements, or their ids
 */
export function refocus(...places) {
  setTimeout(() => {
    for (const place of places) {
      const element = typeof place === "string" ? document.getElementById(place) : place;
      if (document.activeElement === document.body && element instanceof HTMLElement) element.focus();
    }
  });
}

/** Keeps an entry that has moved on the page. @param {Entry} entry @param {Element | string | null} focused */
export function follow(entry, focused) {
  view.set({ wanted: { id: idOf(entry) } });
  refocus(focused, idOf(entry));
}

/** @param {string} key */
export const tabOf = (key) => /^(filesystem|process|secrets)\b/.exec(key)?.[1] ?? "network";

/** Focuses an element, waiting a moment for its tab to load. @param {string} id */
function whenShown(id, frames = 60) {
  requestAnimationFrame(() => {
    const element = document.getElementById(id);
    if (element) element.focus();
    else if (frames) whenShown(id, frames - 1);
  });
}

/** Goes to what `key` names, whichever tab, page or filter hides it. @param {Draft} draft @param {string} key */
export function reveal(draft, key) {
  const entry = entryAt(draft, key);
  const id = entry ? idOf(entry) : "";
  view.set({ tab: tabOf(key), filter: "", open: id, wanted: { id } });
  whenShown(id || key);
}

/** Whether the filter's words are all in the entry. @param {Entry} entry @param {string} filter */
export function passes({ path, comment, value }, filter) {
  if (!filter) return true;
  const parts = [path.slice(1, -2), comment, value && typeof value === "object" ? Object.values(value) : value];
  const text = JSON.stringify(parts).toLowerCase();
  return filter.toLowerCase().split(/\s+/).every((word) => text.includes(word));
}
