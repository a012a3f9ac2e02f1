/** What is said about a client, both in the list and on their own page. */

/** @import { Tone } from "../shared/widgets.js" */
/** @import { ClientRow } from "./types.js" */
import { h } from "../shared/dom.js";
import { formatDate } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { tag } from "../shared/widgets.js";
import { reference } from "./session.js";

const SOON_DAYS = 14;

/** @param {{id: string, label?: string, name?: string}} row */
export function clientName({ id, label, name }) {
  return label || name || t("staff.unnamed", { reference: reference(id) });
}

/** @param {ClientRow} row */
export function presence({ online, agentOnline }) {
  const key = online ? "staff.online" : agentOnline && "staff.agent_online";
  return key && h("span", { class: "online" }, t(key));
}

/** @param {ClientRow} row */
export function progress({ freshness, stage, answered = 0, total = 0 }) {
  if (freshness === "damaged") return tag("error", t("staff.damaged"));
  if (!stage) return h("span", { class: "muted" }, t("staff.updating"));
  if (stage === "outdated") return tag("warning", t("staff.stage.outdated"));
  if (stage !== "filling")
    return tag(stage === "ready" ? "info" : "success", t(`staff.stage.${stage}`));
  return [
    h("progress", { class: "meter", value: answered, max: total || 1, "aria-hidden": "true" }),
    detail(t("staff.answered", { answered, total })),
  ];
}

/** @param {ClientRow} row */
export function needs({ conflicts, waiting, replies, handedOver, handoffTo }) {
  /** @param {Tone} tone @param {string} key @param {number} [count] */
  const counted = (tone, key, count) => count && tag(tone, t(`staff.${key}`, { count }));
  return [
    counted("error", "conflicts", conflicts),
    counted("info", "replies", replies),
    counted("waiting", "waiting", waiting),
    !handedOver && tag("neutral", t("staff.no_device")),
    handoffTo && tag("neutral", t("staff.handoff.asked", { name: handoffTo })),
  ].filter(Boolean);
}

/** @param {ClientRow} row */
export function deadline({ deadline, stage }) {
  if (!deadline) return stage && h("span", { class: "muted" }, t("staff.deadline.none"));
  const { day, days, firm } = deadline;
  const when = days < 0 ? "ago" : days ? "in" : "today";
  const pressing = days <= SOON_DAYS && stage !== "packet";
  const date = formatDate(day, "medium");
  return [
    h(
      "span",
      { class: pressing && "pressing" },
      t(`staff.days.${when}`, { count: Math.abs(days) }),
    ),
    detail(firm ? date : t("staff.deadline.soft", { date })),
  ];
}

/** @param {ClientRow} row */
export function erasure({ erasure: { at, days } }) {
  const words = t(days > 0 ? "staff.days.in" : "staff.days.today", { count: days });
  return [h("span", { class: days <= SOON_DAYS && "pressing" }, words), detail(shortDay(at))];
}

const SHORT_DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** @param {string} instant */
export function shortDay(instant) {
  return SHORT_DAY.format(new Date(instant));
}

/** @param {string} from @param {string} to */
export function daysBetween(from, to) {
  return SHORT_DAY.formatRange(new Date(from), new Date(to));
}

/** A smaller second line. @param {import("../shared/dom.js").Child[]} words */
export function detail(...words) {
  return h("span", { class: "detail" }, words);
}

/** A table that becomes a list of cards on a phone. @param {string} label @param {string[]} columns
 * @param {HTMLElement} body */
export function grid(label, columns, body) {
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  const head = h("thead", null, h("tr", null, headings));
  return h("table", { class: "table grid", "aria-label": label }, head, body);
}

/** The cells of one of its rows, of which the first names the row. @param {string[]} columns
 * @param {import("../shared/dom.js").Child[]} contents */
export function cells(columns, [name, ...others]) {
  const rest = others.map((content, at) => h("td", { "data-label": columns[at + 1] }, content));
  return [h("th", { scope: "row" }, name), rest];
}
