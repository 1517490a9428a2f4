// Two texts of a profile compared: in words, then line by line.
import { call } from "./client.js";
import { target } from "./draft.js";
import { html, useAnswer } from "./ui.js";

/** @import { Change, Diff, DiffLine } from "./api.d.ts" */

/** @param {Change} change */
function inWords({ effect, message, example }) {
  return html`
    <li class=${effect === "widens" ? "warning" : ""}>
      <span class="badge">${effect === "widens" ? "Widens" : "Narrows"}</span>
      <div>
        ${message[0].toUpperCase()}${message.slice(1)}.
        ${example && html`<p class="muted small">Before: ${example.before}. After: ${example.after}.</p>`}
      </div>
    </li>`;
}

/** @param {DiffLine} line */
function asText({ kind, text }) {
  if (kind === "added") return html`<ins>+${text}</ins>`;
  if (kind === "removed") return html`<del>-${text}</del>`;
  return html`<div>${` ${text}`}</div>`;
}

/** @param {{diff: Diff}} props */
export function DiffView({ diff: { hunks, changes } }) {
  if (!hunks.length) return html`<p class="muted">No difference.</p>`;
  return html`
    ${changes?.length === 0 && html`<p class="muted">The agent may do the same as before.</p>`}
    ${!!changes?.length && html`<ul class="plain changes">${changes.map(inWords)}</ul>`}
    <div class="diff">
      ${hunks.map(({ lines }) => html`
        <div class="hunk">${` Line ${lines[0].after || lines[0].before}`}</div>
        ${lines.map(asText)}`)}
    </div>`;
}

/** @param {{before: string, after: string}} props */
export function Comparison({ before, after }) {
  const { value, error } = useAnswer(() => call("diff", { ...target(), before, after }), [before, after]);
  if (error) return html`<p class="problem">${error}</p>`;
  return value ? html`<${DiffView} diff=${value} />` : html`<p class="muted">Comparing…</p>`;
}
