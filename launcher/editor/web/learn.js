// Rules proposed from what a run asked for. Nothing is written until the user accepts them.
import { Trouble, runLabel, useAction } from "./activity_parts.js";
import { call } from "./client.js";
import { DiffView } from "./diff.js";
import { accept, target, useDraft } from "./draft.js";
import { Dialog, Empty, html, useAnswer, useState, valueOf } from "./ui.js";

/** @import { Activity } from "./api.d.ts" */

/** @param {{sessions: Activity["sessions"], first?: string, onClose: () => void}} props */
export function Learn({ sessions, first, onClose }) {
  const { profile } = useDraft();
  const [session, setSession] = useState(first ?? "");
  const [secrets, setSecrets] = useState(/** @type {string[]} */ ([]));
  const { act, error } = useAction();
  const { value: learned, error: failure, pending } = useAnswer(
    () => call("learn", { ...target(), sessions: session ? [session] : undefined, secrets }),
    [session, secrets, profile.fingerprint],
  );
  const proposes = !!learned?.diff.hunks.length;
  const save = () => learned && act(async () => {
    const saved = await call("save", { ...target(), text: learned.draft.text, fingerprint: learned.fingerprint });
    onClose();
    await accept(saved, "The proposal is saved.");
  });
  /** @param {string} name */
  const toggle = (name) => setSecrets(secrets.includes(name) ? secrets.filter((other) => other !== name) : [...secrets, name]);
  return html`
    <${Dialog} title="Learn from a run" onClose=${onClose} actions=${html`
      <button type="button" onClick=${onClose}>Cancel</button>
      <button type="button" class="primary" disabled=${pending || !proposes} onClick=${save}>Accept and save</button>`}>
      <p class="muted">The agent chose these requests. Accept only what its work needs.</p>
      <div class="field">
        <label for="learn-run">Run</label>
        <select id="learn-run" value=${session} onChange=${(/** @type {Event} */ event) => setSession(valueOf(event))}>
          <option value="">The latest run of ${profile.name}</option>
          ${sessions.map((run) => html`<option key=${run.session} value=${run.session}>${runLabel(run)}</option>`)}
        </select>
      </div>
      ${profile.outline?.secrets.map(({ name }) => html`
        <label class="row">
          <input type="checkbox" checked=${secrets.includes(name)} onChange=${() => toggle(name)} />
          <span>Propose new destinations for <code>${name}</code></span>
        </label>`)}
      ${learned && (proposes
        ? html`<${DiffView} diff=${learned.diff} />`
        : html`<${Empty} title="Nothing to propose">This run gives no reason to change the profile.<//>`)}
      ${!!learned?.notes.length && html`
        <h3>Left out</h3>
        <ul class="notes small">${learned.notes.map((note) => html`<li>${note}</li>`)}</ul>`}
      <${Trouble} error=${failure || error} />
    <//>`;
}
