// Controls that edit the draft as the user types.
import { edit, edited, useDraft } from "./draft.js";
import { entriesOf, idOf } from "./entries.js";
import { Marks, keyOf, marksAt, marksOf, view } from "./marks.js";
import { html, useAnswer, useId, useMemo, useRef, useState, valueOf } from "./ui.js";

/** @import { Draft, Edit, Entry, Outline, Path, Value } from "./api.d.ts" */
/** @import { Mark } from "./marks.js" */
/** @import { Children } from "./ui.js" */

/** @param {Value | undefined} value @returns {string} */
export function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** What a text means as a value. Null leaves the key out. @typedef {(text: string) => Value} Reading */

/** @type {Reading} */
export const asText = (text) => text.trim() || null;

/** Anything but a number stays text, for the server to judge. @type {Reading} */
export const asNumber = (text) => (/^\s*\d{1,15}\s*$/.test(text) ? Number(text) : asText(text));

export const WORDS = /[\s,]+/;
/** A path or a resource may itself hold a comma. */
export const PATHS = /,\s+|,(?=\/)|,$/;

/** @param {RegExp} separator @param {boolean} always even for one element @returns {Reading} */
export const asList = (separator, always) => (text) => {
  const items = text.split(separator).map((item) => item.trim()).filter(Boolean);
  return items.length > 1 || (always && items.length) ? items : (items[0] ?? null);
};

const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: false };

/** A control with its label. @param {{label: string, id: string, children: Children}} props */
export const Labelled = ({ label, id, children }) =>
  html`<div class="field"><label for=${id}>${label}</label>${children}</div>`;

/** A text box that is no part of the draft. @param {{onText: (text: string) => void}} props */
export const Input = ({ onText, ...rest }) =>
  html`<input ...${verbatim} ...${rest} onInput=${(/** @type {Event} */ event) => onText(valueOf(event))} />`;

/**
 * @typedef {object} FieldProps
 * @property {string} label
 * @property {Value | undefined} value
 * @property {(outline: Outline, value: Value) => Edit[]} write
 * @property {Mark[]} [marks]
 * @property {Reading} [read]
 * @property {string[][]} [options] Each a value and its label; they make it a menu.
 * @property {string} [placeholder]
 * @property {string} [id]
 * @property {() => void} [onWritten]
 * @property {boolean} [bare] The label is for screen readers alone.
 */

/** @param {FieldProps} props */
export function Field({ label, value, write, marks = [], read = asText, options, placeholder, id, bare, onWritten }) {
  const own = useId();
  const visit = useRef({});
  const [typed, setTyped] = useState("");
  const [unanswered, setUnanswered] = useState(0);
  // The draft lags behind the keys, and has no trailing space or comma: neither may replace the text.
  const text = unanswered || textOf(read(typed)) === textOf(value) ? typed : textOf(value);

  /** @param {string} now */
  async function onText(now) {
    setTyped(now);
    setUnanswered((number) => number + 1);
    await edit((outline) => write(outline, read(now)), options ? undefined : visit.current);
    setUnanswered((number) => number - 1);
    onWritten?.();
  }

  const shared = {
    id: id ?? own,
    value: text,
    "aria-label": bare ? label : undefined,
    "aria-invalid": marks.some((mark) => !mark.warning),
    "aria-describedby": `${own}-marks`,
  };
  const control = options
    ? html`<${Menu} ...${shared} options=${options} onText=${onText} />`
    : html`<${Input} ...${shared} class="mono" placeholder=${placeholder} onText=${onText}
        onFocus=${() => (visit.current = {})} />`;
  return html`
    <div class="field">
      ${!bare && html`<label for=${shared.id}>${label}</label>`}
      ${control}
      <${Marks} id="${own}-marks" marks=${marks} />
    </div>`;
}

/** The props of a Field for a key that never moves.
 * @param {Draft} draft @param {Path} path @param {Entry | undefined} entry */
export const bind = (draft, path, entry) => ({
  id: keyOf(path),
  value: entry?.value,
  marks: marksAt(draft, path),
  /** @type {FieldProps["write"]} */
  write: (_, value) => [{ op: "set", path, value }],
});

/** A value that is none of the options is shown all the same.
 * @param {{value: string, options: string[][], onText: (text: string) => void}} props */
export function Menu({ value, options, onText, ...rest }) {
  const all = options.some(([option]) => option === value) ? options : [[value], ...options];
  return html`
    <select ...${rest} value=${value} onChange=${(/** @type {Event} */ event) => onText(valueOf(event))}>
      ${all.map(([option, label]) => html`<option key=${option} value=${option}>${label ?? option}</option>`)}
    </select>`;
}

/**
 * A line that adds an entry. What is typed is tried on the draft first, to mark its mistakes.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.placeholder
 * @param {(outline: Outline, text: string) => Edit[]} props.editsFor
 * @param {unknown} [props.choices] whatever else the edits depend on
 * @param {string} [props.id]
 * @param {() => void} [props.onAdded]
 * @param {Children} [props.children] the controls for those choices
 */
export function Adder({ label, placeholder, editsFor, choices, id, onAdded, children }) {
  const { draft } = useDraft();
  const own = useId();
  const [text, setText] = useState("");
  const entered = text.trim();
  const trial = useAnswer(
    () => (entered && draft.outline ? edited(draft.text, editsFor(draft.outline, entered)) : undefined),
    [entered, choices, draft],
  );
  const old = new Set(marksOf(draft).map(({ message }) => message));
  const fresh = trial.value ? marksOf(trial.value).filter(({ message }) => !old.has(message)) : [];
  const marks = !entered ? [] : trial.error ? [{ message: trial.error, warning: false }] : fresh;

  /** @param {Event} event */
  async function add(event) {
    event.preventDefault();
    if (!entered) return;
    setText("");
    const before = new Set(entriesOf(draft.outline).map(idOf));
    const after = await edit((outline) => editsFor(outline, entered));
    if (!after) return setText((now) => now || text);
    onAdded?.();
    const added = entriesOf(after.outline).map(idOf).findLast((other) => !before.has(other));
    if (added) view.set({ filter: "", wanted: { id: added } });
  }

  return html`
    <form class="adder" onSubmit=${add}>
      <div class="row">
        ${children}
        <${Input} id=${id} class="mono main" aria-label=${label} placeholder=${placeholder} value=${text}
          onText=${setText} aria-invalid=${marks.some((mark) => !mark.warning)} aria-describedby=${own} />
        <button>Add</button>
      </div>
      <${Marks} id=${own} marks=${marks} />
    </form>`;
}

const PAGE = 25;

/**
 * One page of a long list, so that a profile of thousands of rules costs no more to show.
 * @template {Entry} E
 * @param {E[]} entries @param {string} noun in the plural
 * @returns {[E[], Children]} the page, and the buttons that turn it
 */
export function usePage(entries, noun) {
  const { wanted, filter } = view.use();
  const [, render] = useState({});
  const place = useMemo(() => ({ start: 0 }), [filter]);
  useMemo(() => {
    const at = entries.findIndex((entry) => idOf(entry) === wanted.id);
    if (at >= 0) place.start = at - (at % PAGE);
  }, [wanted]);
  const last = Math.max(0, Math.ceil(entries.length / PAGE) - 1) * PAGE;
  const start = Math.min(place.start, last);
  const page = entries.slice(start, start + PAGE);

  /** @param {number} to */
  function turnTo(to) {
    place.start = Math.max(0, Math.min(to, last));
    render({});
  }
  /** @param {string} label @param {number} to */
  const turn = (label, to) => html`
    <button aria-disabled=${to < 0 || to > last} aria-label="${label} ${noun}"
      onClick=${() => turnTo(to)}>${label}</button>`;
  const pager = last > 0 && html`
    <div class="row pager">
      <span class="muted grow">${start + 1}–${start + page.length} of ${entries.length.toLocaleString("en")} ${noun}</span>
      ${turn("Previous", start - PAGE)} ${turn("Next", start + PAGE)}
    </div>`;
  return [page, pager];
}
