// The Activity tab. The server counts and pages, so the page's work is the same however long the log.
import { Explanation } from "./activity_explain.js";
import { Subject, Trouble, briefly, printable, runLabel, useAttention, useStill } from "./activity_parts.js";
import { Runs, Timeline, Totals } from "./activity_totals.js";
import { call } from "./client.js";
import { Menu } from "./fields.js";
import { Learn } from "./learn.js";
import { Empty, Icon, html, messageOf, useEffect, useMemo, useState } from "./ui.js";

/** @import { Activity as Answer, ActivityQuery } from "./api.d.ts" */
/** @typedef {Answer["events"][number]} Row */

const POLL_MS = 500;
const PERIODS = [["", "All time"], ["300", "Last 5 minutes"], ["3600", "Last hour"], ["86400", "Last 24 hours"]];
const OUTCOMES = [["", "All events"], ["allowed", "Allowed"], ["denied", "Denied"], ["failed", "Failed"]];
const TONES = { allowed: "allow", denied: "deny", failed: "ask", other: "neutral" };
/** @type {Partial<Record<string, string>>} */
const LABELS = { injected: "allowed", session_started: "started", session_ended: "ended", lookup_denied: "denied" };

/** The latest answer, with the query that it answers. @param {ActivityQuery} query */
function useActivity(query) {
  const [latest, setLatest] = useState(/** @type {{answer: Answer, query: ActivityQuery} | undefined} */ (undefined));
  const [error, setError] = useState("");
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function look() {
      try {
        const answer = await call("activity", query);
        if (wanted) setLatest({ answer, query });
        setError("");
      } catch (failure) {
        setError(messageOf(failure));
      }
      if (wanted) timer = setTimeout(look, document.hidden ? 4 * POLL_MS : POLL_MS);
    }
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return { latest, error };
}

/** @param {Row} event @param {boolean} first @param {(event: Row) => void} onOpen */
function row(event, first, onOpen) {
  const label = LABELS[event.action] ?? event.action.replaceAll("_", " ");
  const cells = html`
    <time class="muted small" datetime=${event.timestamp} title=${event.timestamp}>${briefly(Date.parse(event.timestamp) || 0)}</time>
    <span class="badge ${TONES[event.outcome]}">${label}</span>
    <${Subject} event=${event} />
    <span class="detail muted small">
      ${event.destination_host && event.binding_name && html`<span class="badge info">${printable(event.binding_name)}</span>`}
      ${event.outcome === "denied" ? html`<span class="why">Why?</span>` : event.response_status || ""}
    </span>`;
  return html`
    <li key=${event.event_id}>
      <button type="button" class="event" tabindex=${first ? 0 : -1} onClick=${() => onOpen(event)}>${cells}</button>
    </li>`;
}

/** The list is one stop for Tab, and the arrow keys walk its rows. @param {KeyboardEvent} event */
function walk(event) {
  const item = /** @type {HTMLElement} */ (event.target).closest("li");
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key];
  next?.querySelector("button")?.focus();
  if (next) event.preventDefault();
}

/**
 * @param {{answer: Answer, query: ActivityQuery, paused: boolean, onPage: (before?: number) => void}} props
 */
function Events({ answer, query, paused, onPage }) {
  const [opened, setOpened] = useState(/** @type {Row | undefined} */ (undefined));
  const { attended, watch } = useAttention();
  const [caughtUp, catchUp] = useState(0);
  // The first rows have none to push aside.
  const subject = useMemo(() => ({}), [query, caughtUp, !answer.events.length]);
  const { events, more } = useStill(answer, paused || attended || !!opened, subject);
  const newest = events[0]?.cursor ?? 0;
  const rows = useMemo(() => events.map((event, at) => row(event, at === 0, setOpened)), [subject, newest, events.length]);
  useEffect(() => {
    if (query.before || caughtUp) watch.ref.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [query.before, caughtUp]);
  const waiting = answer.events.filter(({ cursor }) => cursor > newest).length;
  const beyond = waiting === answer.events.length && answer.more;
  return html`
    <section class="card events" aria-labelledby="events">
      <header>
        <h2 id="events" class="grow">Requests</h2>
        ${waiting > 0 && html`
          <button type="button" class="quiet" onClick=${() => catchUp(caughtUp + 1)}>
            <${Icon} name="up" />Show ${waiting}${beyond && "+"} new
          </button>`}
        ${(query.before || more) && html`
          <button type="button" aria-disabled=${!query.before} onClick=${() => query.before && onPage()}>Latest</button>
          <button type="button" aria-disabled=${!more} onClick=${() => more && onPage(events.at(-1)?.cursor)}>Older</button>`}
      </header>
      <ol class="plain" aria-label="Requests, newest first. The arrow keys move between them." onKeyDown=${walk} ...${watch}>${rows}</ol>
      ${!events.length && (answer.sessions.length
        ? html`<${Empty} title="Nothing matches">No event passes these filters.<//>`
        : html`<${Empty} title="No requests yet">Start an agent with <code>stashbase agent run</code>, and its requests appear here as they happen.<//>`)}
      ${answer.partial && html`<p class="muted small body">Older events are left out: <code>stashbase agent logs</code> has them all.</p>`}
    </section>
    ${opened && html`<${Explanation} event=${opened} onClose=${() => setOpened(undefined)} />`}`;
}

export function Activity() {
  const [query, setQuery] = useState(/** @type {ActivityQuery} */ ({}));
  const [paused, setPaused] = useState(false);
  const [learning, setLearning] = useState(false);
  const { latest, error } = useActivity(query);
  const counted = useStill(latest?.answer, paused, latest?.query);
  if (!latest || !counted) return error ? html`<${Trouble} error=${error} />` : html`<p class="muted">Reading the audit log…</p>`;

  /** @param {ActivityQuery} change */
  const filter = (change) => setQuery({ ...query, before: undefined, ...change });
  const runs = [["", "All runs"], ...counted.sessions.map((run) => [run.session, runLabel(run)])];
  /** @param {string} label @param {"session" | "seconds" | "outcome"} key @param {string[][]} options */
  const menu = (label, key, options) => html`
    <${Menu} aria-label=${label} value=${String(query[key] ?? "")} options=${options}
      onText=${(/** @type {string} */ text) => filter({ [key]: (key === "seconds" ? Number(text) : text) || undefined })} />`;
  /** @param {"host" | "secret"} key */
  const chip = (key) => query[key] && html`
    <button type="button" class="chosen" aria-label="Stop filtering by ${query[key]}" onClick=${() => filter({ [key]: undefined })}>
      <code>${printable(query[key])}</code><${Icon} name="close" />
    </button>`;
  return html`
    <div class="activity stack">
      <div class="row filters">
        ${menu("Run", "session", runs)}
        ${menu("Period", "seconds", PERIODS)}
        ${menu("Outcome", "outcome", OUTCOMES)}
        ${chip("host")}${chip("secret")}
        <div class="row actions">
          <button type="button" class=${paused ? "primary" : ""} onClick=${() => setPaused(!paused)}>${paused ? "Resume" : "Pause"}</button>
          <button type="button" onClick=${() => setLearning(true)}>Learn from a run…</button>
        </div>
      </div>
      <${Trouble} error=${error} />
      <${Timeline} totals=${counted.totals} timeline=${counted.timeline} />
      <div class="columns">
        <div><${Events} ...${latest} paused=${paused} onPage=${(/** @type {number=} */ before) => filter({ before })} /></div>
        <div class="stack">
          <${Runs} />
          <${Totals} title="Hosts" rows=${counted.hosts} query=${latest.query} chosen=${query.host} none="No host has been asked for." onPick=${(/** @type {string=} */ host) => filter({ host })} />
          <${Totals} title="Secrets" rows=${counted.secrets} query=${latest.query} chosen=${query.secret} none="No secret has been used." onPick=${(/** @type {string=} */ secret) => filter({ secret })} />
        </div>
      </div>
      ${learning && html`<${Learn} sessions=${counted.sessions} first=${query.session} onClose=${() => setLearning(false)} />`}
    </div>`;
}
