/** One list of everything that could get the filing rejected. */

/** @import { Severity, View } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { focusAtTop, h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { button, icon, notice } from "../../shared/widgets.js";
import { remarksOf } from "../remarks.js";
import { linked, liveCard, worded } from "./card.js";

/** @typedef {{severity: Severity, message: string, path?: string, section?: string, card?: string, step?: string}} Point */

/** @type {Record<string, Partial<Point>>} */
const PLACES = { WAITING: { step: "suggestions" }, SPELLING: { card: "spellings" } };
const ORDER = ["error", "warning", "info"];

/** @param {Filing} filing */
export function precheckCard(filing) {
  /** @param {Point} point */
  const go = ({ card, step, path, section }) => {
    if (card) focusAtTop(card);
    else if (step) filing.showStep(step);
    else if (path) filing.showQuestion(path);
    else if (section) filing.showSection(section);
  };
  /** @param {Point} point @param {number} index */
  const line = (point, index) => {
    const id = `point-${index}`;
    const label = t(point.severity === "error" ? "finish.precheck.fix" : "finish.precheck.see");
    const attributes = { id: `${id}-go`, "aria-describedby": id };
    const kind = h(
      "span",
      { class: "visually-hidden" },
      t(`finish.precheck.${point.severity}`),
      " ",
    );
    return h(
      "li",
      { class: `point ${point.severity}` },
      icon(point.severity),
      h("p", { id }, kind, linked(filing.view, point.message)),
      (point.card || point.step || point.path || point.section) &&
        button(label, () => go(point), "button small", attributes),
    );
  };
  return liveCard(
    filing,
    "precheck",
    (view) => ({ ready: view.finish.ready, points: [...unsaved(filing), ...pointsOf(view)] }),
    ({ ready, points }) => [
      ready && notice("success", t("finish.precheck.ready")),
      points.length > 0 && h("ul", { class: "plain rows" }, points.map(line)),
    ],
    worded(filing, "finish.precheck.title"),
  );
}

/** @param {Filing} filing @returns {Point[]} */
function unsaved({ drafts, layout }) {
  return [...drafts]
    .filter(([, { error }]) => error)
    .map(([path]) => ({
      severity: "error",
      message: t("finish.precheck.unsaved", { label: layout.label(path) }),
      path,
    }));
}

/** @param {View} view */
function pointsOf(view) {
  const { finish, guidance, documents } = view;
  /** @type {Point[]} */
  const points = finish.blockers.map(({ code, ...rest }) => ({
    severity: "error",
    ...rest,
    ...PLACES[code],
  }));
  const { window, fee } = guidance;
  if (window && !["open", "none"].includes(window.state)) {
    const severity = window.binding ? "warning" : "info";
    points.push({ severity, message: window.summary, card: "window" });
  }
  for (const { severity, message, paths } of remarksOf(view)) {
    const path = severity === "info" ? undefined : paths.findLast((each) => view.fields[each]);
    if (!points.some((point) => point.message === message))
      points.push({ severity, message, path });
  }
  if (fee && !fee.certain)
    points.push({ severity: "info", message: t("finish.fee.check"), card: "fee" });
  for (const { id, label, expiredServes } of guidance.documents) {
    const status = documents[id]?.status;
    if (status === "missing" || status === "expiring" || (status === "expired" && !expiredServes)) {
      const message = t(`finish.precheck.${status}`, { label });
      points.push({ severity: "warning", message, card: "checklist" });
    }
  }
  if (guidance.stale) points.push({ severity: "warning", message: t("finish.stale") });
  return points.sort((one, other) => ORDER.indexOf(one.severity) - ORDER.indexOf(other.severity));
}
