/** Small pieces that every page uses. Their looks are in styles/widgets.css. */

/** @import { Attributes, Child } from "./dom.js" */
import { h, setAttributes, uniqueId } from "./dom.js";
import { t } from "./messages.js";

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const ICONS = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  next: "M5 12h14m-6-6 6 6-6 6",
  back: "M19 12H5m6-6-6 6 6 6",
  down: "m6 9 6 6 6-6",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  menu: "M4 7h16M4 12h16M4 17h16",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  exit: "M10 4H5v16h5m5-12 4 4-4 4m4-4H9",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  comment: "M4 5h16v11h-9l-4 4v-4H4z",
  spark: "m12 3 2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
  clock: `${RING}M12 7v5l3 2`,
  info: `${RING}M12 11v5m0-8v.01`,
  success: `${RING}m5 .5 3 3 5-6`,
  error: `${RING}M12 7.5v5m0 3.5v.01`,
  warning: "M12 4 2.5 20h19zm0 6v4m0 3v.01",
};
const SVG = "http://www.w3.org/2000/svg";

/** @typedef {keyof typeof ICONS} IconName */
/** @typedef {"info" | "success" | "warning" | "error" | "waiting" | "neutral"} Tone */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  setAttributes(svg, { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * A button that ignores presses while its action is still running.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [look] classes: "button" with primary, danger, quiet or small; or "link"
 * @param {Attributes} [attributes]
 */
export function button(label, action, look = "button", attributes = {}) {
  const element = h("button", { type: "button", class: look, ...attributes }, label);
  let running = false;
  element.addEventListener("click", async () => {
    if (running || element.ariaDisabled === "true") return;
    running = true;
    try {
      await action();
    } finally {
      running = false;
    }
  });
  return element;
}

/** @param {Tone} tone @param {Child[]} children */
export function notice(tone, ...children) {
  const sign = icon(tone === "waiting" ? "spark" : tone === "neutral" ? "info" : tone);
  return h("div", { class: `notice ${tone}` }, sign, h("div", { class: "stack tight" }, children));
}

/** @param {Tone} tone @param {Child} label */
export function tag(tone, label) {
  return h("span", { class: `tag ${tone}` }, label);
}

/** @param {string} label @param {HTMLElement} input @param {string} [hint] */
export function labelled(label, input, hint) {
  input.id ||= uniqueId();
  const hintId = `${input.id}-hint`;
  if (hint) input.setAttribute("aria-describedby", hintId);
  return h(
    "div",
    { class: "stack tight" },
    h("label", { class: "label", for: input.id }, label),
    hint && h("p", { class: "hint", id: hintId }, hint),
    input,
  );
}

/** The browser must not remember, restore or send away what is typed on a shared computer. */
export const PRIVATE = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @param {Attributes} [attributes] */
export function textInput(attributes) {
  return h("input", { class: "input", type: "text", dir: "auto", ...PRIVATE, ...attributes });
}

/** A link from a form's data. Anything but a web address is shown as plain words.
 * @param {string | undefined} url @param {string} label */
export function outsideLink(url, label) {
  if (!/^https?:\/\//i.test(url ?? "")) return h("span", null, label);
  const warning = h("span", { class: "visually-hidden" }, ` ${t("common.new_tab")}`);
  return h("a", { href: url, target: "_blank", rel: "noreferrer" }, label, warning);
}
