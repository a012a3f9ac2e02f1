/** What the server sends to auditors. */

import type { Layout } from "../shared/layout.js";
import type { Author, Change, HistoryEntry, Spelling, Value, View } from "../shared/types.js";

export interface Actor extends Author {
  key: string;
  device: string;
  deviceLabel: string | null;
  way: string | null;
  admittedBy: string | null;
}

export interface Entry extends HistoryEntry {
  by: Actor;
  proposedBy?: Actor[];
  about?: { path: string; label: string | null };
}

export interface Overview {
  id: string;
  name: string;
  title: string;
  seq: number;
  startedAt: string;
  latestAt: string;
  actors: (Author & { key: string; count: number })[];
  kinds: Record<string, number>;
  fields: string[];
  fingerprint: string;
}

export interface Offered {
  name: string;
  title: string;
  description: string;
}

export interface Point {
  event: Entry;
  head: string;
  view: View;
  tools: Offered[];
}

export interface Comparison {
  from: Entry;
  to: Entry;
  versions: [string, string];
  answers: (Change & { hidden: boolean })[];
  queue: Record<"added" | "removed", { path: string; value: Value; by: Author }[]>;
  tools: Record<"added" | "removed", Offered[]>;
}

export interface Step {
  path: string;
  seq: number;
  at: string;
  type: string;
  value: Value;
  replaced: Value;
  by: Actor;
  proposed: { seq: number; at: string; by: Actor } | null;
  undoes: number | null;
}

export interface Certification {
  seq: number;
  at: string;
  by: Actor;
  signer: string;
  method: string;
  verified: boolean;
  predatesAgent: boolean | null;
  acknowledgedWindow: string | null;
  version: string;
  digest: string;
  matches: boolean;
  spellings: Spelling[];
  packets: number;
  ended: Entry | null;
}

/** The filing under audit, as the parts of its page share it. */
export interface Audit {
  overview: Overview;
  /** The latest version's. */
  layout: Layout;
  /** The event that the slider is on. */
  readonly seq: number;
  ask(path: string, query?: Record<string, string | number>): Promise<Value>;
  layoutAt(seq: number): Promise<Layout>;
  /** Show the form as it was just after this event. */
  goTo(seq: number): void;
  showEventsOn(path: string): void;
}

/** A part of the page. `open` runs each time that it is shown. */
export interface Pane {
  element: HTMLElement;
  open?(): Promise<unknown>;
}
