// The Activity tab's summaries: the timeline, the running agents, and the totals.
import { Trouble, briefly, calendar, clock, printable, useAction, useAttention, useStill } from "./activity_parts.js";
import { call } from "./client.js";
import { poll, status } from "./draft.js";
import { Dialog, count, html, notify, useId, useState } from "./ui.js";

/** @import { Activity, Counts, Run } from "./api.d.ts" */

const KINDS = /** @type {const} */ ([["allowed", "allow"], ["denied", "deny"], ["failed", "ask"]]);
const BUCKETS = 60;
const SHORT_LIST = 6;

/** @param {Counts} counts */
const sum = ({ allowed, denied, failed }) => allowed + denied + failed;
/** @param {Counts} counts */
const inWords = (counts) => KINDS.map(([kind]) => `${counts[kind].toLocaleString("en")} ${kind}`).join(", ");
/** Parts of one bar, of which `most` would fill it. @param {Counts} counts @param {number} most */
const segments = (counts, most) =>
  KINDS.map(([kind, tone]) => counts[kind] > 0 && html`<i class=${tone} style=${{ flexBasis: `${(100 * counts[kind]) / most}%` }} />`);

/** @param {Pick<Activity, "totals" | "timeline">} props */
export function Timeline({ totals, timeline: { start, step, buckets } }) {
  const most = Math.max(1, ...buckets.map(sum));
  const format = step * buckets.length > 12 * 3600 ? calendar : clock;
  /** @param {number} bucket */
  const timeOf = (bucket) => format.format((start + bucket * step) * 1000);
  const first = buckets.length - BUCKETS;
  return html`
    <section class="card padded overview" aria-label="Totals">
      <dl>
        ${KINDS.map(([kind, tone]) => html`<div class=${tone}><dt>${kind}</dt><dd>${totals[kind].toLocaleString("en")}</dd></div>`)}
      </dl>
      <div>
        <div class="timeline" role="img" aria-label="Timeline: ${inWords(totals)}">
          ${buckets.map((counts, at) => html`<div title="${timeOf(at)}: ${inWords(counts)}">${segments(counts, most)}</div>`)}
        </div>
        <p class="axis muted">
          ${sum(totals) > 0 && html`<span>${timeOf(first)}</span><span>${timeOf(buckets.length)}</span>`}
        </p>
      </div>
    </section>`;
}

/**
 * @param {{title: string, rows: Activity["hosts"], query: unknown, chosen?: string, none: string,
 *   onPick: (name?: string) => void}} props
 */
export function Totals({ title, rows, query, chosen, none, onPick }) {
  const id = useId();
  const [all, setAll] = useState(false);
  const { attended, watch } = useAttention();
  const shown = useStill(rows, attended, query);
  const most = Math.max(1, ...shown.map(sum));
  return html`
    <section class="card totals" aria-labelledby=${id}>
      <header>
        <h2 id=${id} class="grow">${title}</h2>
        ${shown.length > SHORT_LIST && html`<button type="button" class="quiet" onClick=${() => setAll(!all)}>${all ? "Fewer" : "More"}</button>`}
      </header>
      ${!shown.length && html`<p class="body muted">${none}</p>`}
      <ul class="plain" ...${watch}>
        ${shown.slice(0, all ? undefined : SHORT_LIST).map((counts) => html`
          <li key=${counts.name}>
            <button type="button" aria-pressed=${counts.name === chosen} title=${inWords(counts)}
              onClick=${() => onPick(counts.name === chosen ? undefined : counts.name)}>
              <code>${printable(counts.name)}</code>
              <span class="small">
                ${counts.denied > 0 && html`<span class="problem">${counts.denied.toLocaleString("en")} denied</span><span class="muted"> of </span>`}
                ${sum(counts).toLocaleString("en")}
              </span>
              <span class="bar">${segments(counts, most)}</span>
            </button>
          </li>`)}
      </ul>
    </section>`;
}

/** @param {{run: Run, onClose: () => void}} props */
function Revocation({ run, onClose }) {
  const { act, error } = useAction();
  const revoke = act(async () => {
    await call("revoke", { session: run.session });
    await poll();
    onClose();
    notify("Revoked. The agent has no network from now on.");
  });
  return html`
    <${Dialog} title="Revoke this run's access?" onClose=${onClose} actions=${html`
      <button type="button" onClick=${onClose}>Cancel</button>
      <button type="button" class="danger" onClick=${revoke}>Revoke access</button>`}>
      <p>
        The open streams of <code>${printable(run.program)}</code> in <code>${printable(run.directory)}</code> end,
        and each further request is denied. The agent keeps running. This cannot be undone.
      </p>
      <${Trouble} error=${error} />
    <//>`;
}

export function Runs() {
  const { runs } = status.use();
  const [revoking, setRevoking] = useState(/** @type {Run | undefined} */ (undefined));
  return html`
    <section class="card runs" aria-labelledby="runs">
      <header><h2 id="runs">Running agents</h2></header>
      <ul class="plain body stack">
        ${!runs.length && html`<li class="muted">None is running.</li>`}
        ${runs.map((run) => html`
          <li key=${run.session}>
            <div class="row">
              <strong class="grow ${run.revoked ? "deny" : "allow"}">${printable(run.program.split("/").at(-1) ?? "")}</strong>
              ${run.held.length > 0 && html`<span class="badge ask">${count(run.held.length, "question")}</span>`}
              ${!run.contained && html`<span class="badge ask">no sandbox</span>`}
              ${run.revoked
                ? html`<span class="badge deny">revoked</span>`
                : html`<button type="button" class="quiet" onClick=${() => setRevoking(run)}>Revoke…</button>`}
            </div>
            <p class="muted small">${printable(run.profile)}, since ${briefly(run.started * 1000)}</p>
            <p class="muted small">${printable(run.directory)}</p>
          </li>`)}
      </ul>
      ${revoking && html`<${Revocation} run=${revoking} onClose=${() => setRevoking(undefined)} />`}
    </section>`;
}
