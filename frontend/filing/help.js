/** A question's rule, where to find the answer, an example and further reading. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Layout } from "../shared/layout.js" */
/** @import { Item } from "../shared/types.js" */
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { outsideLink } from "../shared/widgets.js";

/** @param {Layout} layout @param {Item} item @param {Element} panel */
export function drawHelp(layout, item, panel) {
  // An example among a few choices would read as the answer to give.
  const isChoice = item.dataType === "boolean" || layout.options(item).length > 0;
  const references = item.help?.map(({ title, uri, description, content }) =>
    h("p", null, outsideLink(uri, title), title && " ", content ?? description),
  );
  /** @type {[string, Child][]} */
  const lines = [
    ["rule", item.rule],
    ["where", item.whereToFind],
    ["example", !isChoice && layout.format(item.path, item.example)],
    ["item", item.item],
    ["more", references?.length && references],
  ];
  const told = lines
    .filter(([, words]) => words)
    .map(([key, words]) =>
      h("div", null, h("dt", null, t(`page.help.${key}`)), h("dd", null, words)),
    );
  fill(panel, h("dl", { class: "stack tight" }, told));
}
