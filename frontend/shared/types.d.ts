/** What the server sends. */

// biome-ignore lint/suspicious/noExplicitAny: an answer's shape depends on its question
export type Value = any;
export type Message = { type: string } & Record<string, Value>;
export type Severity = "error" | "warning" | "info";
export type Failure = {
  code: string;
  message: string;
  path?: string;
  retryable?: boolean;
} & Record<string, Value>;
export type Result = { error?: Failure } & Record<string, Value>;

export interface FormSummary {
  id: string;
  title: string;
  description?: string;
  agency?: string;
  edition?: string;
  disclaimer?: string;
  languages: string[];
}

export interface Site {
  organisation: string;
  languages: string[];
  forms: FormSummary[];
  keeping: { temporaryHours: number; savedDays: number; sharedDays: number };
  vaultOrigin: string | null;
}

export interface Option {
  value: Value;
  label: string;
}

export interface Item {
  key: string;
  path: string;
  kind: "field" | "group" | "display";
  label: string;
  hint?: string;
  description?: string;
  dataType?: string;
  options?: Option[];
  optionSet?: string;
  widget?: string;
  currency?: string;
  prefix?: string;
  suffix?: string;
  /** In a brief layout, in place of the help itself. */
  hasHelp?: boolean;
  rule?: string;
  whereToFind?: string;
  example?: Value;
  item?: string;
  humanOnly?: boolean;
  sensitive?: boolean;
  headline?: boolean;
  alert?: boolean;
  calculated?: boolean;
  english?: boolean;
  exclusive?: string;
  inputMode?: string;
  help?: { title: string; uri?: string; description?: string; content?: string }[];
  repeatable?: boolean;
  minRepeat?: number;
  maxRepeat?: number;
  noun?: string;
  children?: Item[];
}

export interface Section {
  id: string;
  title: string;
  description?: string;
  part?: string;
  items: Item[];
}

export interface FormLayout extends FormSummary {
  digest: string;
  version: string;
  language: string;
  unsupported: string[];
  help: Item["help"];
  finder: null | { tool: string; path: string; title: string; description: string };
  optionSets: Record<string, Option[]>;
  sections: Section[];
}

export interface Author {
  role: string;
  name: string;
  channel?: string;
}

export interface Problem {
  code: string;
  severity: Severity;
  message: string;
}

export interface FieldState {
  required?: boolean;
  readonly?: boolean;
  value?: Value;
  rows?: string[];
  problems?: Problem[];
  label?: string;
  hint?: string;
}

export interface Change {
  path: string;
  before: Value;
  value: Value;
  label?: string;
}

export interface Proposal extends Change {
  id: string;
  section: string;
  kind: "answer" | "remove_row" | "undo";
  by: Author;
  at: string;
  needs: string[];
  hides: string[];
  dormant: boolean;
  changes?: Change[];
}

export interface SectionState {
  id: string;
  state: "open" | "complete" | "locked" | "not_applicable";
  why: string | null;
  answered: number;
  total: number;
  waiting: number;
}

export interface Source {
  title: string;
  url: string;
}

export interface FilingWindow {
  state: "not_yet" | "open" | "closed" | "unknown" | "none";
  opens: string | null;
  closes: string | null;
  binding: boolean;
  recommendedBy: string | null;
  daysLeft: number | null;
  summary: string;
  missing: string[];
  marks: { date: string; label: string }[];
  notes: string[];
  source: Source | null;
}

export interface Fee {
  paper: Value;
  online: Value;
  certain: boolean;
  lines: { label: string; paper: Value; online: Value; waivable: boolean }[];
  waiver: string | null;
  missing: string[];
  notes: string[];
  source: Source | null;
}

export interface Notice {
  id: string;
  severity: Severity;
  message: string;
  paths: string[];
}

export interface Guidance {
  asOf: string | null;
  stale: boolean;
  window: FilingWindow | null;
  fee: Fee | null;
  documents: { id: string; kind: string; label: string; detail: string; expiredServes: boolean }[];
  notices: Notice[];
  nextSteps: string[];
}

export interface Spelling {
  path: string;
  value: string;
  printed: string;
  approved: boolean;
}

export interface Finish {
  ready: boolean;
  blockers: { code: string; message: string; section?: string; path?: string }[];
  digest: string | null;
  spellings: Spelling[];
  acknowledgeWindow: boolean;
  request: null | { id: number; note: string; by: Author; at: string };
  certified: null | { at: string; name: string; method: string; verified: boolean };
  packet: boolean;
  official: "ready" | "missing" | "none";
}

export interface Comment {
  id: number;
  path: string;
  text: string;
  by: Author;
  at: string;
}

export interface View {
  id: string;
  seq: number;
  role: string;
  today: string;
  language: string;
  outdated: boolean;
  vaultKey?: string;
  form: { id: string; digest: string; version: string };
  committed: Record<string, Value>;
  pending: Record<string, Value>;
  held: Record<string, Value>;
  fields: Record<string, FieldState>;
  queue: Proposal[];
  sections: SectionState[];
  conflicts: (Problem & { paths: string[] })[];
  undo: null | { target: number; changes: Change[]; by: Author };
  guidance: Guidance;
  documents: Record<
    string,
    { status: string; checkedOn: string; expires: string | null; onPaper: boolean }
  >;
  finish: Finish;
  keeping: { saved: boolean; shared: boolean; asked: boolean; expiresAt: string };
  comments: Comment[];
  profile?: { fillable: number; learnable: boolean; request: ProfileRequest | null };
}

export interface ProfileRequest {
  id: number;
  kind: "profile.apply" | "profile.learn";
  by: Author;
  entries?: { path: string; value: Value }[];
}

export interface HistoryEntry {
  seq: number;
  at: string;
  type: string;
  summary: string;
  by: Author;
  proposedBy?: Author[];
  changes: Change[];
  reason?: string;
  /** The question that a comment is on. */
  commentOn?: string;
  undoable: boolean;
}

export interface Tool {
  name: string;
  title: string;
  description: string;
  inputSchema: Value;
  annotations: Record<string, boolean>;
}
