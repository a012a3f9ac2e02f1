/** The step that gathers every waiting suggestion, section by section. */

/** @import { Filing } from "./filing.js" */
/** @import { Step } from "./steps.js" */
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon, notice } from "../shared/widgets.js";
import { acceptAll, cardList } from "./cards.js";

/** @param {Filing} filing @returns {Step} */
export function suggestionsStep(filing) {
  const groups = filing.layout.form.sections.map(({ id, title }) => {
    const cards = cardList(filing, true);
    const all = acceptAll(filing);
    const heading = h("h2", { id: `suggestions-${id}` }, title);
    all.element.setAttribute("aria-describedby", heading.id);
    const top = h("div", { class: "cluster spread" }, heading, all.element);
    const element = h("div", { class: "card stack", "data-section": id }, top, cards.element);
    return { id, cards, all, element };
  });
  const none = notice("success", t("page.suggestions.none"));
  const onward = [t("page.continue"), icon("next")];
  return {
    title: t("page.suggestions"),
    description: t("page.suggestions.lead"),
    element: h(
      "div",
      { class: "stack" },
      none,
      groups.map(({ element }) => element),
    ),
    footer: h(
      "div",
      null,
      button(onward, () => filing.showStep(""), "button primary"),
    ),
    update(view) {
      none.hidden = view.queue.length > 0;
      for (const { id, cards, all, element } of groups) {
        const proposals = view.queue.filter(({ section }) => section === id);
        element.hidden = !proposals.length;
        cards.update(proposals, view);
        all.update(proposals);
      }
    },
  };
}
