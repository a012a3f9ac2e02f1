import type { Value } from "../shared/types.js";

/** Blank filings, and what the scripts know about their applicant. */
export interface Run {
  filings: string[];
  name: string;
  about: string;
  caseworker: string;
  steps: { say: string; tool: string; input: Record<string, Value> }[];
  facts: { key: string; path: string; value: Value }[];
  mistake: Record<string, Value>;
}

/** One line of an accessibility snapshot. */
export interface Seen {
  role: string;
  name: string;
  /** Only what can be clicked or typed in has one. */
  ref?: string;
  states: string[];
  value?: string;
  /** The name of the group that it is in. */
  group?: string;
}

/** A click, or with `text` an entry in a box or a list. */
export interface Action {
  ref: string;
  text?: string;
}

/** An answer as a person would give it, and the question that it answers. */
export interface Fact {
  question: string;
  answer: string;
  date?: { month: string; day: string; year: string };
}

/** One step of an agent, for the log. */
export interface Entry {
  title: string;
  sent: string;
  read: string;
  refusal?: string;
}

export type Ending = "finished" | "stuck" | "denied";
