// The bar that shows unsaved work, and the review before a save.
import { Comparison } from "./diff.js";
import { discard, save, undo, useDraft } from "./draft.js";
import { focusSoon, marksOf, reveal } from "./marks.js";
import { Dialog, count, html, sentence, useEffect, useState } from "./ui.js";

/** @param {{onClose: () => void}} props */
function Review({ onClose }) {
  const { profile, draft, dirty } = useDraft();
  const marks = marksOf(draft);
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    onClose();
    action();
  };
  return html`
    <${Dialog} title="Review" onClose=${onClose} actions=${dirty && html`
      <button class="danger" onClick=${closing(() => discard().then(() => focusSoon("panel")))}>Discard all</button>
      <span class="grow" />
      <button onClick=${onClose}>Keep editing</button>
      <button class="primary" disabled=${draft.problems.length > 0} onClick=${closing(save)}>Save</button>`}>
      ${marks.length > 0 && html`
        <ul class="plain stack">
          ${marks.slice(0, 20).map(({ key, line, message, warning }) => html`
            <li class="notice row ${warning ? "warning" : "error"}">
              <p class="grow"><strong>${warning ? "Warning" : "Mistake"}${line > 0 && ` in line ${line}`}</strong> <code>${key}</code><br />${sentence(message)}</p>
              ${key && html`<button aria-label="Show ${key}" onClick=${closing(() => reveal(draft, key))}>Show</button>`}
            </li>`)}
        </ul>`}
      ${dirty && html`<${Comparison} before=${profile.text} after=${draft.text} />`}
    <//>`;
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
  const key = event.key.toLowerCase();
  // A text box has an undo of its own.
  const inText = event.target instanceof Element && event.target.matches("input, textarea, dialog *");
  if (key === "s") {
    // What has been typed and not yet added is meant to be saved too.
    document.activeElement?.closest("form")?.requestSubmit();
    save();
  } else if (key === "z" && !inText) undo();
  else return;
  event.preventDefault();
}

export function SaveBar() {
  const { profile, draft, steps, dirty } = useDraft();
  const [reviewing, setReviewing] = useState(false);
  const mistakes = draft.problems.length;

  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);

  const state = dirty ? count(steps.length, "unsaved change") : profile.exists ? "No unsaved changes" : "A save makes your own copy";
  /** @param {string} label @param {boolean} on @param {() => unknown} action @param {object} [more] */
  const button = (label, on, action, more) => html`<button aria-disabled=${!on} onClick=${() => on && action()} ...${more}>${label}</button>`;
  return html`
    <section class="savebar ${dirty ? "dirty" : ""}" aria-label="Changes">
      <div class="page row">
        <p class="grow" role="status">
          <span class="state">${state}</span> ${mistakes > 0 && html`<span class="badge error">${count(mistakes, "mistake")}</span>`}
        </p>
        ${button("Undo", steps.length > 0, undo, { class: "quiet", title: "Ctrl+Z" })}
        ${button("Review", dirty || marksOf(draft).length > 0, () => setReviewing(true))}
        ${button("Save", dirty, mistakes ? () => setReviewing(true) : save, { class: dirty ? "primary" : "", title: "Ctrl+S" })}
      </div>
    </section>
    ${reviewing && html`<${Review} onClose=${() => setReviewing(false)} />`}`;
}
