/** What the finder found, each with a button that makes it the answer. */

/** @import { Filing } from "./filing.js" */
import { fill, h, uniqueId } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";

/**
 * @param {Filing} filing @param {Element} place @param {string} path
 * @param {{matches?: {code: string, label: string, why: string}[], question?: string, note?: string}} found
 */
export function showMatches(filing, place, path, { matches = [], question, note }) {
  /** @param {string} value */
  const choose = (value) => {
    const expected = filing.view.committed[path] ?? null;
    filing.drafts.edit(path, { value, expected, onSaved() {} });
    filing.drafts.save(path);
    filing.showQuestion(path);
  };
  const lines = matches.map(({ code, label, why }) => {
    const id = uniqueId();
    const described = { "aria-describedby": id };
    return h(
      "li",
      { class: "match" },
      h("div", null, h("h3", { id }, label), h("p", { class: "hint" }, why)),
      button(t("page.finder.choose"), () => choose(code), "button small", described),
    );
  });
  fill(
    place,
    [note, question].map((words) => words && notice("info", words)),
    lines.length > 0 && h("ol", { class: "plain rows" }, lines),
  );
}
