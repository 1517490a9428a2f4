// The Process tab.
import { useDraft } from "./draft.js";
import { Field, asNumber, bind } from "./fields.js";
import { ListEditor, Section } from "./lists.js";
import { html } from "./ui.js";

const LANDLOCK = [
  ["best_effort", "Best effort: use what this kernel has"],
  ["hard_requirement", "Hard requirement: otherwise do not start"],
];

export function Process() {
  const { draft } = useDraft();
  /** @param {string} key */
  const bound = (key) => bind(draft, ["process", key], draft.outline?.process[key]);
  const landlock = bound("landlock_compatibility");
  return html`
    <div class="beside">
      <div class="stack">
        <${Section} title="User and group" about="Each is a name or a number. Only root can start the agent as another.">
          <div class="body pair">
            <${Field} label="Run as user" placeholder="You" read=${asNumber} ...${bound("run_as_user")} />
            <${Field} label="Run as group" placeholder="The user's own" read=${asNumber} ...${bound("run_as_group")} />
          </div>
        <//>
        <${Section} title="Landlock" about="What happens if the kernel lacks some of its restrictions.">
          <div class="body">
            <${Field} label="Compatibility" options=${LANDLOCK} ...${landlock} value=${landlock.value ?? "best_effort"} />
          </div>
        <//>
        <${Section} title="Variables let through" about="The agent gets these as they are, although they look secret.">
          <${ListEditor} lists=${[["process.env_allow"]]} noun="variable" example="SENTRY_PUBLIC_KEY" />
        <//>
        <p class="muted">These settings take effect at the next run.</p>
      </div>
    </div>`;
}
