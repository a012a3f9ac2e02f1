/** An input for each Formspec data type. They hold no rules: the server reads what is typed. */

/** @import { Control, ControlOptions } from "./control.js" */
import { checkbox, checkboxes, radios, select, yesNo } from "./choices.js";
import { dateParts } from "./dates.js";
import { attachment, money, text, time } from "./text.js";

const MOST_RADIOS = 8;

/** @param {ControlOptions} settings @returns {Control} */
export function createControl(settings) {
  const { dataType, widget = "" } = settings.item;
  const { length } = settings.options;
  if (dataType === "multiChoice") return checkboxes(settings);
  if (dataType === "boolean")
    return /checkbox/i.test(widget) ? checkbox(settings) : yesNo(settings);
  if (length) {
    const listed = /radio/i.test(widget) || (length <= MOST_RADIOS && widget !== "dropdown");
    return listed ? radios(settings) : select(settings);
  }
  if (dataType === "date" || dataType === "dateTime") return dateParts(settings);
  if (dataType === "time") return time(settings);
  if (dataType === "money") return money(settings);
  if (dataType === "attachment") return attachment(settings);
  return text(settings);
}
