// One rule, as a line that opens into a form. The network's rules and a secret's differ only in
// the names of their keys.
import { edit, useDraft } from "./draft.js";
import { current, entriesOf, idOf } from "./entries.js";
import { Adder, Field, Menu, PATHS, WORDS, asList, asNumber, textOf } from "./fields.js";
import { remove } from "./lists.js";
import { Marks, follow, keyOf, marksAt, refocus, view, within } from "./marks.js";
import { IconButton, html, useState } from "./ui.js";

/** @import { Edit, Outline, Path, RuleEntry, Value } from "./api.d.ts" */
/** @import { Children } from "./ui.js" */
/** @typedef {(outline: Outline, value: Value) => Edit[]} Write */
/** @typedef {typeof NETWORK} Dialect */

const ACTIONS = [["allow", "Allow"], ["ask", "Ask"], ["deny", "Deny"]];

export const NETWORK = {
  keys: { action: "action", host: "endpoint", method: "method", path: "path", operation: "operation", resource: "resource" },
  alwaysLists: false,
};

/** @type {Dialect} */
export const SECRET = {
  keys: { action: "effect", host: "hosts", method: "methods", path: "paths", operation: "operations", resource: "resources" },
  alwaysLists: true,
};

/** @param {Value | undefined} value */
const tableOf = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});

/**
 * The rule that is `by` places away in the same list, if the two can change places.
 * @param {Outline} outline @param {RuleEntry} rule @param {number} by
 */
function neighbour(outline, rule, by) {
  const all = entriesOf(outline);
  const other = all[all.indexOf(rule) + by];
  return other && keyOf(other.path.slice(0, -1)) === keyOf(rule.path.slice(0, -1)) ? other : undefined;
}

/** @param {RuleEntry} rule @param {number} by */
async function move(rule, by) {
  const focused = document.activeElement;
  await edit((outline) => {
    const own = current(outline, rule);
    const other = neighbour(outline, own, by);
    const [first, second] = by < 0 ? [own, other] : [other, own];
    return first && second ? [{ op: "move", path: first.path, before: second.path }] : [];
  });
  follow(rule, focused);
}

/** @param {{rule: RuleEntry, dialect: Dialect, children: Children}} props */
function RuleForm({ rule, dialect: { keys, alwaysLists }, children }) {
  const { draft } = useDraft();
  /** @param {string} key @returns {Write} */
  const setter = (key) => (outline, value) => [{ op: "set", path: [...current(outline, rule).path, key], value }];
  /** @param {string} key */
  const bound = (key) => ({ value: rule.value[key], write: setter(key), marks: marksAt(draft, [...rule.path, key]) });

  /** @param {string} label @param {string} key @param {RegExp} separator @param {string} [placeholder] */
  const list = (label, key, separator, placeholder = "Any") => html`
    <${Field} label=${label} placeholder=${placeholder} ...${bound(key)}
      read=${asList(separator, alwaysLists || Array.isArray(rule.value[key]))} />`;

  /** @param {string} label @param {string} key */
  function budget(label, key) {
    /** @type {Write} */
    function write(outline, value) {
      const limits = Object.entries({ ...tableOf(current(outline, rule).value.budget), [key]: value });
      const kept = limits.filter(([, limit]) => limit !== null);
      return setter("budget")(outline, kept.length ? Object.fromEntries(kept) : null);
    }
    return html`<${Field} label=${label} placeholder="No limit" read=${asNumber} write=${write}
      value=${tableOf(rule.value.budget)[key]} marks=${marksAt(draft, [...rule.path, "budget", key])} />`;
  }

  /** @type {Write} */
  const comment = (outline, text) => [{ op: "comment", path: current(outline, rule).path, comment: textOf(text) }];
  const own = Object.values(keys);
  const others = Object.keys(rule.value).filter((key) => key !== "budget" && !own.includes(key));
  const onFields = [...own.map((key) => [key]), ["budget", "per_run"], ["budget", "per_minute"]];
  const loose = marksAt(draft, rule.path).filter(({ key }) => !onFields.some((end) => within(key, [...rule.path, ...end])));

  return html`
    <div class="rule-form">
      <${Field} label="Action" options=${ACTIONS} ...${bound(keys.action)} />
      <div class="wide">${list("Endpoint", keys.host, WORDS, "api.example.com:443")}</div>
      ${list("Method", keys.method, WORDS)}
      <div class="wide">${list("Path", keys.path, PATHS)}</div>
      ${list("Operation", keys.operation, WORDS)} ${list("Resource", keys.resource, PATHS)}
      ${budget("Budget per run", "per_run")} ${budget("Budget per minute", "per_minute")}
      ${children}
      ${!rule.comment.includes("\n") && html`
        <div class="wide"><${Field} label="Comment" value=${rule.comment} write=${comment} /></div>`}
      ${others.map((key) => html`
        <div key=${key} class="row whole">
          <code class="grow">${key} = ${JSON.stringify(rule.value[key])}</code>
          <span class="muted small">Kept as written</span>
          <${IconButton} icon="remove" label="Delete the key ${key}"
            onClick=${() => edit((outline) => setter(key)(outline, null)).then(() => refocus(idOf(rule)))} />
        </div>`)}
      ${loose.length > 0 && html`<div class="whole"><${Marks} marks=${loose} /></div>`}
    </div>`;
}

/**
 * @param {object} props
 * @param {RuleEntry} props.rule
 * @param {RuleEntry[]} props.siblings those that it can change places with, and itself
 * @param {Dialect} props.dialect
 * @param {string} props.fallback what gets the focus when the last rule is deleted
 * @param {boolean} [props.fixed] whether a filter hides its neighbours
 * @param {Children} [props.children] further fields
 */
export function Rule({ rule, siblings, dialect, fallback, fixed, children }) {
  const { draft } = useDraft();
  const { open, deciding } = view.use();
  const id = idOf(rule);
  const { keys } = dialect;
  const [action, host, method, path] = [keys.action, keys.host, keys.method, keys.path].map((key) => textOf(rule.value[key]));
  const name = [method, host, path].filter(Boolean).join(" ");
  const conditions = Object.keys(rule.value).filter((key) => ![keys.action, keys.host, keys.method, keys.path].includes(key));
  const [tone, label] = ACTIONS.find(([value]) => value === action) ?? ["neutral", "?"];
  const marks = marksAt(draft, rule.path);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const by = event.altKey && !fixed && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by) move(rule, by);
    else if (event.key === "Delete") remove(rule, siblings, fallback);
    else return;
    event.preventDefault();
  }

  return html`
    <li class="rule ${id === deciding ? "deciding" : ""} ${id === open ? "open" : ""}" aria-current=${id === deciding}>
      <div class="rule-line">
        <button id=${id} class="summary" aria-expanded=${id === open} onKeyDown=${onKeyDown}
          aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown Delete" onClick=${() => view.set({ open: id === open ? "" : id })}>
          <span class="badge ${tone}">${label}</span>
          <span class="grow">
            <span class="request mono">
              ${method && html`<span class="muted">${method}</span>`} <b>${host || "No endpoint"}</b> ${path && html`<span>${path}</span>`}
              ${conditions.map((key) => html`<span class="condition">${key} ${[keys.operation, keys.resource].includes(key) && textOf(rule.value[key])}</span>`)}
            </span>
            ${rule.comment && html`<span class="comment">${rule.comment}</span>`}
            ${id !== open && marks.length > 0 && html`<span class="problem ${marks[0].warning ? "warning" : ""}">${marks[0].message}</span>`}
          </span>
        </button>
        <span class="tools">
          <${IconButton} icon="up" label="Move up: ${name}" off=${fixed || rule === siblings[0]} onClick=${() => move(rule, -1)} />
          <${IconButton} icon="down" label="Move down: ${name}" off=${fixed || rule === siblings.at(-1)} onClick=${() => move(rule, 1)} />
          <${IconButton} icon="remove" label="Delete ${name}" onClick=${() => remove(rule, siblings, fallback)} />
        </span>
      </div>
      ${id === open && html`<${RuleForm} rule=${rule} dialect=${dialect}>${children}<//>`}
    </li>`;
}

/** Reads `GET, HEAD https://host/path`, of which only the host is needed.
 * @param {string} text @param {string} action @param {Dialect} dialect */
function ruleFrom(text, action, { keys, alwaysLists }) {
  const [, methods, host, path] = /^((?:[a-z]+[\s,]+)*)(?:https?:\/\/)?([^/]*)(.*)$/is.exec(text) ?? [];
  const pairs = [
    [keys.host, asList(WORDS, alwaysLists)(host)],
    [keys.method, asList(WORDS, alwaysLists)(methods.toUpperCase())],
    [keys.path, asList(PATHS, alwaysLists)(path)],
    [keys.action, action],
  ];
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

/** @param {{list: Path, dialect: Dialect, label: string, id?: string, children?: Children}} props */
export function RuleAdder({ list, dialect, label, id, children }) {
  const [action, setAction] = useState("allow");
  /** @type {(outline: Outline, text: string) => Edit[]} */
  const insert = (_, text) => [{ op: "insert", path: list, value: ruleFrom(text, action, dialect) }];
  return html`
    <${Adder} id=${id} label=${label} placeholder="Such as GET api.example.com/v1/*" editsFor=${insert} choices=${action + keyOf(list)}>
      ${children}
      <${Menu} aria-label="Action of the new rule" value=${action} options=${ACTIONS} onText=${setAction} />
    <//>`;
}
