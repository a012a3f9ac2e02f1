/** The few answers and results that the form puts first, as the worksheet does. */

/** @import { Filing } from "../filing.js" */
import { answerText } from "../../shared/changes.js";
import { h } from "../../shared/dom.js";
import { liveCard } from "./card.js";

/** @param {Filing} filing */
export function headlinesCard(filing) {
  const { layout } = filing;
  const items = layout.form.sections.flatMap((section) => section.items);
  return liveCard(
    filing,
    "headlines",
    (view) => {
      const lines = [...layout.walk(items, view)]
        .filter(({ item }) => item.headline)
        .map(({ path }) => ({ path, value: view.fields[path].value ?? view.pending[path] }))
        .filter(({ value }) => value !== undefined);
      // Results follow suggestions too, so they wait here until those are decided.
      return !view.queue.length && lines.length > 0 && lines;
    },
    (lines) =>
      h(
        "dl",
        null,
        lines.map(({ path, value }) =>
          h(
            "div",
            { class: "answer" },
            h("dt", { lang: layout.lang }, layout.label(path, filing.view)),
            h("dd", null, answerText(layout, path, value)),
          ),
        ),
      ),
  );
}
