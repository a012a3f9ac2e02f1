import type { Item, Option, Value } from "../types.js";

export interface ControlOptions {
  item: Item;
  /** The id of the input, and the start of every other id that the control uses. */
  id: string;
  options: Option[];
  /** The language of the options' labels, where that is not the page's. */
  lang?: string;
  /**
   * The person changed the value. A "chosen" value can be saved at once, a "typed" one after a
   * pause, and a "partial" one (half a date, half a syllable) only when they leave.
   */
  onEdit(progress: "chosen" | "typed" | "partial"): void;
}

export interface Control {
  element: HTMLElement;
  /** The inputs that carry `aria-invalid` and `aria-describedby`. */
  inputs: HTMLElement[];
  /** Set when `element` is a group, which is named by `aria-labelledby` and not by a label. */
  grouped?: boolean;
  /** Set when it has a caret, which a new value would disturb. */
  typed?: boolean;
  /** null when empty. */
  read(): Value;
  show(value: Value): void;
}
