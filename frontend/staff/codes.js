/** A code that a caseworker gives to a client, as a picture, a link and letters to type. */

/** @import { ShownCode } from "../account/types.js" */
import { actions, copyButton, Outcome, paragraph, shownCode } from "../account/parts.js";
import { h } from "../shared/dom.js";
import { formatMoment } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { notice } from "../shared/widgets.js";

/** @param {ShownCode} shown @param {"link" | "code"} way what to offer beside the picture */
export function codeCard({ code, address, link, qr, expiresAt, localOnly }, way) {
  const outcome = new Outcome();
  const inWords =
    way === "link"
      ? h("p", { class: "shown-link", translate: "no" }, link)
      : [paragraph("staff.code.type", { address }), shownCode(code)];
  return [
    localOnly && notice("info", paragraph("staff.code.local_only")),
    h(
      "div",
      { class: "code-card" },
      h("img", { class: "qr", src: qr, alt: t("staff.code.qr") }),
      inWords,
    ),
    paragraph("staff.code.terms", { until: formatMoment(expiresAt) }, "muted"),
    outcome.element,
    way === "link" && actions(copyButton(outcome, () => link, "button primary")),
  ];
}
