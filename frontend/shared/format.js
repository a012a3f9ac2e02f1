/** Values, dates and people as words in the page's language. */

/** @import { Author, Item, Option, Value } from "./types.js" */
import { h } from "./dom.js";
import { language, t } from "./messages.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** A calendar day belongs to no time zone, so it is read and written in the same one.
 * @param {string} day @param {"long" | "medium"} [dateStyle] */
export function formatDate(day, dateStyle = "long") {
  const date = new Date(`${day}T00:00Z`);
  if (date.toJSON()?.slice(0, 10) !== day) return day;
  return date.toLocaleDateString(language, { dateStyle, timeZone: "UTC" });
}

/** An instant, in the reader's time zone. @param {string} instant */
export function formatMoment(instant) {
  return new Date(instant).toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
}

/** The reader's day on which an instant falls. @param {string} instant */
export function formatDay(instant) {
  return new Date(instant).toLocaleDateString(language, { dateStyle: "long" });
}

/** @param {string} instant */
export function formatAge(instant) {
  const elapsed = Date.now() - Date.parse(instant);
  const unit = UNITS.find(([, length]) => elapsed >= length);
  if (!unit) return t("common.just_now");
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(elapsed / unit[1]), unit[0]);
}

/** "5 minutes ago", kept current. @param {string} instant */
export function age(instant) {
  const attributes = { class: "age", datetime: instant, title: formatMoment(instant) };
  return h("time", attributes, formatAge(instant));
}

setInterval(() => {
  for (const time of document.querySelectorAll("time.age")) {
    time.textContent = formatAge(/** @type {HTMLTimeElement} */ (time).dateTime);
  }
}, 30_000);

/** @param {Value} money an amount, or `{amount, currency}` */
export function formatMoney(money) {
  const { amount = money, currency = "USD" } = money;
  // As on the worksheet: in dollars a point marks the cents, whatever the language.
  return new Intl.NumberFormat(currency === "USD" ? "en-US" : language, {
    style: "currency",
    currency,
    maximumFractionDigits: 20,
    trailingZeroDisplay: "stripIfInteger",
  }).format(amount);
}

/** A long time is easier to picture in years. @param {number} days */
export function formatDays(days) {
  const [amount, unit] = days % 365 ? [days, "day"] : [days / 365, "year"];
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {string[]} words */
export function formatList(words) {
  return new Intl.ListFormat(language).format(words);
}

/** @param {Author} author @param {string} [reader] the role that is reading */
export function formatAuthor({ role, name }, reader = "applicant") {
  if (role === "applicant" && reader === role) return t("common.author.you");
  if (name && (role === "agent" || role === "caseworker")) {
    return t(`common.author.${role}.named`, { name });
  }
  return t(`common.author.${role}`);
}

/** @param {string} time */
function formatTime(time) {
  const date = new Date(`1970-01-01T${time.slice(0, 8)}Z`);
  if (!date.toJSON()) return time;
  const timeStyle = date.getUTCSeconds() ? "medium" : "short";
  return date.toLocaleTimeString(language, { timeStyle, timeZone: "UTC" });
}

/**
 * An answer in words; "" for none. One that could not be read as its type is shown as typed.
 * @param {Item | undefined} item @param {Value} value @param {Option[]} [options]
 * @returns {string}
 */
export function formatValue(item, value, options = []) {
  if (value == null) return "";
  if (Array.isArray(value)) return value.map((one) => formatValue(item, one, options)).join("; ");
  const option = options.find((each) => each.value === value);
  if (option) return option.label;
  if (typeof value === "boolean") return t(value ? "common.yes" : "common.no");
  if (typeof value === "object") {
    if (value.amount != null) return formatMoney(value);
    return value.filename ?? value.url ?? value.contentType ?? "";
  }
  const text = String(value);
  if (typeof value === "number" && (item?.prefix || item?.suffix)) {
    return `${item.prefix ?? ""}${value.toLocaleString(language, { maximumFractionDigits: 20 })}${item.suffix ?? ""}`;
  }
  if (item?.dataType === "date") return formatDate(text);
  if (item?.dataType === "time") return formatTime(text);
  const moment = item?.dataType === "dateTime" && /^(.{10})T([\d:.]+)(.*)$/.exec(text);
  if (!moment) return text;
  const zone = moment[3] && ` UTC${moment[3].replace("Z", "")}`;
  return `${formatDate(moment[1])}, ${formatTime(moment[2])}${zone}`;
}
