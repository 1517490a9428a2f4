// The editor's JSON API.
//
// The page opens as http://127.0.0.1:PORT/#token=TOKEN. It moves the token to sessionStorage and
// calls each route as `POST api/NAME`, with `Authorization: Bearer TOKEN` and a JSON object as its
// body. Any status but 200 comes with a Failure. Static files need no token.
//
// The server keeps no draft. The page holds the text, and the fingerprint that it started from.
// In every text, a stand-in takes the place of a URL's password or a pasted key, and a save puts
// the original back. Any string may come from an agent or a repository: show it as text.
//
// The content security policy allows this origin's scripts, style sheets and images alone: no
// inline script, no <style>, no style attribute in markup (element.style works), no innerHTML.

export interface Routes {
  profile: Route<Target, Profile>;
  /** Cheap: poll it to notice hand edits, runs and held requests. */
  status: Route<Target, Status>;
  /** Without edits, it only checks the text. */
  edit: Route<Target & { text: string; edits?: Edit[] }, Draft>;
  /** With a denial comes `allowing`: the text with the suggestion carried out, if it can be. */
  try: Route<Target & { text: string; request: Sample }, Answer & { allowing: string | null }>;
  diff: Route<Target & { before: string; after: string }, Diff>;
  save: Route<Target & Saving & { text: string }, Saved>;
  /** Trusts the file, once the user has seen `trust.review`. */
  trust: Route<Target & { fingerprint: string }, Saved>;

  presets: Route<object, { presets: Preset[] }>;
  /** Saves nothing: to apply the preset, take `draft`. With `secret`, it goes to that secret. */
  "presets/preview": Route<
    Target & { text: string; name: string; secret?: string },
    { draft: Draft; diff: Diff }
  >;

  /** Newest first. */
  revisions: Route<Target, { revisions: Revision[] }>;
  /** Each side is a revision's number, 0 for an empty profile, or null for the file as it is. */
  "revisions/compare": Route<Target & { before: number | null; after: number | null }, Diff>;
  "revisions/restore": Route<Target & Saving & { number: number }, Saved>;

  activity: Route<ActivityQuery, Activity>;
  explain: Route<{ id: string }, Explained>;
  /** Changes nothing. `id` is an event's or a held request's. The scope is "profile" by default. */
  "allow/preview": Route<{ id: string; scope?: Scope }, Proposal>;
  /** `fingerprint` is the Proposal's. It fails with 409 if the proposal is another by now. */
  allow: Route<{ id: string; scope?: Scope; fingerprint: string }, { reloaded: Reloaded[] }>;
  approve: Route<
    { id: string; answer: "once" | "run" | "always" | "deny" },
    { reloaded: Reloaded[] }
  >;
  revoke: Route<{ session: string }, object>;
  /**
   * Saves nothing: to accept, `save` the draft's text. Without `text` it starts from the file, and
   * without `sessions` from this folder's latest run. Only `secrets` may get new destinations.
   * `tighten` replaces the grants of whole hosts by what was used of them.
   */
  learn: Route<
    Target & { text?: string; sessions?: string[]; secrets?: string[]; tighten?: boolean },
    Learned
  >;
}

export interface Route<In, Out> {
  request: In;
  response: Out;
}

/** 400: a bad request or edit. 401: the token. 409: things have changed. 422: it cannot be done. */
export interface Failure {
  error: string;
}

// Profiles

/** `profile` is a Choice's id. Without it: the profile that the command line chose. */
export interface Target {
  profile?: string;
}

export type Source = "directory" | "global" | "built-in" | "file";

export interface Choice {
  id: string;
  name: string;
  source: Source;
  /** Where a save goes, for display. For a built-in, the user's copy that a save would make. */
  file: string;
}

export interface Profile extends Choice, Draft {
  /** False for a built-in and for a new profile: the first save makes the file. */
  exists: boolean;
  /** Of the file's text; empty if there is no file. */
  fingerprint: string;
  trust: {
    state: "trusted" | "own" | "untrusted" | "changed" | "changed_in_run";
    /** If false, no run takes the profile until the user trusts it. */
    passes: boolean;
    /** Why, and what changed, as lines of text. Empty if it passes. */
    review: string;
  };
  /** All that can be opened, this one too. */
  choices: Choice[];
}

export interface Draft {
  text: string;
  /** Null if the text is not TOML. */
  outline: Outline | null;
  /** A draft with a problem cannot be saved. */
  problems: Problem[];
  warnings: Warning[];
}

export interface Problem {
  /** Such as "network.github.rules[2].method"; may be empty. */
  key: string;
  line: number;
  column: number;
  message: string;
}

export interface Warning {
  code: string;
  key: string;
  /** 0 if none is known. */
  line: number;
  message: string;
}

export interface Saving {
  /** That of the Profile that the draft began as. */
  fingerprint: string;
  /** The user has accepted the `review` that this very call got before. */
  reviewed?: boolean;
}

export type Saved =
  | { outcome: "saved"; profile: Profile; reloaded: Reloaded[] }
  /** Nothing was written. `profile` is the file as it is now: replay the edits on its text. */
  | { outcome: "conflict"; profile: Profile }
  /** Nothing was written: the file holds what the user has not seen. Show it, and ask. */
  | { outcome: "review"; review: string }
  | { outcome: "invalid"; problems: Problem[] };

/** What a change did to one running agent. */
export interface Reloaded {
  session: string;
  outcome: "applied" | "unchanged" | "refused";
  problem: string;
  needsRestart: string[];
  notes: string[];
}

// Outlines and edits: profiles/edit/outline.h and edit.h have the details.

export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };
export type Path = (string | number)[];

export interface Entry<V = Value> {
  path: Path;
  line: number;
  endLine: number;
  comment: string;
  value: V;
}

export type RuleEntry = Entry<Record<string, Value>>;

export type ListKey =
  | "presets"
  | "egress_hosts"
  | "deny_hosts"
  | "raw_tcp"
  | "filesystem.read_only"
  | "filesystem.read_write"
  | "filesystem.deny_read"
  | "filesystem.deny_write"
  | "process.env_allow";

export interface Secret {
  name: string;
  path: Path;
  line: number;
  comment: string;
  keys: Partial<Record<string, Entry>>;
  rules: RuleEntry[];
}

export interface Outline {
  /** In the order in which they decide. */
  rules: (RuleEntry & { group: string })[];
  groups: { name: string; path: Path; line: number }[];
  lists: Record<ListKey, Entry[]>;
  process: Partial<Record<string, Entry>>;
  secrets: Secret[];
}

export type Edit =
  | { op: "set"; path: Path; value: Value }
  | { op: "remove"; path: Path }
  | { op: "insert"; path: Path; value: Value; before?: Path; comment?: string }
  | { op: "move"; path: Path; before?: Path; to?: Path }
  | { op: "rename"; path: Path; name: string }
  | { op: "comment"; path: Path; comment: string };

// Decisions, as `agent explain --json --verbose` gives them.

export interface Sample {
  /** "https://api.github.com/user?x=1"; the scheme and the path may be left out. */
  url: string;
  method?: string;
  secrets?: string[];
  /** Each as "Name: value". */
  headers?: string[];
  body?: string;
  operation?: string;
  resource?: string;
}

export interface RuleReference {
  key: string;
  file: string;
  line: number;
  text: string;
}

export interface Answer {
  decision: "allow" | "deny" | "ask";
  reason: string;
  message: string;
  rule: RuleReference | null;
  host: string;
  port: number;
  method: string;
  path: string;
  secrets: string[];
  usable_secrets: string[];
  operations: { name: string; resource: string; effect: string }[];
  suggestion: { instruction: string; toml: string }[];
  /** `result` is "matched", "other_host", "other_path" and the like. */
  trace: (RuleReference & { result: string })[];
}

/** What happened. The rest of Answer is there if the request could be tried again. */
export interface Explained extends Partial<Answer> {
  event: AuditEvent;
  profile_changed: boolean;
  now?: Pick<Answer, "decision" | "reason" | "message">;
}

// Differences

export interface Diff {
  /** Empty if no more than blank lines, indentation and line ends differ. */
  hunks: { lines: DiffLine[] }[];
  /** In words, those that widen first. Null if either side is invalid. */
  changes: Change[] | null;
  widens: boolean;
}

export interface DiffLine {
  kind: "same" | "added" | "removed";
  /** A removed line has its number in `before`, any other in `after`. The other is 0. */
  before: number;
  after: number;
  text: string;
}

export interface Change {
  effect: "widens" | "narrows";
  kind: string;
  /** A sentence about the later profile, without its subject or a full stop. */
  message: string;
  example?: {
    method: string;
    host: string;
    port: number;
    path: string;
    secret: string | null;
    before: string;
    after: string;
  };
}

export interface Preset {
  name: string;
  summary: string;
  /** An empty list of methods or paths means any. */
  rules: {
    hosts: string[];
    methods: string[];
    paths: string[];
    credential: "never" | "optional" | "required";
  }[];
}

export interface Revision {
  number: number;
  /** Seconds since 1970, as are all times but an event's. */
  time: number;
  author: string;
  /** How it came about: "editor", "edited by hand", "restore 3" and the like. */
  via: string;
  /** The Profile's own, if this is the file as it is now. */
  fingerprint: string;
}

export interface Learned {
  draft: Draft;
  diff: Diff;
  /** Of the file, for `save`. */
  fingerprint: string;
  /** The runs that were read. */
  sessions: string[];
  /** Sentences on what the user must not overlook. */
  cautions: string[];
  /** Sentences on what was not proposed, and why. */
  notes: string[];
}

// Running agents

export interface Status {
  /** Of the profile's file, as it is now. */
  fingerprint: string;
  runs: Run[];
}

export interface Run {
  session: string;
  profile: string;
  file: string;
  /** Of the text in force. */
  fingerprint: string;
  directory: string;
  program: string;
  started: number;
  contained: boolean;
  revoked: boolean;
  held: Held[];
}

export interface Held {
  id: string;
  method: string;
  host: string;
  port: number;
  path: string;
  secrets: string[];
  operations: string[];
  rule: string;
  expires: number;
}

export type Scope = "profile" | "run";

export interface Proposal {
  request: string;
  file: string;
  /** No hunks: it is allowed already. */
  diff: Diff;
  cautions: string[];
  fingerprint: string;
}

// Activity

/** A line of the audit log: see docs/audit-log.md. */
export interface AuditEvent {
  timestamp: string;
  event_id: string;
  session_id: string;
  profile: string;
  action: string;
  scheme?: string;
  destination_host?: string;
  destination_port?: number;
  method?: string;
  path?: string;
  operations?: string[];
  resources?: string[];
  binding_name?: string;
  rule?: string;
  reason?: string;
  message?: string;
  program?: string;
  response_status?: number;
  duration_ms?: number;
}

/** "allowed" includes requests with a secret. "other": the start of a run and the like. */
export type Outcome = "allowed" | "denied" | "failed" | "other";

/** An event must pass every filter that is given. */
export interface ActivityQuery {
  session?: string;
  host?: string;
  secret?: string;
  /** The last so many seconds. */
  seconds?: number;
  /** This and the rest narrow `events` alone, not the totals or the timeline. */
  outcome?: Outcome;
  /** Only events with a greater `cursor`: what is new since that answer. */
  after?: number;
  /** Only events with a lesser `cursor`: the next page. */
  before?: number;
  /** 100 by default, 1,000 at most. */
  limit?: number;
}

export interface Counts {
  allowed: number;
  denied: number;
  failed: number;
}

export interface Activity {
  /** The latest `limit` that pass, newest first. */
  events: (AuditEvent & { cursor: number; outcome: Outcome })[];
  /** Whether more passed than `limit`. */
  more: boolean;
  /** For the next `after`. */
  cursor: number;
  totals: Counts;
  /** The busiest 50 of each. */
  hosts: (Counts & { name: string })[];
  secrets: (Counts & { name: string })[];
  /** At most 60 buckets of `step` seconds, oldest first. */
  timeline: { start: number; step: number; buckets: Counts[] };
  /** The latest 100 runs in the log, whatever the filters, newest first. */
  sessions: { session: string; profile: string; program: string; started: number }[];
  /** Whether the log has older events than those counted. */
  partial: boolean;
  runs: Run[];
}
