// The History tab: the profile's revisions, any two compared, and restoring one.
import { Trouble, calendar, printable, useAction } from "./activity_parts.js";
import { call } from "./client.js";
import { DiffView } from "./diff.js";
import { accept, status, target, useDraft } from "./draft.js";
import { Menu } from "./fields.js";
import { Dialog, Empty, html, useAnswer, useState } from "./ui.js";

/** @import { Revision } from "./api.d.ts" */
/** @typedef {number | null} Side A revision's number, 0 for an empty profile, null for the file. */

/** @param {Side} before @param {Side} after */
function useComparison(before, after) {
  const { id, fingerprint } = useDraft().profile;
  return useAnswer(() => call("revisions/compare", { ...target(), before, after }), [id, fingerprint, before, after]);
}

/** @param {{number: number, onClose: () => void}} props */
function Restore({ number, onClose }) {
  const { profile, dirty } = useDraft();
  const { value: diff, error: unknown, pending } = useComparison(null, number);
  const { act, error } = useAction();
  const restore = act(async () => {
    const write = (reviewed = false) => call("revisions/restore", { ...target(), number, fingerprint: profile.fingerprint, reviewed });
    const saved = await write();
    onClose();
    await accept(saved, `Revision ${number} is restored.`, () => write(true));
  });
  return html`
    <${Dialog} title="Restore revision ${number}?" onClose=${onClose} actions=${html`
      <button type="button" onClick=${onClose}>Cancel</button>
      <button type="button" class="primary" disabled=${pending || !diff} onClick=${restore}>Restore</button>`}>
      <p>This is what changes. It becomes a new revision, and applies to running agents at once.</p>
      ${dirty && html`<p class="notice info">Your unsaved edits stay unsaved, on top of it.</p>`}
      ${diff && html`<${DiffView} diff=${diff} />`}
      <${Trouble} error=${unknown || error} />
    <//>`;
}

/** @param {{label: string, side: Side, revisions: Revision[], onPick: (side: Side) => void}} props */
const Picker = ({ label, side, revisions, onPick }) => html`
  <${Menu} aria-label=${label} value=${String(side)} onText=${(/** @type {string} */ text) => onPick(JSON.parse(text))}
    options=${[["null", "The file now"], ...revisions.map(({ number }) => [`${number}`, `Revision ${number}`]), ["0", "An empty profile"]]} />`;

/** @param {{revisions: Revision[]}} props */
function Revisions({ revisions }) {
  const { profile } = useDraft();
  /** What a revision changed. @param {number} at @returns {{before: Side, after: Side}} */
  const changeAt = (at) => ({ before: revisions[at + 1]?.number ?? 0, after: revisions[at].number });
  const [chosen, choose] = useState(/** @type {ReturnType<typeof changeAt> | undefined} */ (undefined));
  const [restoring, setRestoring] = useState(0);
  const { before, after } = chosen ?? changeAt(0);
  const { value: diff, error, pending } = useComparison(before, after);
  const current = revisions.find(({ fingerprint }) => fingerprint === profile.fingerprint);
  const restorable = revisions.find(({ number, fingerprint }) => number === after && fingerprint !== profile.fingerprint);
  return html`
    ${!current && html`<p class="notice info">The file has changed since the latest revision. The next run or save records that.</p>`}
    <div class="history columns">
      <section class="card" aria-labelledby="revisions">
        <header><h2 id="revisions">Revisions</h2></header>
        <ol class="plain">
          ${revisions.map((revision, at) => html`
            <li key=${revision.number}>
              <button type="button" aria-pressed=${revision.number === after} onClick=${() => choose(changeAt(at))}>
                <span class="row">
                  <strong>Revision ${revision.number}</strong>
                  ${revision === current && html`<span class="badge allow">current</span>`}
                </span>
                <span class="via small">${printable(revision.via)}</span>
                <span class="muted small">${calendar.format(revision.time * 1000)} by ${printable(revision.author)}</span>
              </button>
            </li>`)}
        </ol>
      </section>
      <section class="card" aria-labelledby="comparison" aria-busy=${pending}>
        <header>
          <h2 id="comparison">Compare</h2>
          <span class="row grow">
            from <${Picker} label="From" side=${before} revisions=${revisions} onPick=${(/** @type {Side} */ before) => choose({ before, after })} />
            to <${Picker} label="To" side=${after} revisions=${revisions} onPick=${(/** @type {Side} */ after) => choose({ before, after })} />
          </span>
          ${!!after && html`
            <button type="button" aria-disabled=${!restorable} onClick=${() => restorable && setRestoring(after)}>Restore revision ${after}…</button>`}
        </header>
        <div class="body stack">
          <${Trouble} error=${error} />
          ${diff && html`<${DiffView} diff=${diff} />`}
        </div>
      </section>
    </div>
    ${restoring > 0 && html`<${Restore} number=${restoring} onClose=${() => setRestoring(0)} />`}`;
}

export function History() {
  const { id, fingerprint } = useDraft().profile;
  // A run that starts or reloads may record a revision, and leave the file as it is.
  const inForce = status.use().runs.map((run) => run.fingerprint).join();
  const { value, error } = useAnswer(() => call("revisions", target()), [id, fingerprint, inForce]);
  if (error) return html`<${Trouble} error=${error} />`;
  if (!value) return html`<p class="muted">Reading the revisions…</p>`;
  if (value.revisions.length) return html`<div class="stack"><${Revisions} revisions=${value.revisions} /></div>`;
  return html`
    <div class="card">
      <${Empty} title="No revisions yet">Each save is kept here, and each hand edit once a run has seen it.<//>
    </div>`;
}
