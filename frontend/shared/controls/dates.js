/** A date in three parts with the month named, so that day and month cannot be confused. */

/** @import { Control, ControlOptions } from "./control.js" */
import { h } from "../dom.js";
import { language, t } from "../messages.js";
import { textInput } from "../widgets.js";

const PARTS = /^([^-]*)-(\d\d|)-([^T]*)(?:T(\d\d:\d\d(?::\d\d)?|)(?:\.\d+)?(.*))?$/;
const WHOLE = /^\d{4}-\d\d-\d\d(T\d|$)/;

/** @param {string} id */
function monthList(id) {
  const names = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  const months = Array.from({ length: 12 }, (_, index) =>
    h("option", { value: String(index + 1).padStart(2, "0") }, names.format(Date.UTC(2000, index))),
  );
  return h(
    "select",
    { id, class: "input", autocomplete: "off" },
    h("option", { value: "" }),
    months,
  );
}

/** Whether a stored date is one that this control wrote with a part left empty.
 * @param {unknown} value */
export function lacksPart(value) {
  return typeof value === "string" && PARTS.test(value) && /^-|--|-$|-T|T$/.test(value);
}

/** @param {ControlOptions} settings @returns {Control} */
export function dateParts({ item, id, onEdit }) {
  const withTime = item.dataType === "dateTime";
  const parts = {
    month: monthList(`${id}-month`),
    day: textInput({ id: `${id}-day`, class: "input day", inputmode: "numeric" }),
    year: textInput({ id: `${id}-year`, class: "input year", inputmode: "numeric" }),
    time: textInput({ id: `${id}-time`, type: "time" }),
  };
  const order = new Intl.DateTimeFormat(language, { dateStyle: "long" })
    .formatToParts()
    .map(({ type }) => type)
    .filter((type) => type in parts);
  const names = /** @type {(keyof typeof parts)[]} */ (withTime ? [...order, "time"] : order);
  const unreadable = h("p", { class: "hint written", hidden: true });
  let zone = "";

  const read = () => {
    if (names.every((name) => !parts[name].value.trim())) return null;
    const day = parts.day.value.trim().replace(/^\d$/, "0$&");
    const date = `${parts.year.value.trim()}-${parts.month.value}-${day}`;
    return withTime ? `${date}T${parts.time.value.replace(/^\d\d:\d\d$/, "$&:00")}${zone}` : date;
  };
  const fields = names.map((name) =>
    h("label", null, h("span", null, t(`common.date.${name}`)), parts[name]),
  );
  const element = h(
    "div",
    { id, class: "control stack tight", role: "group" },
    h("div", { class: "date-parts" }, fields),
    unreadable,
  );
  element.addEventListener("input", () => onEdit(WHOLE.test(read() ?? "") ? "typed" : "partial"));
  return {
    element,
    inputs: names.map((name) => parts[name]),
    grouped: true,
    typed: true,
    read,
    show(value) {
      const match = PARTS.exec(value ?? "");
      const [, year = "", month = "", day = "", time = "", offset = ""] = match ?? [];
      parts.year.value = year;
      parts.month.value = month;
      parts.day.value = day.replace(/^0(?=\d$)/, "");
      parts.time.value = time.replace(/^(\d\d:\d\d):00$/, "$1");
      zone = offset;
      unreadable.hidden = value == null || match !== null;
      unreadable.textContent = unreadable.hidden ? "" : t("common.date.as_written", { value });
    },
  };
}
