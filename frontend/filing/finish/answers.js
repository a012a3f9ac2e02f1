/** Every committed answer, as the signer reads it. */

/** @import { Section } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { answerLines } from "../../shared/answers.js";
import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { button } from "../../shared/widgets.js";
import { liveCard } from "./card.js";

/** @param {Filing} filing */
export function answersCard(filing) {
  /** @param {Section} section */
  const draw = (section) => {
    const lines = answerLines(filing.layout, section, filing.view);
    const id = `answers-${section.id}`;
    const go = () => filing.showStep(`section-${section.id}`);
    const change = button(t("finish.answers.change"), go, "link", {
      id: `${id}-change`,
      "aria-describedby": id,
    });
    const top = h(
      "div",
      { class: "cluster spread" },
      h("h3", { id, lang: filing.layout.lang }, section.title),
      change,
    );
    return lines.length > 0 && h("div", { class: "stack tight" }, top, h("dl", null, lines));
  };
  return liveCard(
    filing,
    "answers",
    ({ committed, fields }) => Object.keys(committed).length > 0 && [committed, fields],
    () => filing.layout.form.sections.map(draw),
  );
}
