// Gives each rule and list element an id that lasts while it is edited or moved. Edits name their
// target by it: an index could mean another rule by the time that the edit is made or replayed.

/** @import { Draft, Edit, Entry, Outline } from "./api.d.ts" */

/** @type {WeakMap<Entry, string>} */
const ids = new WeakMap();

/** @param {Entry} entry */
export const idOf = (entry) => ids.get(entry) ?? "";

/** @param {Outline | null} outline @returns {Entry[]} */
export const entriesOf = (outline) =>
  outline
    ? [outline.rules, ...Object.values(outline.lists), ...outline.secrets.map((s) => s.rules)].flat()
    : [];

/** @typedef {(entry: Entry) => unknown} Likeness */

/** Whoever changed the file, these are the same entry. @type {Likeness[]} */
export const UNTOUCHED = [
  (entry) => [entry.path, entry.value],
  (entry) => [entry.path.slice(0, -1), entry.value],
];

/** After one of our own edits, it may also have moved or changed. @type {Likeness[]} */
export const EDITED = [...UNTOUCHED, (entry) => entry.value, (entry) => entry.path];

/**
 * Passes the ids of `earlier` on to `draft`. The ids of new entries start with `origin`.
 * @param {Draft} draft @param {Draft | undefined} earlier
 * @param {Likeness[]} likenesses @param {string} origin
 */
export function identify(draft, earlier, likenesses, origin) {
  const unclaimed = new Set(entriesOf(earlier?.outline ?? null));
  let nameless = entriesOf(draft.outline);
  for (const likeness of likenesses) {
    if (!unclaimed.size) break;
    /** @type {Map<string, Entry[]>} */
    const alike = new Map();
    for (const entry of [...unclaimed].reverse()) {
      const look = JSON.stringify(likeness(entry));
      if (!alike.get(look)?.push(entry)) alike.set(look, [entry]);
    }
    nameless = nameless.filter((entry) => {
      const twin = alike.get(JSON.stringify(likeness(entry)))?.pop();
      if (!twin) return true;
      ids.set(entry, idOf(twin));
      return !unclaimed.delete(twin);
    });
  }
  nameless.forEach((entry, at) => ids.set(entry, `${origin}-${at}`));
}

/**
 * What has become of `entry` in `outline`.
 * @template {Entry} E
 * @param {Outline} outline @param {E} entry
 */
export function current(outline, entry) {
  const id = idOf(entry);
  const found = entriesOf(outline).find((other) => idOf(other) === id);
  if (!found) throw new Error("That entry has been changed or removed.");
  return /** @type {E} */ (found);
}

/** The values that these edits would replace or delete. @param {Outline} outline @param {Edit[]} edits */
export function atStake(outline, edits) {
  const tables = [outline.process, ...outline.secrets.map(({ keys }) => keys)];
  const all = [...entriesOf(outline), ...tables.flatMap((table) => Object.values(table))];
  const paths = edits.filter(({ op }) => op === "set" || op === "remove").map(({ path }) => path);
  const below = all.filter((entry) => paths.some((path) => path.every((part, at) => part === entry?.path[at])));
  return JSON.stringify(below.map((entry) => entry?.value));
}
