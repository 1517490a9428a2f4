// Rules proposed from what a run asked for. Nothing is written until the user accepts them.
import { Cautions, Trouble, runLabel, useAction } from "./activity_parts.js";
import { call } from "./client.js";
import { DiffView } from "./diff.js";
import { accept, target, useDraft } from "./draft.js";
import { Menu } from "./fields.js";
import { Dialog, Empty, html, useAnswer, useState } from "./ui.js";

/** @import { Activity } from "./api.d.ts" */

/** @param {{sessions: Activity["sessions"], first?: string, onClose: () => void}} props */
export function Learn({ sessions, first, onClose }) {
  const { profile } = useDraft();
  const [session, setSession] = useState(first ?? "");
  const [secrets, setSecrets] = useState(/** @type {string[]} */ ([]));
  const [tighten, setTighten] = useState(false);
  const { act, error } = useAction();
  const { value: learned, error: failure, pending } = useAnswer(
    () => call("learn", { ...target(), sessions: session ? [session] : undefined, secrets, tighten }),
    [session, secrets, tighten, profile.fingerprint],
  );
  const proposes = !!learned?.diff.hunks.length;
  const save = learned && act(async () => {
    const { draft: { text }, fingerprint } = learned;
    const write = (reviewed = false) => call("save", { ...target(), text, fingerprint, reviewed });
    const saved = await write();
    onClose();
    await accept(saved, "The proposal is saved.", () => write(true));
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
        <${Menu} id="learn-run" value=${session} onText=${setSession}
          options=${[["", `The latest run of ${profile.name}`], ...sessions.map((run) => [run.session, runLabel(run)])]} />
      </div>
      <label class="option">
        <input type="checkbox" checked=${tighten} onChange=${() => setTighten(!tighten)} />
        <span>Narrow whole hosts to what the run used of them</span>
      </label>
      ${profile.outline?.secrets.map(({ name }) => html`
        <label class="option">
          <input type="checkbox" checked=${secrets.includes(name)} onChange=${() => toggle(name)} />
          <span>Propose new destinations for <code>${name}</code></span>
        </label>`)}
      <${Cautions} cautions=${learned?.cautions ?? []} />
      ${learned && (proposes
        ? html`<${DiffView} diff=${learned.diff} />`
        : html`<${Empty} title="Nothing to propose">This run gives no reason to change the profile.<//>`)}
      ${!!learned?.notes.length && html`
        <h3>Left out</h3>
        <ul class="notes small">${learned.notes.map((note) => html`<li>${note}</li>`)}</ul>`}
      <${Trouble} error=${failure || error} />
    <//>`;
}
