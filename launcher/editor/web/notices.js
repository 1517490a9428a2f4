// What the user must know about the file before, or while, editing it.
import { call } from "./client.js";
import { Comparison } from "./diff.js";
import { accept, store, target, useDraft } from "./draft.js";
import { refocus } from "./marks.js";
import { Dialog, html, messageOf, notify, useEffect, useRef } from "./ui.js";

export function ConflictNotice() {
  const { conflict } = useDraft();
  const notice = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void notice.current?.scrollIntoView({ block: "nearest" }), [conflict]);
  if (!conflict) return null;
  const { outcome, stranded } = conflict;
  function dismiss() {
    store.set({ conflict: undefined });
    refocus("panel");
  }
  const news =
    outcome === "unreadable" ? "It is not valid TOML now. Your edits are kept, and will be made on it once it is mended."
    : stranded ? "Some of your edits no longer fit it, and were left out. Here is all that you had changed:"
    : "Your edits have been made again on the new text. Review them, then save.";
  return html`
    <div ref=${notice} class="notice warning stack" role="alert">
      <div class="row">
        <p class="grow"><strong>The file was changed elsewhere, and nothing was overwritten.</strong> ${news}</p>
        ${outcome === "replayed" && html`<button onClick=${dismiss}>Got it</button>`}
      </div>
      ${stranded && html`<${Comparison} ...${stranded} show="text" />`}
    </div>`;
}

export function UnseenText() {
  const { review } = useDraft();
  if (!review) return null;
  const close = () => store.set({ review: undefined });
  function proceed() {
    close();
    review?.again();
  }
  return html`
    <${Dialog} title="The file holds changes that you have not seen" onClose=${close} actions=${html`
      <button onClick=${close}>Cancel</button>
      <button class="primary" onClick=${proceed}>Trust it and save</button>`}>
      <pre class="notice neutral review">${review.text}</pre>
    <//>`;
}

export function Untrusted() {
  const { profile } = useDraft();
  async function trust() {
    try {
      await accept(await call("trust", { ...target(), fingerprint: profile.fingerprint }), "Trusted.");
      refocus("panel");
    } catch (error) {
      notify(messageOf(error), "error");
    }
  }
  return html`
    <section class="card padded stack gate">
      <h2>Review this profile before you edit it</h2>
      <p class="muted">No run takes it until you trust it: a repository or an agent may have written it.</p>
      <pre class="notice neutral review">${profile.trust.review}</pre>
      <details><summary>The whole file</summary><pre class="notice neutral">${profile.text}</pre></details>
      <div class="row"><button class="primary" onClick=${trust}>Trust this profile</button></div>
    </section>`;
}

export function Unreadable() {
  const { profile, draft } = useDraft();
  const { line = 1, message = "" } = draft.problems.at(0) ?? {};
  const first = Math.max(1, line - 3);
  const excerpt = draft.text.split(/\r?\n/).slice(first - 1, line + 3).map((text, at) => html`
    <div class=${first + at === line ? "faulty" : ""}><span class="muted">${String(first + at).padStart(5)}</span>  ${text}</div>`);
  return html`
    <section class="card padded stack gate">
      <h2>Line ${line} cannot be read</h2>
      <p class="problem">${message}</p>
      <div class="diff">${excerpt}</div>
      <p class="muted">Mend <code>${profile.file}</code> in your text editor, and this page will follow. Or restore an earlier version under History.</p>
    </section>`;
}
