// The Network tab, laid out in the order in which a request is decided.
import { Input } from "./fields.js";
import { Groups } from "./groups.js";
import { ListEditor, Section } from "./lists.js";
import { view } from "./marks.js";
import { Presets } from "./presets.js";
import { Trial } from "./trial.js";
import { html } from "./ui.js";

export function Network() {
  const { filter } = view.use();
  return html`
    <div class="beside">
      <div class="aside"><${Trial} /></div>
      <div class="stack">
        <div class="row">
          <p class="muted grow lead">The first match decides. What nothing allows is denied.</p>
          <${Input} type="search" aria-label="Filter" placeholder="Filter rules and hosts" value=${filter}
            onText=${(/** @type {string} */ text) => view.set({ filter: text })} />
        </div>
        <${Section} step=${1} title="Denied hosts" about="Never reached, whatever follows.">
          <${ListEditor} lists=${[["deny_hosts"]]} noun="denied host" example="upload.example.com" filter=${filter} />
        <//>
        <${Groups} step=${2} />
        <${Presets} step=${3} />
        <${Section} step=${4} title="Open hosts" about="Any method and path, without a secret.">
          <${ListEditor} lists=${[["egress_hosts"]]} noun="open host" example="*.example.com" filter=${filter} />
        <//>
        <p class="muted">Last, a request that carries a secret may go to that secret's own destinations.</p>
      </div>
    </div>`;
}
