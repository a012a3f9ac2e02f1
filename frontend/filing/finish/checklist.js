/** The papers to send with the form, and which of them the applicant has. */

/** @import { Guidance, View } from "../../shared/types.js" */
/** @import { Tone } from "../../shared/widgets.js" */
/** @import { Filing } from "../filing.js" */
import { h } from "../../shared/dom.js";
import { formatDate } from "../../shared/format.js";
import { t } from "../../shared/messages.js";
import { tag } from "../../shared/widgets.js";
import { liveCard } from "./card.js";

/** @type {Record<string, Tone>} */
const TONES = {
  on_file: "success",
  on_paper: "success",
  expiring: "warning",
  expired: "error",
  missing: "error",
  not_checked: "neutral",
};

/** @param {Filing} filing */
export function checklist(filing) {
  return liveCard(
    filing,
    "checklist",
    ({ guidance, documents }) =>
      guidance.documents.length > 0 && { papers: guidance.documents, documents },
    ({ papers, documents }) => [
      h("p", { class: "hint" }, t("finish.papers.intro")),
      h(
        "ul",
        { class: "plain rows" },
        papers.map((paper) => line(filing, paper, documents[paper.id])),
      ),
    ],
  );
}

/**
 * @param {Filing} filing
 * @param {Guidance["documents"][0]} paper
 * @param {View["documents"][string] | undefined} held
 */
function line(filing, paper, held) {
  const id = `paper-${paper.id}`;
  const box = h("input", {
    id,
    type: "checkbox",
    checked: held?.onPaper,
    autocomplete: "off",
    "aria-describedby": `${id}-name`,
  });
  box.addEventListener("change", async () => {
    const onPaper = box.checked;
    if (!(await filing.run({ type: "mark_on_paper", document: paper.id, onPaper }))) {
      box.checked = !onPaper;
    }
  });
  const serves = held?.status === "expired" && paper.expiredServes;
  const date = held?.expires ? formatDate(held.expires) : "";
  const state = held?.status ?? "not_checked";
  const status = tag(
    serves ? "success" : TONES[state],
    t(`finish.papers.${serves ? "expired_serves" : state}`, { date }),
  );
  const about = [paper.detail, paper.expiredServes && t("finish.papers.may_be_expired")]
    .filter(Boolean)
    .join(" ");
  const checked =
    held &&
    state !== "on_paper" &&
    t("finish.papers.checked_on", { date: formatDate(held.checkedOn) });
  return h(
    "li",
    { class: "stack tight" },
    h("div", { class: "cluster spread" }, h("h3", { id: `${id}-name` }, paper.label), status),
    about && h("p", { class: "hint" }, about),
    checked && h("p", { class: "small muted" }, checked),
    h("label", { class: "option bare" }, box, h("span", null, t("finish.papers.have"))),
  );
}
