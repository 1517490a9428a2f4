// The profile as it is saved, and the user's unsaved steps on top of it. The server makes each
// edit, so they wait in one queue and every one starts from the result of the last.
import { call } from "./client.js";
import { EDITED, UNTOUCHED, atStake, identify } from "./entries.js";
import { count, createStore, messageOf, notify } from "./ui.js";

/** @import { Draft, Edit, Outline, Profile, Reloaded, Run, Saved } from "./api.d.ts" */

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {(draft: Draft) => Promise<Draft>} make
 * @property {object} [field] Stands for one visit to a field: its keystrokes are one step to undo.
 *
 * @typedef {object} Conflict The file changed under unsaved steps.
 * @property {"replayed" | "unreadable"} outcome
 * @property {{before: string, after: string}} [stranded] Our edit, if some of it no longer fits.
 */

export const store = createStore({
  profile: /** @type {Profile | undefined} */ (undefined),
  draft: /** @type {Draft | undefined} */ (undefined),
  steps: /** @type {(Step & {before: Draft})[]} */ ([]),
  conflict: /** @type {Conflict | undefined} */ (undefined),
  /** What the file holds that the user must see before a write goes ahead. */
  review: /** @type {{text: string, again: () => unknown} | undefined} */ (undefined),
  /** Why the server cannot be used, if so. */
  failure: "",
});

/** The running agents, and the requests that they wait on. */
export const status = createStore({ runs: /** @type {Run[]} */ ([]) });

/** @param {ReturnType<typeof store.get>} state */
function loaded({ profile, draft, ...rest }) {
  if (!profile || !draft) throw new Error("The profile has not been loaded.");
  return { ...rest, profile, draft, dirty: draft.text !== profile.text };
}

/** For what is shown only once a profile has loaded, as all tabs are. */
export const useDraft = () => loaded(store.use());
const getDraft = () => loaded(store.get());

/** Names the open profile in a request. */
export const target = () => ({ profile: store.get().profile?.id });

let serial = 0;
const newId = () => `e${++serial}`;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template T @param {() => T | Promise<T>} job @returns {Promise<T | undefined>} */
function enqueue(job) {
  const done = queue.then(job).catch((error) => void notify(messageOf(error), "error"));
  queue = done;
  return done;
}

/** @param {Step} step @param {Draft} before @param {Draft} shown */
async function take(step, before, shown) {
  const draft = await step.make(before);
  identify(draft, shown, EDITED, step.id);
  return draft;
}

/** @type {Step | undefined} */
let newest;

/**
 * Adds a step. `make` runs again if the file changes, so it must work from the draft that it gets.
 * @param {Step["make"]} make @param {object} [field]
 * @returns {Promise<Draft | undefined>} undefined if it failed, or a later keystroke overtook it
 */
export function addStep(make, field) {
  /** @type {Step & {overtaken?: boolean}} */
  const step = { id: newId(), make, field };
  if (field && newest?.field === field) Object.assign(newest, { overtaken: true });
  newest = step;
  return enqueue(async () => {
    if (step.overtaken) return undefined;
    const { draft: shown, steps } = getDraft();
    // Going back to before the first keystroke keeps the key's line, even if it was emptied between.
    const last = field && steps.at(-1)?.field === field ? steps.at(-1) : undefined;
    const before = last?.before ?? shown;
    const draft = await take(step, before, shown);
    const kept = last ? steps.slice(0, -1) : steps;
    store.set({ draft, steps: draft.text === before.text ? kept : [...kept, { ...step, before }] });
    return draft;
  });
}

/** @param {string} text @param {Edit[]} [edits] */
export const edited = (text, edits) => call("edit", { ...target(), text, edits });

/** @param {(outline: Outline) => Edit[]} editsFor @param {object} [field] */
export function edit(editsFor, field) {
  /** @type {string | undefined} */
  let seen;
  return addStep(({ text, outline }) => {
    if (!outline) throw new Error("The file is not valid TOML.");
    const edits = editsFor(outline);
    // A replay must not undo what somebody else has written in the same place.
    const stake = atStake(outline, edits);
    if (stake !== (seen ??= stake)) throw new Error("That has been changed elsewhere.");
    return edited(text, edits);
  }, field);
}

/** @template T @param {() => T | Promise<T>} job */
function afterEdits(job) {
  newest = undefined;
  return enqueue(job);
}

export const undo = () =>
  afterEdits(() => {
    const { steps, draft } = getDraft();
    store.set({ draft: steps.at(-1)?.before ?? draft, steps: steps.slice(0, -1) });
  });

export const discard = () =>
  afterEdits(() => store.set({ draft: store.get().profile, steps: [], conflict: undefined }));

/** @param {Profile} profile */
function startFrom(profile) {
  identify(profile, store.get().draft, EDITED, newId());
  store.set({ profile, draft: profile, steps: [], conflict: undefined, failure: "" });
}

/** Takes the file as it is now, and makes the unsaved steps again on it. @param {Profile} profile */
async function moveOnto(profile) {
  const ours = getDraft();
  if (!ours.dirty) return startFrom(profile);
  if (!profile.outline) return store.set({ conflict: { ...ours.conflict, outcome: "unreadable" } });
  identify(profile, ours.profile, UNTOUCHED, newId());
  /** @type {Draft} */
  let draft = profile;
  let stranded = ours.conflict?.stranded;
  const steps = [];
  for (const step of ours.steps) {
    /** @type {Draft} */
    const before = draft;
    try {
      draft = await take(step, before, before);
      steps.push({ ...step, before });
    } catch {
      stranded = { before: ours.profile.text, after: ours.draft.text };
    }
  }
  const changed = profile.text !== ours.profile.text || stranded;
  store.set({ profile, draft, steps, conflict: changed ? { outcome: "replayed", stranded } : undefined });
}

/** @param {Promise<Profile>} first */
export const begin = (first) => first.then(startFrom, (error) => store.set({ failure: messageOf(error) }));

/** @param {string} id a Choice's */
export const open = (id) =>
  afterEdits(async () => {
    startFrom(await call("profile", { profile: id }));
    sessionStorage.setItem("profile", id);
  });

/** Reads the file again, after something else has written it. Unsaved steps are kept. */
export const refresh = () => enqueue(async () => moveOnto(await call("profile", target())));

/** Tells what the running agents made of a change. @param {string} done @param {Reloaded[]} runs */
export function report(done, runs) {
  const applied = runs.filter(({ outcome }) => outcome === "applied").length;
  const cautions = runs.flatMap(({ session, outcome, problem, needsRestart }) => [
    ...(outcome === "refused" ? [`Run ${session} keeps its old policy: ${problem}`] : []),
    ...(needsRestart.length ? [`Restart run ${session} for: ${needsRestart.join(", ")}.`] : []),
  ]);
  const first = applied ? `${done} In force for ${count(applied, "running agent")}.` : done;
  const notes = new Set(runs.flatMap((run) => run.notes));
  notify([first, ...cautions, ...notes].join("\n"), cautions.length ? "warning" : "allow");
}

/**
 * @param {Saved} answer @param {string} done
 * @param {() => unknown} again repeats the write, as one that the user has reviewed
 */
async function settle(answer, done, again) {
  if (answer.outcome === "invalid") throw new Error(`Not saved: ${answer.problems[0]?.message}`);
  if (answer.outcome === "review") return store.set({ review: { text: answer.review, again } });
  if (answer.outcome === "saved") report(done, answer.reloaded);
  else if (!getDraft().dirty) notify("Nothing was written: the file has changed meanwhile.", "warning");
  await moveOnto(answer.profile);
}

/**
 * Takes in the answer to a write that did not come from the draft, such as a restore.
 * @param {Saved} answer @param {string} done a sentence, such as "Restored."
 * @param {() => Promise<Saved>} [reviewed] the same call with `reviewed`, in case it needs that
 * @returns {Promise<void>}
 */
export const accept = (answer, done, reviewed) =>
  enqueue(() => settle(answer, done, () => enqueue(async () => reviewed && settle(await reviewed(), done, refresh))));

/** @param {string} [reviewed] the fingerprint of the file whose review the user has accepted
 * @returns {Promise<void>} */
const write = (reviewed) =>
  afterEdits(async () => {
    const { profile: { fingerprint }, draft, dirty } = getDraft();
    if (!dirty) return;
    const { length } = draft.problems;
    if (length) throw new Error(`Not saved: mend ${count(length, "mistake")} first.`);
    const answer = await call("save", { ...target(), text: draft.text, fingerprint, reviewed: reviewed === fingerprint });
    if (answer.outcome !== "saved") return settle(answer, "", () => write(fingerprint));
    startFrom(answer.profile);
    report("Saved.", answer.reloaded);
  });

export const save = () => write();

let lastSeen = "";

/** Looks once for hand edits, runs and held requests. */
export async function poll() {
  const { profile, conflict } = store.get();
  if (!profile) return;
  try {
    const { runs, fingerprint } = await call("status", target());
    if (JSON.stringify(runs) !== JSON.stringify(status.get().runs)) status.set({ runs });
    if (store.get().failure) store.set({ failure: "" });
    const known = conflict?.outcome === "unreadable" ? lastSeen : profile.fingerprint;
    lastSeen = fingerprint;
    if (fingerprint !== known && profile === store.get().profile) await refresh();
  } catch (error) {
    store.set({ failure: messageOf(error) });
  }
}
