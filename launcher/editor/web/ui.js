// The view library, and the parts that every tab is made of.
import { useEffect, useId, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

export * from "./vendor/hooks.js";
export const html = htm.bind(h);

/** @typedef {import("./vendor/preact.js").ComponentChildren} Children */

/**
 * State that lives outside the components. `use()` renders its caller again on each change.
 * @template {object} T
 * @param {T} state
 */
export function createStore(state) {
  /** @type {Set<(state: T) => void>} */
  const listeners = new Set();
  return {
    get: () => state,
    /** @param {Partial<T>} change */
    set(change) {
      state = { ...state, ...change };
      for (const listener of listeners) listener(state);
    },
    use() {
      const [, show] = useState(state);
      useLayoutEffect(() => {
        listeners.add(show);
        show(state);
        return () => void listeners.delete(show);
      }, []);
      return state;
    },
  };
}

/** @param {number} number @param {string} noun */
export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** The server's messages are made to follow a colon. @param {string} text */
export const sentence = (text) => text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** What a control holds after `event`. @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

const ICONS = {
  add: "M8 3v10M3 8h10",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  close: "M4 4l8 8M12 4l-8 8",
  remove: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  rename: "M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8z",
  shield: "M8 1.5l5.5 2v4c0 3.3-2.2 5.8-5.5 7-3.3-1.2-5.5-3.7-5.5-7v-4zM5.7 8l1.6 1.6 3-3.2",
};

/** @param {{name: keyof typeof ICONS}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * It keeps the focus when it is `off`, which a disabled button would lose.
 * @param {{icon: keyof typeof ICONS, label: string, off?: boolean, onClick: () => void}} props
 */
export const IconButton = ({ icon, label, off, onClick }) => html`
  <button type="button" class="quiet icon" aria-label=${label} title=${label} aria-disabled=${off}
    onClick=${off ? undefined : onClick}><${Icon} name=${icon} /></button>`;

/** @param {{title: string, children?: Children, action?: Children}} props */
export const Empty = ({ title, children, action }) => html`
  <div class="empty"><strong>${title}</strong><p>${children}</p>${action}</div>`;

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, actions?: Children, children?: Children}} props
 */
export function Dialog({ title, onClose, actions, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The page is inert until the dialog has left it.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return html`
    <dialog ref=${dialog} aria-labelledby=${id} onClose=${onClose}>
      <div class="head row">
        <h2 id=${id} class="grow">${title}</h2>
        <${IconButton} icon="close" label="Close" onClick=${onClose} />
      </div>
      <div class="body stack" tabindex="0">${children}</div>
      ${actions && html`<div class="foot row">${actions}</div>`}
    </dialog>`;
}

/**
 * The answer to `ask()`, which runs whenever `inputs` change. A late answer to an earlier question
 * is dropped, and the last one stays while the next is `pending`. One question is out at a time, so
 * fast typing builds no backlog.
 * @template T
 * @param {() => Promise<T> | undefined} ask
 * @param {unknown[]} inputs
 * @returns {{value?: T, error?: string, pending: boolean}}
 */
export function useAnswer(ask, inputs) {
  const [answer, setAnswer] = useState(
    /** @type {{value?: T, error?: string, inputs?: unknown[]}} */ ({}),
  );
  const asked = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  useEffect(() => {
    let wanted = true;
    asked.current = asked.current.then(() => (wanted ? ask() : undefined)).then(
      (value) => wanted && setAnswer({ value, inputs }),
      (error) => wanted && setAnswer({ error: messageOf(error), inputs }),
    );
    return () => void (wanted = false);
  }, inputs);
  return { ...answer, pending: inputs.some((input, at) => input !== answer.inputs?.[at]) };
}

/** @typedef {"allow" | "info" | "warning" | "error"} Tone */

const toast = createStore({ text: "", tone: /** @type {Tone} */ ("allow") });
let toastTimer = 0;

/**
 * Tells the outcome of an action. Bad news stays until it is dismissed.
 * @param {string} text @param {Tone} [tone]
 */
export function notify(text, tone = "allow") {
  clearTimeout(toastTimer);
  toast.set({ text, tone });
  if (tone === "allow" || tone === "info") toastTimer = setTimeout(() => notify(""), 8000);
}

export function Toast() {
  const { text, tone } = toast.use();
  return html`
    <div role="status">
      ${text && html`
        <div class="toast notice row ${tone}">
          <p class="grow">${text}</p>
          <${IconButton} icon="close" label="Dismiss" onClick=${() => notify("")} />
        </div>`}
    </div>`;
}
