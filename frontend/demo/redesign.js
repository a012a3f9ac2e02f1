/** A redesign of the applicant's page, as a team might ship one: the same questions, with other
 * markup, other words on the buttons and a banner. */

/** @import { Filing } from "../filing/filing.js" */
import { h, loadStyles, setAttributes } from "../shared/dom.js";
import { loadMessages, t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";

const REWORDED = ["continue", "back", "help", "menu", "sections", "accept", "reject"];

/** @param {Filing} filing */
export async function redesign(filing) {
  await Promise.all([loadMessages("demo"), loadStyles("/static/demo/redesign.css")]);
  const words = new Map(REWORDED.map((key) => [t(`page.${key}`), t(`demo.redesign.${key}`)]));
  const rework = () => {
    for (const each of document.querySelectorAll("button, button > span")) reword(each, words);
    for (const each of document.querySelectorAll("[role=radiogroup]")) makeChips(each);
    for (const each of document.querySelectorAll(".chips")) each.ariaRequired = null;
    for (const chip of document.querySelectorAll(".chip")) {
      const pressed = Boolean(chip.previousElementSibling?.querySelector(":checked"));
      setAttributes(chip, { "aria-pressed": String(pressed) });
    }
  };
  new MutationObserver(rework).observe(document.body, { childList: true, subtree: true });
  filing.watch(() => queueMicrotask(rework));
  document.querySelector("main")?.before(banner());
}

/** @param {Element} element @param {Map<string, string>} words */
function reword(element, words) {
  for (const node of element.childNodes) {
    if (node instanceof Text) node.data = words.get(node.data) ?? node.data;
  }
}

/** Radio buttons become a row of toggle buttons. @param {Element} group */
function makeChips(group) {
  setAttributes(group, { role: "group", class: "control chips" });
  for (const option of group.querySelectorAll("label")) {
    option.hidden = true;
    option.after(button(option.textContent, () => option.control?.click(), "chip"));
  }
}

function banner() {
  const more = h("p", { hidden: true }, t("demo.redesign.banner.more"));
  const readOn = () => {
    more.hidden = false;
  };
  /** @type {HTMLElement} */
  const element = h(
    "aside",
    { class: "launch", "aria-label": t("demo.redesign.banner.name") },
    h("div", null, h("p", { class: "label" }, t("demo.redesign.banner")), more),
    button(t("demo.redesign.banner.read"), readOn, "button small"),
    button(t("demo.redesign.banner.close"), () => element.remove(), "button small"),
  );
  return element;
}
