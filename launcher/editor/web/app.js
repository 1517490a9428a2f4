// The page: its header, its tabs and the polling that keeps it current.
import { firstProfile } from "./client.js";
import { begin, open, poll, store, useDraft } from "./draft.js";
import { Menu } from "./fields.js";
import { marksOf, tabOf, view } from "./marks.js";
import { Network } from "./network.js";
import { ConflictNotice, Unreadable, UnseenText, Untrusted } from "./notices.js";
import { SaveBar } from "./savebar.js";
import { Icon, Toast, html, useAnswer, useEffect } from "./ui.js";
import { render } from "./vendor/preact.js";

const POLL_MILLISECONDS = 1000;

/** A part that the first view does not wait for. @param {() => Promise<() => unknown>} load */
function lazy(load) {
  /** @type {(() => unknown) | undefined} */
  let Part;
  return function Lazy() {
    const { error } = useAnswer(async () => (Part ??= await load()), []);
    return Part ? html`<${Part} />` : error && html`<p class="notice error">This part did not load. Reload the page.</p>`;
  };
}

const Approvals = lazy(async () => (await import("./approvals.js")).Approvals);

const TABS = [
  { id: "network", label: "Network", Panel: Network, edits: true },
  { id: "filesystem", label: "Filesystem", Panel: lazy(async () => (await import("./filesystem.js")).Filesystem), edits: true },
  { id: "process", label: "Process", Panel: lazy(async () => (await import("./process.js")).Process), edits: true },
  { id: "secrets", label: "Secrets", Panel: lazy(async () => (await import("./secrets.js")).Secrets), edits: true },
  { id: "activity", label: "Activity", Panel: lazy(async () => (await import("./activity.js")).Activity), edits: false },
  { id: "history", label: "History", Panel: lazy(async () => (await import("./history.js")).History), edits: false },
];

/** @param {{selected: typeof TABS[number]}} props */
function Tabs({ selected }) {
  const faulty = marksOf(useDraft().draft).filter(({ warning }) => !warning).map(({ key }) => tabOf(key));
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const at = TABS.findIndex(({ id }) => id === (view.get().tab || selected.id));
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined || event.altKey ? undefined : TABS.at(to);
    if (!tab) return;
    event.preventDefault();
    view.set({ tab: tab.id });
    document.getElementById(`tab-${tab.id}`)?.focus();
  }
  return html`
    <div class="tabs page" role="tablist" aria-label="Parts of the policy" onKeyDown=${onKeyDown}>
      ${TABS.map((tab) => html`
        <button role="tab" id="tab-${tab.id}" aria-controls="panel" aria-selected=${tab === selected}
          tabindex=${tab === selected ? 0 : -1} onClick=${() => view.set({ tab: tab.id })}>
          ${tab.label}${faulty.includes(tab.id) && html`<span class="dot" role="img" aria-label="has a mistake" />`}
        </button>`)}
    </div>`;
}

function Editor() {
  const { profile, draft, dirty, failure } = useDraft();
  const { tab } = view.use();
  const selected = TABS.find(({ id }) => id === tab) ?? TABS[0];
  useEffect(() => history.replaceState(null, "", `#${selected.id}`), [selected]);
  useEffect(() => {
    document.title = `${dirty ? "• " : ""}${profile.name} · stashbase`;
  }, [dirty, profile.name]);
  useEffect(() => {
    const hold = (/** @type {Event} */ event) => dirty && event.preventDefault();
    addEventListener("beforeunload", hold);
    return () => removeEventListener("beforeunload", hold);
  }, [dirty]);

  const gate = !draft.outline ? Unreadable : !profile.trust.passes ? Untrusted : undefined;
  const Panel = (selected.edits && gate) || selected.Panel;
  const choices = profile.choices.map(({ id, name, source }) => [id, `${name} (${source})`]);
  return html`
    <header class="top">
      <div class="page row">
        <h1 class="row"><${Icon} name="shield" />stashbase</h1>
        <${Menu} aria-label="Profile" value=${profile.id} options=${choices} onText=${open} disabled=${dirty}
          title=${dirty ? "Save or discard your changes first" : undefined} />
        <code class="muted file">${profile.file}</code>
      </div>
      <${Tabs} selected=${selected} />
    </header>
    <main class="page stack">
      ${failure && html`<p class="notice error" role="alert">${failure}</p>`}
      <${Approvals} />
      <${ConflictNotice} /><${UnseenText} />
      <div id="panel" role="tabpanel" tabindex="-1" aria-labelledby="tab-${selected.id}"><${Panel} key=${profile.id} /></div>
    </main>
    <footer><${Toast} />${!gate && html`<${SaveBar} />`}</footer>`;
}

function App() {
  const { profile, failure } = store.use();
  if (profile) return html`<${Editor} />`;
  return failure && html`
    <main class="page">
      <div class="empty"><h1>The editor cannot open</h1><p>${failure}</p></div>
    </main>`;
}

render(html`<${App} />`, document.body);
await begin(firstProfile);
for (;;) {
  await poll();
  await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}
