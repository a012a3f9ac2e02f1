/** Exactly what was certified, by whom and how. */

/** @import { Audit, Certification, Pane, Point } from "./types.js" */
import { actions, Outcome, paragraph, part } from "../account/parts.js";
import { answerLines } from "../shared/answers.js";
import { beforeAndAfter } from "../shared/changes.js";
import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { notice, tag } from "../shared/widgets.js";
import { eventLink, exactly, factList, where } from "./telling.js";

/** @param {Audit} audit @returns {Pane} */
export function certificationsPane(audit) {
  const element = h("div", { class: "stack" });
  return {
    element,
    async open() {
      /** @type {{certifications: Certification[]}} */
      const { certifications } = await audit.ask("/certifications");
      const shown = certifications.filter(({ seq }) => seq <= audit.overview.seq);
      const none = h("div", { class: "card" }, paragraph("audit.certified.none", {}, "muted"));
      fill(element, shown.length ? shown.map((each) => card(audit, each)) : none);
    },
  };
}

/** @param {Audit} audit @param {Certification} given */
function card(audit, given) {
  const { seq, at, by, signer, method, verified, predatesAgent, acknowledgedWindow, ended } = given;
  const outcome = new Outcome();
  const standing = ended
    ? tag("neutral", t("audit.certified.ended"))
    : tag("success", t("audit.certified.stands"));
  const agent =
    predatesAgent === null ? "no_agent" : predatesAgent ? "before_agent" : "after_agent";
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "cluster" },
      h("h2", null, t("audit.certified.title", { name: signer })),
      standing,
    ),
    notice(
      given.matches ? "success" : "error",
      paragraph(`audit.certified.${given.matches ? "matches" : "differs"}`),
    ),
    factList([
      ["audit.certified.when", [exactly(at), " ", eventLink(audit, seq)]],
      [
        "audit.certified.how",
        [
          t(`audit.method.${method}`),
          " ",
          !verified && tag("warning", t("audit.certified.unverified")),
        ],
      ],
      ["audit.certified.device", where(by)],
      ["audit.certified.agent", method !== "typed_name" && t(`audit.certified.${agent}`)],
      ["audit.certified.window", acknowledgedWindow && t(`audit.window.${acknowledgedWindow}`)],
      ["audit.point.version", given.version],
      ["audit.certified.packets", String(given.packets)],
      [
        "audit.certified.ended_by",
        ended && [ended.summary, " · ", exactly(ended.at), " ", eventLink(audit, ended.seq)],
      ],
      ["audit.certified.digest", h("code", { class: "written" }, given.digest)],
    ]),
    outcome.element,
    actions(outcome.button(t("audit.certified.read"), () => showAnswers(audit, given))),
  );
}

/** @param {Audit} audit @param {Certification} given */
async function showAnswers(audit, { seq, spellings }) {
  /** @type {[Point, Awaited<ReturnType<Audit["layoutAt"]>>]} */
  const [{ view }, layout] = await Promise.all([
    audit.ask("/point", { at: seq }),
    audit.layoutAt(seq),
  ]);
  const sections = layout.form.sections.map((section) => {
    const lines = answerLines(layout, section, view);
    return lines.length > 0 && part(section.title, h("dl", null, lines));
  });
  const printed = spellings.map(({ path, value, printed }) =>
    beforeAndAfter(layout, { path, before: value, value: printed }),
  );
  const body = [sections, printed.length > 0 && part(t("audit.certified.spellings"), printed)];
  openDialog({ title: t("audit.certified.answers", { seq }), body, wide: true });
}
