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
  const titles = new Map();
  /** The title of the row that a path lies in, with those of the rows around it.
   * @param {string} path */
  const around = (path) => titles.get(path.slice(0, path.lastIndexOf("].") + 1)) ?? "";
  /** @param {string} path @param {string} within */
  const line = (path, within) => {
    listed.add(path);
    const value = view.committed[path] ?? view.fields[path]?.value;
    const marked = view.role === "applicant" ? "common.human_only" : "staff.human_only";
    const own = layout.item(path)?.humanOnly && tag("info", t(marked));
    return h(
      "div",
      { class: "answer", "data-answer": path },
      h(
        "dt",
        null,
        within && `${within}: `,
        h("span", { lang: layout.lang }, layout.label(path, view)),
        " ",
        own,
      ),
      h("dd", null, answerText(layout, path, value)),
    );
  };
  for (const { path, rowTitle } of layout.walk(section.items, view)) {
    if (rowTitle) titles.set(path, [around(path), rowTitle].filter(Boolean).join(", "));
    else lines.push(line(path, around(path)));
  }
  // A waiting suggestion can close a branch whose answers still stand.
  for (const path of Object.keys(view.committed)) {
    if (!listed.has(path) && layout.section(path) === section) lines.push(line(path, ""));
  }
  return lines;
}
