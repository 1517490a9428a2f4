// What the activity, approvals, history and learn views share.
import { DiffView } from "./diff.js";
import { html, messageOf, useEffect, useRef, useState } from "./ui.js";

/** @import { Activity, AuditEvent, Proposal } from "./api.d.ts" */

export const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
export const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const day = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

/** The time of day, or before today the date. @param {number} time in milliseconds */
export const briefly = (time) => (time >= new Date().setHours(0, 0, 0, 0) ? clock : day).format(time);

/** Spells out what would hide or reorder an agent's text. @param {string} text */
export const printable = (text) =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);

/** @param {string} host @param {number} [port] */
export function endpoint(host, port) {
  if (!port || port === 443) return host;
  return /^[^[].*:|^:/.test(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** @param {{method?: string, host: string, port?: number, path?: string}} props */
export const Request = ({ method, host, port, path = "" }) => html`
  <span class="subject mono">${method && `${printable(method)} `}<b>${printable(endpoint(host, port))}</b>${printable(path)}</span>`;

/** The request of an event, or else what it concerns. @param {{event: AuditEvent}} props */
export function Subject({ event }) {
  const { method, destination_host: host, destination_port: port, path } = event;
  if (host) return Request({ method, host, port, path });
  return html`<span class="subject mono">${printable(event.program ?? path ?? event.binding_name ?? event.message ?? event.profile)}</span>`;
}

/** @param {Activity["sessions"][number]} run */
export const runLabel = ({ program, profile, started }) =>
  printable(`${program.split("/").at(-1)} (${profile}), ${calendar.format(started * 1000)}`);

/** @param {{error?: string}} props */
export const Trouble = ({ error }) => error && html`<p class="notice error" role="alert">${error}</p>`;

/** @param {{cautions: string[]}} props */
export const Cautions = ({ cautions }) => cautions.length > 0 && html`
  <div class="notice warning">
    <strong>Before you accept</strong>
    <ul class="notes">${cautions.map((caution) => html`<li>${caution}</li>`)}</ul>
  </div>`;

/** @param {{proposal: Proposal}} props */
export const ProposalView = ({ proposal: { cautions, diff, file } }) => html`
  <${Cautions} cautions=${cautions} />
  <${DiffView} diff=${diff} />
  <p class="muted small">To be saved in <code>${file}</code></p>`;

/**
 * Makes click handlers that run one at a time, and keeps their error. They ignore the second half
 * of a double click, whose first half may have put the button there.
 */
export function useAction() {
  const [error, setError] = useState("");
  const busy = useRef(false);
  /** @param {() => Promise<unknown>} action */
  const act = (action) => async (/** @type {MouseEvent} */ click) => {
    if (busy.current || click.detail > 1) return;
    busy.current = true;
    setError("");
    await action().catch((failure) => setError(messageOf(failure)));
    busy.current = false;
  };
  return { act, error };
}

/**
 * Whether the pointer or the keyboard is in a part of the page, which must then keep still.
 * Spread `watch` on that part.
 */
export function useAttention() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [pointer, setPointer] = useState(false);
  const [keyboard, setKeyboard] = useState(false);
  const look = () => setKeyboard(!!ref.current?.querySelector(":focus-visible"));
  // An element that leaves the page takes the focus along without an event.
  useEffect(look);
  const watch = {
    ref,
    onPointerMove: () => setPointer(true),
    onPointerLeave: () => setPointer(false),
    onfocusin: look,
    onfocusout: () => setTimeout(look),
  };
  return { attended: pointer || keyboard, watch };
}

/**
 * `value`, or while `still` the one last shown. A new `subject` is shown at once.
 * @template T @param {T} value @param {boolean} still @param {unknown} subject
 */
export function useStill(value, still, subject) {
  const shown = useRef({ value, subject });
  if (!still || subject !== shown.current.subject) shown.current = { value, subject };
  return shown.current.value;
}
