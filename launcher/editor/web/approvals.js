// Held requests, one at a time, so that an answer goes to the request that the user has read.
import { ProposalView, Request, Trouble, endpoint, printable, useAction, useAttention } from "./activity_parts.js";
import { call } from "./client.js";
import { poll, report, status } from "./draft.js";
import { Dialog, IconButton, count, html, useAnswer, useEffect, useLayoutEffect, useState } from "./ui.js";

/** @import { Held, Routes, Run } from "./api.d.ts" */
/** @typedef {Held & {run: Run}} Question */
/** @typedef {Routes["approve"]["request"]["answer"]} Reply */

// A click that comes sooner was meant for whatever was there before.
const ARMING_MS = 700;
const DONE = { once: "Allowed once.", run: "Allowed for this run.", always: "Rule added.", deny: "Denied." };

/** The status may list them for a moment longer. @type {Set<string>} */
const answered = new Set();

/** @param {{expires: number}} props */
function TimeLeft({ expires }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.floor(expires - now / 1000));
  return html`<span role="timer">Denied in ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}</span>`;
}

/** @param {{question: Question, waits: boolean, error: string, onAccept: () => void, onClose: () => void}} props */
function Always({ question, waits, error, onAccept, onClose }) {
  const preview = useAnswer(() => call("allow/preview", { id: question.id }), [question.id]);
  return html`
    <${Dialog} title="Always allow this request?" onClose=${onClose} actions=${html`
      <button type="button" onClick=${onClose}>Cancel</button>
      <button type="button" class="primary" disabled=${!preview.value || !waits} onClick=${onAccept}>Add this rule</button>`}>
      <p class="notice ask"><${Request} ...${question} /></p>
      ${preview.value && html`<${ProposalView} proposal=${preview.value} />`}
      <${Trouble} error=${waits ? preview.error || error : "This request no longer waits."} />
    <//>`;
}

/** @param {{question: Question, waits: boolean, onDone: () => void, onDialog: (open: boolean) => void, dialog: boolean}} props */
function Card({ question, waits, onDone, dialog, onDialog }) {
  const { id, run, secrets, operations, rule } = question;
  const { act, error } = useAction();
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);

  /** @param {Reply} answer */
  const reply = (answer) => act(async () => {
    const { reloaded } = await call("approve", { id, answer });
    answered.add(id);
    onDone();
    report(DONE[answer], reloaded);
    await poll();
  });
  const on = armed && waits;
  /** @param {string} label @param {(click: MouseEvent) => void} action */
  const button = (label, action, style = "") =>
    html`<button type="button" class=${style} aria-disabled=${!on} onClick=${on ? action : undefined}>${label}</button>`;
  return html`
    <div class="question" tabindex="0">
      <${Request} ...${question} />
      <div class="row small">
        ${secrets.map((name) => html`<span class="badge info">with ${printable(name)}</span>`)}
        ${operations.map((operation) => html`<code>${printable(operation)}</code>`)}
        <span class="muted" title=${rule}>${printable(`${run.program.split("/").at(-1)} in ${run.directory}`)}</span>
      </div>
    </div>
    <div class="row answers">
      ${button("Allow once", reply("once"), "primary")}
      ${button("For this run", reply("run"))}
      ${button("Always…", () => onDialog(true))}
      ${button("Deny", reply("deny"), "danger")}
    </div>
    ${dialog
      ? html`<${Always} question=${question} waits=${waits} error=${error} onAccept=${reply("always")} onClose=${() => onDialog(false)} />`
      : html`<${Trouble} error=${error} />`}`;
}

/** @param {{questions: Question[], shown: Question, onShow: (question?: Question) => void}} props */
function Banner({ questions, shown, onShow }) {
  const { attended, watch } = useAttention();
  const [dialog, setDialog] = useState(false);
  const at = questions.findIndex(({ id }) => id === shown.id);
  // One that goes by itself stays in its place for as long as the user may be about to answer it.
  useEffect(() => {
    if (at < 0 && !attended && !dialog) onShow();
  }, [at, attended, dialog]);

  function done() {
    // Not on a button: a key that is held down must not answer the next request too.
    const banner = watch.ref.current;
    if (banner?.contains(document.activeElement)) setTimeout(() => banner.focus());
    setDialog(false);
    onShow();
  }
  useLayoutEffect(() => () => {
    if (!watch.ref.current?.contains(document.activeElement)) return;
    /** @type {HTMLElement | null} */ (document.querySelector("[role=tab][aria-selected=true]"))?.focus();
  }, []);

  /** @param {number} step */
  const turn = (step) => onShow(questions.at((at + step) % questions.length));
  return html`
    <section class="approvals notice ask" aria-labelledby="approvals" tabindex="-1" ...${watch}>
      <header class="row">
        <h2 id="approvals" class="grow">Allow this request?</h2>
        ${at >= 0
          ? html`<${TimeLeft} expires=${shown.expires} />`
          : html`<span>It no longer waits.</span><${IconButton} icon="close" label="Dismiss this request" onClick=${done} />`}
        ${questions.length > 1 && at >= 0 && html`
          <span class="small muted">${at + 1} of ${questions.length}</span>
          <${IconButton} icon="up" label="Previous request" onClick=${() => turn(-1)} />
          <${IconButton} icon="down" label="Next request" onClick=${() => turn(1)} />`}
      </header>
      <${Card} key=${shown.id} question=${shown} waits=${at >= 0} onDone=${done} dialog=${dialog} onDialog=${setDialog} />
    </section>`;
}

export function Approvals() {
  const questions = status.use().runs
    .flatMap((run) => run.held.map((held) => ({ ...held, run })))
    .filter(({ id }) => !answered.has(id))
    .sort((one, other) => one.expires - other.expires);
  const [chosen, choose] = useState(/** @type {{question?: Question}} */ ({}));
  chosen.question ??= questions[0];

  // After the shell's own effects, which set the rest of the title.
  useEffect(() => queueMicrotask(() => {
    const rest = document.title.replace(/^\(\d+ waiting\) /, "");
    document.title = questions.length ? `(${questions.length} waiting) ${rest}` : rest;
  }));
  const last = questions.at(-1);
  return html`
    <p class="visually-hidden" aria-live="assertive" aria-atomic="true">
      ${last && printable(`${count(questions.length, "request")} to approve. The latest: ${last.method} ${endpoint(last.host, last.port)}`)}
    </p>
    ${chosen.question && html`
      <${Banner} questions=${questions} shown=${chosen.question} onShow=${(/** @type {Question=} */ question) => choose({ question })} />`}`;
}
