// Two texts of a profile compared: in words, then line by line.
import { call } from "./client.js";
import { target } from "./draft.js";
import { html, sentence, useAnswer } from "./ui.js";

/** @import { Change, Diff, DiffLine } from "./api.d.ts" */

/** @param {Change} change @param {boolean} brief */
function inWords({ effect, message, example }, brief) {
  return html`
    <li class=${effect === "widens" ? "warning" : ""}>
      <span class="badge ${effect === "widens" ? "" : "neutral"}">${effect === "widens" ? "Widens" : "Narrows"}</span>
      <div>
        ${sentence(message)}.
        ${example && !brief && html`<p class="muted small">Before: ${example.before}. After: ${example.after}.</p>`}
      </div>
    </li>`;
}

/** @param {DiffLine} line */
function asText({ kind, text }) {
  if (kind === "added") return html`<ins>+${text}</ins>`;
  if (kind === "removed") return html`<del>-${text}</del>`;
  return html`<div>${` ${text}`}</div>`;
}

/** @param {{diff: Diff, show?: "all" | "brief" | "text"}} props */
export function DiffView({ diff: { hunks, changes: all }, show = "all" }) {
  const changes = show === "text" ? null : all;
  if (!hunks.length) return html`<p class="muted">No difference.</p>`;
  return html`
    ${changes?.length === 0 && html`<p class="muted">The agent may do the same as before.</p>`}
    ${!!changes?.length && html`<ul class="plain changes">${changes.map((change) => inWords(change, show === "brief"))}</ul>`}
    <div class="diff">
      ${hunks.map(({ lines }) => html`
        <div class="hunk">${` Line ${lines[0].after || lines[0].before}`}</div>
        ${lines.map(asText)}`)}
    </div>`;
}

/** @param {{before: string, after: string, show?: "text"}} props */
export function Comparison({ before, after, show }) {
  const { value, error } = useAnswer(() => call("diff", { ...target(), before, after }), [before, after]);
  if (error) return html`<p class="problem">${error}</p>`;
  return value ? html`<${DiffView} diff=${value} show=${show} />` : html`<p class="muted">Comparing…</p>`;
}
