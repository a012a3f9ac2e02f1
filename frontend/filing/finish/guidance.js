/** When to file and what it costs. */

/** @import { Fee, FilingWindow, Guidance, Source } from "../../shared/types.js" */
/** @import { Tone } from "../../shared/widgets.js" */
/** @import { Filing } from "../filing.js" */
import { h } from "../../shared/dom.js";
import { formatDate, formatMoney } from "../../shared/format.js";
import { t } from "../../shared/messages.js";
import { button, notice, outsideLink, tag } from "../../shared/widgets.js";
import { linked, liveCard } from "./card.js";

/** @type {Record<FilingWindow["state"], Tone>} */
const TONES = {
  open: "success",
  not_yet: "warning",
  closed: "error",
  unknown: "neutral",
  none: "info",
};

/** @param {Filing} filing */
export function windowCard(filing) {
  return liveCard(
    filing,
    "window",
    ({ guidance: { window, asOf, stale }, today }) => window && { window, asOf, stale, today },
    ({ window, today, ...dating }) => {
      const limited = window.state !== "none";
      const force = t(`finish.window.${window.binding ? "binding" : "advisory"}`);
      return [
        notice(
          limited && !window.binding ? "info" : TONES[window.state],
          h("p", null, window.summary),
        ),
        missing(filing, window.missing),
        window.marks.length > 0 && timeline(window, today),
        limited && h("p", null, tag("neutral", force)),
        notes(filing, window.notes),
        dated(dating, window.source),
      ];
    },
  );
}

/** The dates in order with today among them. The line is solid on the days when one may file.
 * @param {FilingWindow} window @param {string} today */
function timeline({ marks, opens, closes, state }, today) {
  const now = { date: today, label: t("finish.window.today") };
  const stops = [...marks, now].sort((one, other) => one.date.localeCompare(other.date));
  /** @param {string} day */
  const inside = (day) => state !== "unknown" && day >= (opens ?? day) && day <= (closes ?? day);
  const lines = stops.map((stop, index) => {
    const open = inside(stop.date) && index + 1 < stops.length && inside(stops[index + 1].date);
    return h(
      "li",
      { class: open && "open", "aria-current": stop === now && "date" },
      h("time", { datetime: stop.date }, formatDate(stop.date)),
      h("span", null, stop.label),
    );
  });
  return h("ol", { class: "plain timeline", "aria-label": t("finish.window.timeline") }, lines);
}

/** @param {Filing} filing */
export function feeCard(filing) {
  return liveCard(
    filing,
    "fee",
    ({ guidance: { fee, asOf, stale } }) => fee && { fee, asOf, stale },
    ({ fee, ...dating }) => [
      !fee.certain && notice("neutral", t("finish.fee.check")),
      missing(filing, fee.missing),
      feeTable(fee),
      notes(filing, fee.waiver ? [fee.waiver, ...fee.notes] : fee.notes),
      dated(dating, fee.source),
    ],
  );
}

/** @param {Fee} fee */
function feeTable(fee) {
  /** @param {string} label @param {{paper: number, online: number}} amounts */
  const row = (label, { paper, online }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      [paper, online].map((amount) =>
        h("td", { class: "number" }, amount == null ? "–" : formatMoney(amount)),
      ),
    );
  const heads = ["for", "paper", "online"].map((name, index) =>
    h("th", { scope: "col", class: index > 0 && "number" }, t(`finish.fee.${name}`)),
  );
  return h(
    "table",
    { class: "table fee" },
    h("thead", null, h("tr", null, heads)),
    h(
      "tbody",
      null,
      fee.lines.map((line) => row(line.label, line)),
    ),
    h("tfoot", null, row(t("finish.fee.total"), fee)),
  );
}

/** @param {Filing} filing @param {string[]} paths */
function missing(filing, paths) {
  const links = paths.map((path) =>
    button(
      t("page.see", { label: filing.layout.label(path) }),
      () => filing.showQuestion(path),
      "link",
    ),
  );
  return links.length > 0 && h("div", { class: "stack tight" }, links);
}

/** @param {Filing} filing @param {string[]} said */
function notes({ view }, said) {
  const lines = said.map((note) => h("li", null, linked(view, note)));
  return lines.length > 0 && h("ul", { class: "hint stack tight" }, lines);
}

/** @param {Pick<Guidance, "asOf" | "stale">} dating @param {Source | null} source */
function dated({ asOf, stale }, source) {
  return [
    stale && notice("warning", t("finish.stale")),
    h(
      "p",
      { class: "small muted" },
      asOf && `${t("finish.as_of", { date: formatDate(asOf) })} `,
      source && [`${t("finish.source")} `, outsideLink(source.url, source.title)],
    ),
  ];
}
