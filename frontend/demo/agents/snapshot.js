/** The snapshot agent's eyes and hands: a page's accessibility tree, and clicking and typing. */

/** @import { Action, Seen } from "../types.js" */

/** @type {Record<string, string>} */
const ROLES = {
  A: "link",
  BUTTON: "button",
  SUMMARY: "button",
  SELECT: "combobox",
  TEXTAREA: "textbox",
  INPUT: "textbox",
  FIELDSET: "group",
  DIALOG: "dialog",
  H1: "title",
  H2: "heading",
  H3: "heading",
  H4: "heading",
};
const CONTROLS = ["link", "button", "combobox", "textbox", "radio", "checkbox"];
const GROUPS = ["group", "radiogroup", "dialog"];
// What is announced comes and goes with time, and repeats what is on the page.
const UNSEEN = "[aria-hidden=true], [aria-live], script, noscript, iframe";
const STRUCTURE = "a, button, input, select, textarea, summary, label, p, div, li, h1, h2, h3, h4";
const STATES = {
  checked: ":checked",
  pressed: "[aria-pressed=true]",
  toggle: "[aria-pressed=false]",
  invalid: "[aria-invalid=true]",
  disabled: ":disabled, [aria-disabled=true]",
};

export class Snapshots {
  /** @type {Element[]} */
  #referred = [];
  #document;

  /** @param {Document} page */
  constructor(page) {
    this.#document = page;
  }

  /** @returns {Seen[]} */
  take() {
    return [...this.#walk(this.#document.body, undefined)];
  }

  /** Gives the element acted on. @param {Action} action */
  perform({ ref, text }) {
    const element = /** @type {HTMLInputElement} */ (this.#referred[Number(ref.slice(1))]);
    if (text === undefined) element.click();
    else {
      // As with a keyboard, a list is given the words of an option and never has to be read.
      const options = [...element.querySelectorAll("option")];
      element.value = options.length ? (options.find((o) => o.text === text)?.value ?? "") : text;
      for (const type of ["input", "change", "focusout"])
        element.dispatchEvent(new Event(type, { bubbles: true }));
    }
    return element;
  }

  /** @param {Element} element @param {string | undefined} group @returns {Generator<Seen>} */
  *#walk(element, group) {
    if (element.matches(UNSEEN) || !element.checkVisibility()) return;
    const role = roleOf(element);
    if (CONTROLS.includes(role)) return yield this.#control(element, role, group);
    if (role === "title" || role === "heading") return yield said(role, element.textContent);
    let within = group;
    if (GROUPS.includes(role)) {
      within = nameOf(element);
      yield { role, name: within, states: statesOf(element) };
    }
    // A label is heard as the name of its control.
    const isName = element.matches("label, [id$='-label']");
    if (!isName && !element.querySelector(STRUCTURE)) {
      // biome-ignore lint/performance/useDomNodeTextContent: hidden words must stay unseen
      const words = /** @type {HTMLElement} */ (element).innerText;
      if (words?.trim()) yield said("text", words);
      return;
    }
    for (const child of element.childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE) {
        const inner = /** @type {Element} */ (child);
        if (!isName || roleOf(inner)) yield* this.#walk(inner, within);
      } else if (!isName && child.textContent?.trim()) yield said("text", child.textContent);
    }
  }

  /** @param {Element} element @param {string} role @param {string | undefined} group */
  #control(element, role, group) {
    if (!this.#referred.includes(element)) this.#referred.push(element);
    const ref = `e${this.#referred.indexOf(element)}`;
    const typed = role === "textbox" ? /** @type {HTMLInputElement} */ (element).value : undefined;
    const value = element.querySelector("option:checked")?.textContent ?? typed;
    return { role, name: nameOf(element), ref, states: statesOf(element), value, group };
  }
}

/** @param {Seen} seen */
export function lineFor({ role, name, states, ref, value }) {
  const marks = [...states, ref].filter(Boolean).join(" ");
  return `${role} "${name}"${marks && ` [${marks}]`}${value ? `: ${value}` : ""}`;
}

/** @param {string} role @param {string | null} words @returns {Seen} */
function said(role, words) {
  return { role, name: tidy(words), states: [] };
}

/** @param {Element} element */
function roleOf(element) {
  const type = element.getAttribute("type") ?? "";
  return element.role ?? (CONTROLS.includes(type) ? type : (ROLES[element.tagName] ?? ""));
}

/** @param {Element} element */
function nameOf(element) {
  const [label] =
    element.ariaLabelledByElements ?? /** @type {HTMLInputElement} */ (element).labels ?? [];
  // A label may hold its own control, whose options are no part of the name.
  const parts = [...(label ?? element).childNodes].filter((node) => node !== element);
  return tidy(element.ariaLabel ?? parts.map((node) => node.textContent).join(" "));
}

/** @param {Element} element */
function statesOf(element) {
  return Object.entries(STATES).flatMap(([state, test]) => (element.matches(test) ? state : []));
}

/** @param {string | null} words */
function tidy(words) {
  return (words ?? "").replace(/\s+/g, " ").trim();
}
