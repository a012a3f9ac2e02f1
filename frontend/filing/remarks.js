/** What the form says about answers taken together: conflicts, warnings and advice. */

/** @import { Severity, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";

/** @typedef {{severity: Severity, message: string, paths: string[]}} Remark */

/** @param {View} view @returns {Remark[]} */
export function remarksOf(view) {
  return [...view.conflicts, ...view.guidance.notices];
}

/**
 * Each remark goes under the last of the shown questions that it is about.
 * @param {Filing} filing @param {string[]} shown paths, in order
 */
export function placeRemarks({ view, touched }, shown) {
  /** @type {Map<string, Remark[]>} */
  const placed = new Map();
  for (const remark of remarksOf(view)) {
    const { paths } = remark;
    const place = shown.findLast((path) => paths.includes(path));
    const begun = paths.some((path) => path in view.pending || touched.has(path));
    if (place && begun) placed.set(place, [...(placed.get(place) ?? []), remark]);
  }
  return placed;
}

/** @param {Filing} filing @param {string} id */
export function remarkList(filing, id) {
  const element = h("div", { class: "remarks", id, role: "alert" });
  /** @param {string} path */
  const link = (path) =>
    button(
      t("page.see", { label: filing.layout.label(path, filing.view) }),
      () => filing.showQuestion(path),
      "link small",
    );
  return {
    element,
    /** @type {Remark[]} */
    shown: [],
    /** @param {Remark[]} remarks @param {string} [here] the question that needs no link */
    update(remarks, here) {
      this.shown = remarks;
      redraw(element, this.shown, () =>
        this.shown.map(({ severity, message, paths }) => {
          const { lang } = filing.layout;
          const others = paths.filter((path) => path !== here && filing.view.fields[path]);
          return notice(
            severity,
            h("p", { lang }, message),
            severity !== "info" && others.map(link),
          );
        }),
      );
    },
  };
}
