/** The packet's downloads, and what to do with them. */

/** @import { Filing } from "../filing.js" */
import { announce } from "../../shared/announce.js";
import { h } from "../../shared/dom.js";
import { download as saveFile } from "../../shared/download.js";
import { formatMoment } from "../../shared/format.js";
import { t } from "../../shared/messages.js";
import { button, icon, notice } from "../../shared/widgets.js";
import { linked, liveCard, worded } from "./card.js";

/** @param {Filing} filing */
export function packetCard(filing) {
  return liveCard(
    filing,
    "packet",
    ({ finish: { packet, certified, official }, guidance: { nextSteps }, keeping: { saved } }) =>
      packet && certified && { certified, official, nextSteps, saved },
    ({ certified: { name, at, verified }, official, nextSteps, saved }) => [
      notice(
        "success",
        h(
          "p",
          { class: "written" },
          t("finish.packet.certified", { name, date: formatMoment(at) }),
        ),
        !verified && h("p", null, t("finish.packet.unverified")),
      ),
      official === "ready" && download(filing, "official", "button primary"),
      download(filing, "worksheet", official === "ready" ? "button" : "button primary"),
      official === "missing" && notice("info", t("finish.packet.copy")),
      !saved && h("p", { class: "hint" }, t("finish.packet.shared_device")),
      nextSteps.length > 0 && [
        h("h3", null, t("finish.packet.next")),
        h(
          "ol",
          { class: "stack tight" },
          nextSteps.map((step) => h("li", null, linked(filing.view, step))),
        ),
      ],
    ],
  );
}

/** Fetched and not linked, so that a refusal is told in words. @param {Filing} filing @param {string} kind @param {string} look */
function download(filing, kind, look) {
  const id = `download-${kind}`;
  const save = async () => {
    start.ariaDisabled = "true";
    await filing.attempt(async () => {
      await saveFile(`${filing.url}/packet/${kind}.pdf`);
      announce(t("finish.packet.downloaded"));
    });
    start.ariaDisabled = null;
  };
  const attributes = { id, "aria-describedby": `${id}-hint` };
  const start = button([icon("download"), t(`finish.packet.${kind}`)], save, look, attributes);
  const hint = h(
    "p",
    { class: "hint", id: `${id}-hint` },
    t(worded(filing, `finish.packet.${kind}.hint`)),
  );
  return h("div", { class: "stack tight" }, h("div", null, start), hint);
}
