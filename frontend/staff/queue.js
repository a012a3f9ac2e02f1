/** The suggestions that wait for the applicant, and what the form says is wrong. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Layout } from "../shared/layout.js" */
/** @import { Proposal, View } from "../shared/types.js" */
import { paragraph } from "../account/parts.js";
import { arrange, h, keyed, redraw, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { proposalCard } from "../shared/proposal.js";
import { button, notice } from "../shared/widgets.js";

/** @param {Layout} layout @param {(proposal: Proposal) => Child} [actionsFor] */
export function queuePanel(layout, actionsFor) {
  /** @type {Proposal[]} */
  let queue = [];
  const cards = keyed((id) => {
    const proposal = /** @type {Proposal} */ (queue.find((each) => each.id === id));
    return proposalCard(layout, { named: true, actions: actionsFor?.(proposal) });
  });
  const heading = h("h2", { tabindex: -1 });
  const none = paragraph("staff.queue.none", {}, "muted");
  const list = h("div", {
    class: "stack tight scrolling",
    role: "group",
    "aria-label": t("staff.queue.title"),
  });
  return {
    heading,
    element: h("section", { class: "card stack queue" }, heading, list),
    /** @param {View} view */
    update(view) {
      queue = view.queue.toReversed();
      const drawn = cards(queue.map(({ id }) => id));
      for (const [at, card] of drawn.entries()) card.update(queue[at], view);
      setText(heading, t("staff.queue.title") + (queue.length ? ` (${queue.length})` : ""));
      list.tabIndex = queue.length ? 0 : -1;
      arrange(list, queue.length ? drawn.map((card) => card.element) : none);
    },
  };
}

/** Conflicts and warnings. @param {Layout} layout @param {(path: string) => void} show */
export function warningList(layout, show) {
  const element = h("div", { class: "stack tight" });
  return {
    element,
    /** @param {View} view */
    update(view) {
      const warnings = view.guidance.notices.filter(({ severity }) => severity !== "info");
      const remarks = [...view.conflicts, ...warnings];
      /** @param {string} path */
      const link = (path) => button(layout.label(path, view), () => show(path), "link small");
      redraw(element, remarks, () =>
        remarks.map(({ severity, message, paths }) => {
          const links = paths.filter((path) => view.fields[path]).map(link);
          return notice(
            severity,
            h("p", null, message),
            links.length > 0 && h("div", { class: "cluster" }, links),
          );
        }),
      );
    },
  };
}
