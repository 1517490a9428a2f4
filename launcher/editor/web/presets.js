// The presets in use, and the dialog that previews one before it is merged.
import { call } from "./client.js";
import { DiffView } from "./diff.js";
import { addStep, target, useDraft } from "./draft.js";
import { idOf } from "./entries.js";
import { Labelled, Menu, textOf } from "./fields.js";
import { Section, remove } from "./lists.js";
import { Marks, focusSoon, marksAt, view } from "./marks.js";
import { Dialog, Icon, IconButton, count, html, useAnswer, useEffect, useState } from "./ui.js";

/** @import { Preset } from "./api.d.ts" */

/** @param {Preset["rules"][number]} rule */
const presetRule = ({ hosts, methods, paths }) => html`
  <li class="request mono">
    <span class="muted">${textOf(methods) || "Any method"}</span> <b>${textOf(hosts)}</b> <span>${textOf(paths)}</span>
  </li>`;

/** With `secret`, the preset says where that secret may go.
 * @param {{secret?: string, onClose: () => void}} props */
export function PresetDialog({ secret, onClose }) {
  const { draft } = useDraft();
  const [chosen, choose] = useState("");
  const catalogue = useAnswer(() => call("presets", {}), []);
  const presets = (catalogue.value?.presets ?? []).filter(
    ({ rules }) => !secret || rules.some(({ credential }) => credential !== "never"),
  );
  const preset = presets.find(({ name }) => name === chosen) ?? presets.at(0);
  /** @param {string} text */
  const merge = (text) => call("presets/preview", { ...target(), text, name: preset?.name ?? "", secret });
  const preview = useAnswer(() => preset && merge(draft.text), [preset, draft]);
  const diff = preview.pending ? undefined : preview.value?.diff;
  const error = catalogue.error ?? preview.error;

  useEffect(() => focusSoon("preset"), [catalogue.value]);

  function add() {
    if (!diff?.hunks.length) return;
    addStep(async ({ text }) => (await merge(text)).draft);
    onClose();
  }
  return html`
    <${Dialog} title=${secret ? `Add a preset to ${secret}` : "Add a preset"} onClose=${onClose} actions=${html`
      <button onClick=${onClose}>Cancel</button>
      <button class="primary" aria-disabled=${!diff?.hunks.length} onClick=${add}>Add ${preset?.name}</button>`}>
      ${preset && html`
        <div class="presets">
          <${Labelled} id="preset" label="Preset">
            <${Menu} id="preset" size="12" value=${preset.name} options=${presets.map(({ name }) => [name])} onText=${choose} />
          <//>
          <div class="stack" aria-busy=${preview.pending}>
            <div><h3>${preset.name}</h3><p class="muted">${preset.summary}</p></div>
            <details><summary>${count(preset.rules.length, "rule")}</summary><ul class="plain stack">${preset.rules.map(presetRule)}</ul></details>
            <h3>What would change</h3>
            ${diff && (diff.hunks.length ? html`<${DiffView} diff=${diff} show="brief" />` : html`<p>Nothing: it is there already.</p>`)}
          </div>
        </div>`}
      ${error && html`<p class="problem">${error}</p>`}
    <//>`;
}

/** @param {{step: number}} props */
export function Presets({ step }) {
  const { draft } = useDraft();
  const { deciding } = view.use();
  const [adding, setAdding] = useState(false);
  const used = draft.outline?.lists.presets ?? [];
  return html`
    <${Section} step=${step} title="Presets" about="Ready-made allow rules, such as for npm or GitHub. Yours come first."
      tools=${html`<button id="add-preset" onClick=${() => setAdding(true)}><${Icon} name="add" />Add a preset</button>`}>
      ${used.length > 0 && html`
        <div class="list">
          <ul class="plain row">
            ${used.map((entry) => html`
              <li key=${idOf(entry)} id=${idOf(entry)} tabindex="-1" class="chip mono ${idOf(entry) === deciding ? "deciding" : ""}">
                ${textOf(entry.value)}
                <${IconButton} icon="close" label="Remove the preset ${textOf(entry.value)}" onClick=${() => remove(entry, [entry], "add-preset")} />
              </li>`)}
          </ul>
          <${Marks} marks=${marksAt(draft, ["presets"])} />
        </div>`}
      ${adding && html`<${PresetDialog} onClose=${() => setAdding(false)} />`}
    <//>`;
}
