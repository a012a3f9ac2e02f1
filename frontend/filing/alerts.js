/** The form's own alerts, which must reach the person whichever step they are on. */

/** @import { Filing } from "./filing.js" */
/** @import { Steps } from "./steps.js" */
import { h, redraw } from "../shared/dom.js";
import { notice } from "../shared/widgets.js";

/** A section shows its own alerts in place; these are the rest.
 * @param {Filing} filing @param {Steps} steps */
export function alerts(filing, steps) {
  const { layout } = filing;
  const element = h("div", { class: "stack tight", role: "alert" });
  /** @type {string[]} */
  let known = [];
  filing.watch((view) => {
    const raised = Object.keys(view.fields).filter((path) => layout.item(path)?.alert);
    const elsewhere = raised.filter((path) => steps.name !== `section-${layout.section(path)?.id}`);
    const draw = (/** @type {string} */ path) =>
      h(
        "div",
        { "data-path": path },
        notice("error", h("p", { lang: layout.lang }, layout.label(path, view))),
      );
    redraw(element, elsewhere, () => elsewhere.map(draw));
    const fresh = raised.find((path) => !known.includes(path));
    known = raised;
    if (!fresh) return;
    requestAnimationFrame(() =>
      document
        .querySelector(`[data-path="${CSS.escape(fresh)}"]`)
        ?.scrollIntoView({ block: "center" }),
    );
  });
  return element;
}
