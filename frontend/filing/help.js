/** A question's rule, where to find the answer, an example and further reading. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Item } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { api } from "../shared/api.js";

import { fill, h } from "../shared/dom.js";
import { Layout } from "../shared/layout.js";
import { t } from "../shared/messages.js";
import { outsideLink } from "../shared/widgets.js";

/** @type {Layout | undefined} */
let whole;

/** The page opens with a layout that leaves the help out. @param {Filing} filing */
async function layoutWithHelp(filing) {
  whole ??= new Layout(await api(`${filing.url}/form`));
  return whole;
}

/** @param {Item["help"]} help */
function references(help = []) {
  return help.map(({ title, uri, description, content }) =>
    h(
      "p",
      null,
      title && [h("strong", null, outsideLink(uri, title)), h("br")],
      content ?? description,
    ),
  );
}

/** @param {Filing} filing @param {string} path @param {Element} panel */
export async function drawHelp(filing, path, panel) {
  const layout = await layoutWithHelp(filing);
  const item = /** @type {Item} */ (layout.item(path));
  // An example among the choices would read as the answer to give.
  const isChoice = item.dataType === "boolean" || layout.options(item).length > 0;
  /** @type {[string, Child][]} */
  const lines = [
    ["rule", item.rule],
    ["where", item.whereToFind],
    ["example", !isChoice && layout.format(item.path, item.example)],
    ["item", item.item],
    ["more", item.help && references(item.help)],
  ];
  const told = lines
    .filter(([, words]) => words)
    .map(([key, words]) =>
      h("div", null, h("dt", null, t(`page.help.${key}`)), h("dd", { lang: layout.lang }, words)),
    );
  fill(panel, h("dl", { class: "stack tight" }, told));
}
