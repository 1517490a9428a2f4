// One event: why it went as it did and, for a denial, the narrowest rule that would allow it.
import { ProposalView, Subject, Trouble, calendar, printable, useAction } from "./activity_parts.js";
import { call } from "./client.js";
import { poll, report, status } from "./draft.js";
import { Dialog, html, useAnswer, useState } from "./ui.js";

/** @import { Activity, Proposal, Scope } from "./api.d.ts" */

const TITLES = { allowed: "Why this was allowed", denied: "Why this was denied", failed: "Why this failed" };
/** @type {Partial<Record<string, string>>} */
const MESSAGES = { lookup_denied: "The agent looked up this name, which no rule allows. To let it connect, add the host in the Network tab." };

/** @param {{event: Activity["events"][number], onClose: () => void}} props */
export function Explanation({ event, onClose }) {
  const id = event.event_id;
  const denied = event.action === "denied" && !!event.destination_host;
  const running = status.use().runs.some((run) => run.session === event.session_id && !run.revoked);
  const [attempt, setAttempt] = useState(0);
  const { act, error } = useAction();
  const { value: explained } = useAnswer(() => (event.method ? call("explain", { id }) : undefined), [id]);
  const lasting = useAnswer(() => (denied ? call("allow/preview", { id }) : undefined), [id, attempt]);
  const passing = useAnswer(
    () => (denied && running ? call("allow/preview", { id, scope: "run" }) : undefined),
    [id, attempt, running],
  );

  /** @param {string} label @param {Scope} scope @param {Proposal | undefined} proposal @param {string} done */
  const choice = (label, scope, proposal, done) => !!proposal?.diff.hunks.length && html`
    <button type="button" class=${scope === "profile" ? "primary" : ""} onClick=${act(async () => {
      // If the file has changed, the user gets to see the new proposal.
      const { reloaded } = await call("allow", { id, scope, fingerprint: proposal.fingerprint })
        .finally(() => setAttempt(attempt + 1));
      onClose();
      report(done, reloaded);
      await poll();
    })}>${label}</button>`;

  const facts = Object.entries({
    When: calendar.format(Date.parse(event.timestamp) || 0),
    Profile: event.profile,
    Rule: event.rule,
    Secrets: event.binding_name,
    Operations: event.operations?.map((name, at) => `${name} ${event.resources?.[at] ?? ""}`).join(", "),
    Reason: event.reason,
    Response: event.outcome === "allowed" && `${event.response_status ?? "Ended"} after ${event.duration_ms} ms`,
    Event: id,
  });
  const request = `${event.method} ${event.destination_host}:${event.destination_port}${event.path} `;
  /** The request stands above it already. @param {string} text */
  const inShort = (text) => printable(text.startsWith(request) ? `This request ${text.slice(request.length)}.` : text);
  const message = event.message ?? explained?.message ?? MESSAGES[event.action];
  const title = event.outcome === "other"
    ? event.action.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase())
    : TITLES[event.outcome];
  const proposal = lasting.value;
  return html`
    <${Dialog} title=${title} onClose=${onClose} actions=${denied && html`
      <button type="button" onClick=${onClose}>Cancel</button><span class="grow" />
      ${!lasting.pending && !passing.pending && html`
        ${choice("Allow for this run", "run", passing.value, "Allowed for this run.")}
        ${choice("Add this rule", "profile", proposal, "Rule added.")}`}`}>
      <div class="notice ${event.outcome === "denied" ? "deny" : "neutral"}">
        <${Subject} event=${event} />
        ${message && html`<p>${inShort(message)}</p>`}
      </div>
      <dl class="facts small">
        ${facts.map(([name, value]) => value && html`<dt class="muted">${name}</dt><dd>${printable(value)}</dd>`)}
      </dl>
      ${explained?.profile_changed && explained.now && html`<p class="notice info">The profile has changed since. ${inShort(explained.now.message)}</p>`}
      ${explained?.rule?.text && html`<pre class="notice neutral">${explained.rule.text}</pre>`}
      ${!!explained?.trace?.length && html`
        <details>
          <summary>${explained.profile_changed ? "The rules that are tried now" : "The rules that were tried"}</summary>
          <ol class="small">
            ${explained.trace.map(({ key, result }) => html`<li><code>${key}</code>: ${result.replaceAll("_", " ")}</li>`)}
          </ol>
        </details>`}
      ${denied && lasting.pending && !proposal && html`<p class="muted">Looking for the narrowest rule…</p>`}
      ${lasting.error && html`<p class="notice neutral">${lasting.error}</p>`}
      ${proposal && (proposal.diff.hunks.length
        ? html`<h3>The narrowest rule that allows it</h3><${ProposalView} proposal=${proposal} />`
        : html`<p class="notice allow">The profile allows this already.</p>`)}
      <${Trouble} error=${error} />
    <//>`;
}
