/** The control that picks a point in the history. */

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon } from "../shared/widgets.js";

/** @param {number} latest @param {number} value @param {(seq: number) => void} onPick */
export function eventNumber(latest, value, onPick) {
  const input = h("input", {
    class: "input small event-number",
    type: "number",
    min: 1,
    max: latest,
    value,
  });
  input.addEventListener("change", () => {
    input.value = String(within(latest, input.valueAsNumber));
    onPick(input.valueAsNumber);
  });
  return input;
}

/** Anything that is not a number means the latest event. @param {number} latest @param {number} seq */
export function within(latest, seq) {
  return Number.isNaN(seq) ? latest : Math.min(Math.max(Math.round(seq), 1), latest);
}

/** @param {number} latest @param {(seq: number) => void} onPick */
export function slider(latest, onPick) {
  const range = h("input", { type: "range", min: 1, max: latest, "aria-label": t("audit.slider") });
  range.addEventListener("input", () => onPick(range.valueAsNumber));
  const number = eventNumber(latest, latest, onPick);
  /** @param {"back" | "next"} way @param {number} step */
  const stepper = (way, step) =>
    button(icon(way), () => onPick(range.valueAsNumber + step), "button small", {
      "aria-label": t(`audit.slider.${way}`),
    });
  const [back, next] = [stepper("back", -1), stepper("next", 1)];
  const count = h(
    "label",
    { class: "cluster" },
    t("audit.slider.event"),
    number,
    t("audit.slider.of", { latest }),
  );
  return {
    element: h(
      "div",
      { class: "scrubber" },
      h("div", { class: "track" }, back, range, next),
      count,
    ),
    /** @param {number} seq */
    show(seq) {
      range.value = number.value = String(seq);
      back.ariaDisabled = String(seq === 1);
      next.ariaDisabled = String(seq === latest);
    },
  };
}
