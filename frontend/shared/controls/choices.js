/** @import { Control, ControlOptions } from "./control.js" */
import { h, setText } from "../dom.js";
import { t } from "../messages.js";

/** A closed list cuts off a label longer than this on a phone, so it is repeated underneath. */
const LONG_LABEL = 32;

/** @param {"radio" | "checkbox"} type @param {ControlOptions} settings */
function optionList(type, { id, options, lang }) {
  const boxes = options.map((_, index) =>
    h("input", { type, name: id, id: `${id}-${index}`, autocomplete: "off" }),
  );
  const element = h(
    "div",
    { id, class: "control options", role: type === "radio" ? "radiogroup" : "group" },
    options.map(({ label }, index) =>
      h("label", { class: "option" }, boxes[index], h("span", { lang }, label)),
    ),
  );
  const chosen = () => options.filter((_, index) => boxes[index].checked).map(({ value }) => value);
  /** @param {unknown[]} values */
  const choose = (values) => {
    for (const [index, box] of boxes.entries()) box.checked = values.includes(options[index].value);
  };
  return { element, boxes, chosen, choose };
}

/** @param {ControlOptions} settings @returns {Control} */
export function radios(settings) {
  const { element, chosen, choose } = optionList("radio", settings);
  element.addEventListener("change", () => settings.onEdit("chosen"));
  return {
    element,
    inputs: [element],
    grouped: true,
    read: () => chosen()[0] ?? null,
    show: (value) => choose([value]),
  };
}

/** @param {ControlOptions} settings @returns {Control} */
export function yesNo(settings) {
  const options = [
    { value: true, label: t("common.yes") },
    { value: false, label: t("common.no") },
  ];
  const control = radios({ ...settings, options, lang: undefined });
  control.element.classList.add("pair");
  return control;
}

/** @param {ControlOptions} settings @returns {Control} */
export function checkboxes(settings) {
  const { element, boxes, chosen, choose } = optionList("checkbox", settings);
  const { exclusive } = settings.item;
  for (const [index, box] of boxes.entries()) {
    box.addEventListener("change", () => {
      const { value } = settings.options[index];
      if (box.checked) {
        choose(value === exclusive ? [value] : chosen().filter((other) => other !== exclusive));
      }
      settings.onEdit("chosen");
    });
  }
  return {
    element,
    inputs: boxes,
    grouped: true,
    read: () => (chosen().length ? chosen() : null),
    show: (value) => choose([value].flat()),
  };
}

/** @param {ControlOptions} settings @returns {Control} */
export function checkbox(settings) {
  const options = [{ value: true, label: t("common.yes") }];
  const control = checkboxes({ ...settings, options, lang: undefined });
  return { ...control, read: () => control.read() !== null };
}

/** @param {ControlOptions} settings @returns {Control} */
export function select({ id, options, lang, onEdit }) {
  const input = h(
    "select",
    { id, class: "input", autocomplete: "off" },
    h("option", { value: "" }, t("common.choose")),
    options.map(({ value, label }) => h("option", { value: String(value), lang }, label)),
  );
  const inFull = h("p", { class: "hint", "aria-hidden": "true", hidden: true });
  const chosen = () => options[input.selectedIndex - 1];
  const repeatLabel = () => {
    const label = chosen()?.label ?? "";
    inFull.hidden = label.length <= LONG_LABEL;
    setText(inFull, label);
  };
  // Arrow keys and typed letters pass through options that the person does not mean.
  let browsing = false;
  input.addEventListener("keydown", ({ key }) => {
    browsing = key !== "Enter";
  });
  input.addEventListener("pointerdown", () => {
    browsing = false;
  });
  input.addEventListener("change", () => {
    repeatLabel();
    onEdit(browsing ? "typed" : "chosen");
  });
  return {
    element: h("div", { class: "control stack tight" }, input, inFull),
    inputs: [input],
    read: () => chosen()?.value ?? null,
    show(value) {
      const index = options.findIndex((option) => option.value === value) + 1;
      if (input.selectedIndex !== index) input.selectedIndex = index;
      repeatLabel();
    },
  };
}
