/** The last step: from what is left to do, through certifying, to the packet. */

/** @import { Filing } from "../filing.js" */
/** @import { Step } from "../steps.js" */
import { h, loadStyles } from "../../shared/dom.js";
import { loadMessages, t } from "../../shared/messages.js";
import { answersCard } from "./answers.js";
import { worded } from "./card.js";
import { certifyCard, requestCard } from "./certify.js";
import { checklist } from "./checklist.js";
import { feeCard, windowCard } from "./guidance.js";
import { headlinesCard } from "./headlines.js";
import { packetCard } from "./packet.js";
import { precheckCard } from "./precheck.js";
import { spellingsCard } from "./spellings.js";

/** @param {Filing} filing @returns {Promise<Step>} */
export async function finishStep(filing) {
  await Promise.all([loadMessages("finish"), loadStyles("/static/styles/finish.css")]);
  const element = h(
    "div",
    { class: "stack", id: "finish-step" },
    [packetCard, headlinesCard, precheckCard, windowCard, feeCard, checklist].map((card) =>
      card(filing),
    ),
    filing.slot("finish"),
    [spellingsCard, requestCard, answersCard, certifyCard].map((card) => card(filing)),
  );
  return {
    title: t("page.finish"),
    description: t(worded(filing, "finish.lead")),
    element,
    lasting: true,
  };
}
