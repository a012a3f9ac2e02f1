/** Changes to answers, as words. */

/** @import { Layout } from "./layout.js" */
/** @import { Change, Proposal, View } from "./types.js" */
import { h } from "./dom.js";
import { t } from "./messages.js";
import { icon } from "./widgets.js";

/** @param {Layout} layout @param {string} path @param {unknown} value */
export function answerText(layout, path, value) {
  const words = layout.format(path, value);
  const lang = words && layout.options(layout.item(path)).length ? layout.lang : undefined;
  return h("bdi", { class: words ? "written" : "muted", lang }, words || t("common.no_answer"));
}

/** "Family name: old → new". @param {Layout} layout @param {Change} change */
export function beforeAndAfter(layout, { path, label, before, value }) {
  const becomes = h("span", { class: "visually-hidden" }, t("common.becomes"));
  return h(
    "p",
    { class: "change" },
    h("span", { class: "muted small", lang: layout.lang }, label ?? layout.label(path)),
    h(
      "span",
      null,
      before != null && [answerText(layout, path, before), " ", icon("next"), becomes, " "],
      h("strong", null, answerText(layout, path, value)),
    ),
  );
}

/** Nobody accepts a value that they have not seen.
 * @param {{layout: Layout, view: View}} filing @param {string[]} ids */
export function proposalList({ layout, view }, ids) {
  return view.queue
    .filter(({ id }) => ids.includes(id))
    .flatMap(changesOf)
    .map((change) => beforeAndAfter(layout, change));
}

/** @param {Proposal} proposal @returns {Change[]} */
export function changesOf({ kind, path, before, value, changes }) {
  return changes ?? [kind === "answer" ? { path, before, value } : { path, before: true, value }];
}
