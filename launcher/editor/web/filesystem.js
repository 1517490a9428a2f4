// The Filesystem tab.
import { ListEditor, Section } from "./lists.js";
import { Empty, html } from "./ui.js";

const GRANTS = [["filesystem.read_only", "Read-only"], ["filesystem.read_write", "Read-write"]];
const DENIALS = [["filesystem.deny_read", "Hidden"], ["filesystem.deny_write", "No writing"]];

const PATTERNS = [
  ["docs/internal", "That path and all in it, starting at the project"],
  ["~/notes", "In your home folder"],
  ["config/*.pem", "* and ? match within one name"],
  ["**/*.pem", "At any depth"],
  ["re:^/srv/.*[.]key$", "A regular expression on the absolute path"],
];

export const Filesystem = () => html`
  <div class="beside">
    <div class="stack">
      <${Section} title="Granted paths" about="The deepest path decides. Changes take effect at the next run.">
        <${ListEditor} lists=${GRANTS} noun="granted path" example="../shared"
          empty=${html`<${Empty} title="No further paths">The agent can already work in its project. Add a folder that it needs besides.<//>`} />
      <//>
      <${Section} title="Denied paths" about="A denial wins over every grant.">
        <${ListEditor} lists=${DENIALS} noun="denied path" example="*.pem"
          empty=${html`<${Empty} title="No denials of your own">Hide a file from the agent, or let it read one and not change it.<//>`} />
      <//>
    </div>
    <div class="aside">
      <${Section} title="Paths and patterns" about="Patterns are expanded when a run starts.">
        <dl class="body stack">
          ${PATTERNS.map(([pattern, meaning]) => html`<div><dt class="mono">${pattern}</dt><dd class="muted small">${meaning}</dd></div>`)}
        </dl>
      <//>
    </div>
  </div>`;
