/** Every committed answer of a section, to read. */

/** @import { Layout } from "./layout.js" */
/** @import { Section, View } from "./types.js" */
import { answerText } from "./changes.js";
import { h } from "./dom.js";
import { t } from "./messages.js";
import { tag } from "./widgets.js";

/** Empty when the section asks nothing. @param {Layout} layout @param {Section} section @param {View} view */
export function answerLines(layout, section, view) {
  const lines = [];
  const listed = new Set();
  let row = "";
  /** @param {string} path @param {string} within */
  const line = (path, within) => {
    listed.add(path);
    const value = view.committed[path] ?? view.fields[path]?.value;
    const own = layout.item(path)?.humanOnly && tag("info", t("common.human_only"));
    return h(
      "div",
      { class: "answer", "data-answer": path },
      h("dt", null, within && `${within}: `, layout.label(path, view), " ", own),
      h("dd", null, answerText(layout, path, value)),
    );
  };
  for (const { path, rowTitle } of layout.walk(section.items, view)) {
    if (rowTitle) row = rowTitle;
    else lines.push(line(path, path.includes("[") ? row : ""));
  }
  // A waiting suggestion can close a branch whose answers still stand.
  for (const path of Object.keys(view.committed)) {
    if (!listed.has(path) && layout.section(path) === section) lines.push(line(path, ""));
  }
  return lines;
}
