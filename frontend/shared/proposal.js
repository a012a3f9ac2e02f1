/** The amber card of one suggestion. Whoever shows it adds the buttons that their role has. */

/** @import { Child } from "./dom.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Proposal, View } from "./types.js" */
import { answerText, beforeAndAfter, changesOf, proposalList } from "./changes.js";
import { h, redraw, setAttributes } from "./dom.js";
import { age, formatAuthor } from "./format.js";
import { t } from "./messages.js";
import { icon } from "./widgets.js";

/**
 * @param {Layout} layout
 * @param {{actions?: Child, named?: boolean}} [options] `named`: the card says which question
 *   it is for, because it does not stand under it
 */
export function proposalCard(layout, { actions, named } = {}) {
  const body = h("div", { class: "stack tight" });
  const element = h("div", { class: "proposal", role: "group", tabindex: -1 }, body, actions);
  return {
    element,
    /** @param {Proposal} proposal @param {View} view */
    update(proposal, view) {
      const label = layout.label(proposal.path, view);
      const name = t("common.card.for", { label });
      setAttributes(element, { "aria-label": name, "data-proposal": proposal.id });
      const hidden = proposal.hides.map((path) => view.committed[path]);
      redraw(body, [proposal, hidden, label], () => [
        byline(proposal, view),
        named && h("p", { class: "label", lang: layout.lang }, label),
        substance(layout, proposal),
        consequences(layout, proposal, view),
      ]);
    },
  };
}

/** @param {Proposal} proposal @param {View} view */
function byline({ by, at }, view) {
  const author = formatAuthor(by, view.role);
  const words = h("span", null, t("common.card.by", { author }), " · ", age(at));
  return h("p", { class: "byline" }, icon(by.role === "agent" ? "spark" : "comment"), words);
}

/** @param {Layout} layout @param {Proposal} proposal */
function substance(layout, proposal) {
  const { kind, path, before, value } = proposal;
  if (kind === "remove_row") return h("p", { class: "label" }, t("common.card.remove_row"));
  if (kind === "undo") {
    const changes = changesOf(proposal).map((change) => beforeAndAfter(layout, change));
    return [h("p", { class: "label" }, t("common.card.undo")), changes];
  }
  /** @param {string} side @param {unknown} answer */
  const half = (side, answer) =>
    h(
      "div",
      { class: side },
      h("dt", null, t(`common.card.${side}`)),
      h("dd", null, answerText(layout, path, answer)),
    );
  return h("dl", { class: "before-after" }, half("before", before), half("after", value));
}

/** @param {Layout} layout @param {Proposal} proposal @param {View} view */
function consequences(layout, { kind, needs, hides, dormant }, view) {
  /** @param {string} key @param {Child} list */
  const aside = (key, list) => h("div", { class: "consequence" }, h("p", null, t(key)), list);
  const lost = hides.map((path) =>
    beforeAndAfter(layout, { path, before: null, value: view.committed[path] }),
  );
  return [
    dormant && aside("common.card.dormant", null),
    needs.length > 0 && aside("common.card.needs", proposalList({ layout, view }, needs)),
    lost.length > 0 && aside(`common.card.${kind === "remove_row" ? "removes" : "hides"}`, lost),
  ];
}
