/** @import { Control, ControlOptions } from "./control.js" */
/** @import { Value } from "../types.js" */
import { h, setText } from "../dom.js";
import { formatValue } from "../format.js";
import { t } from "../messages.js";
import { PRIVATE, textInput } from "../widgets.js";

/** @type {Record<string, string>} */
const KEYBOARDS = { integer: "numeric", decimal: "decimal", money: "decimal", uri: "url" };

/** @param {string} [sign] */
function unit(sign) {
  return sign && h("span", { class: "muted" }, sign);
}

/** @param {ControlOptions} settings @returns {Control} */
export function text({ item, id, onEdit }) {
  const input =
    item.dataType === "text" || item.widget === "textarea"
      ? h("textarea", { id, class: "input", dir: "auto", ...PRIVATE })
      : textInput({ id, inputmode: item.inputMode ?? KEYBOARDS[item.dataType ?? ""] });
  input.addEventListener("input", (event) =>
    onEdit(/** @type {InputEvent} */ (event).isComposing ? "partial" : "typed"),
  );
  input.addEventListener("compositionend", () => onEdit("typed"));
  return {
    element: h("div", { class: "control united" }, unit(item.prefix), input, unit(item.suffix)),
    inputs: [input],
    typed: true,
    read: () => (input.value.trim() ? input.value : null),
    show(value) {
      const shown = String(value ?? "");
      if (input.value !== shown) input.value = shown;
    },
  };
}

/** @param {ControlOptions} settings @returns {Control} */
export function money(settings) {
  const amount = text({ ...settings, item: { ...settings.item, suffix: undefined } });
  const currency = amount.element.appendChild(h("span", { class: "muted" }));
  return {
    ...amount,
    show(value) {
      setText(currency, value?.currency ?? settings.item.currency ?? "");
      amount.show(value?.amount ?? value);
    },
  };
}

/** @param {ControlOptions} settings @returns {Control} */
export function time(settings) {
  const control = text(settings);
  control.inputs[0].setAttribute("type", "time");
  return { ...control, show: (value) => control.show(value?.replace(/^(\d\d:\d\d):00$/, "$1")) };
}

/** The file stays on the device: the answer only says which one it is.
 * @param {ControlOptions} settings @returns {Control} */
export function attachment({ item, id, onEdit }) {
  /** @type {Value} */
  let described = null;
  const note = h("p", { class: "hint" });
  const input = h("input", { id, class: "input", type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    const contentType = file.type || "application/octet-stream";
    described = { contentType, filename: file.name, size: file.size };
    onEdit("chosen");
  });
  return {
    element: h("div", { class: "control stack tight" }, input, note),
    inputs: [input],
    read: () => described,
    show(value) {
      described = value;
      if (!value) input.value = "";
      const name = formatValue(item, value);
      setText(note, t(value ? "common.file.noted" : "common.file.stays", { name }));
    },
  };
}
