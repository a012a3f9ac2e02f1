/** Following one answer back to the person or agent that it came from. */

/** @import { Layout } from "../shared/layout.js" */
/** @import { Actor, Audit, Step } from "./types.js" */
import { actions, paragraph, part } from "../account/parts.js";
import { answerText, beforeAndAfter } from "../shared/changes.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";
import { detail } from "../staff/facts.js";
import { circumstances, eventLink, exactly, factList, where, who } from "./telling.js";

/** @type {Record<string, string>} */
const WAYS = { "answer.set": "typed", "change.undone": "undone" };

/** @param {Audit} audit @param {Layout} layout @param {string} path @param {number} at */
export async function openTrace(audit, layout, path, at) {
  /** @type {{origin: Step | null, steps: Step[], count: number}} */
  const { origin, steps, count } = await audit.ask("/trace", { path, at });
  const everything = () => {
    dialog.close();
    audit.showEventsOn(path);
  };
  const body = [
    origin ? source(audit, layout, origin, steps[0]) : paragraph("audit.trace.none", { seq: at }),
    steps.length > 1 &&
      part(
        t("audit.trace.changes", { count }),
        count > steps.length && paragraph("audit.trace.latest", { count: steps.length }, "muted"),
        h(
          "ol",
          { class: "plain stack tight" },
          steps.map((step) => change(audit, layout, step)),
        ),
      ),
    actions(button(t("audit.trace.events"), everything, "button small")),
  ];
  const dialog = openDialog({ title: layout.label(path), body, wide: true });
}

/** @param {Audit} audit @param {Layout} layout @param {Step} origin @param {Step} latest */
function source(audit, layout, origin, latest) {
  /** @param {{by: Actor, at: string, seq: number}} done */
  const deed = ({ by, at, seq }) => [
    h("strong", null, who(by)),
    " ",
    eventLink(audit, seq),
    detail(exactly(at)),
    detail(where(by)),
  ];
  const { proposed, type } = origin;
  const how = proposed ? "accepted" : (WAYS[type] ?? "filled");
  return factList([
    ["audit.trace.answer", answerText(layout, latest.path, latest.value)],
    ["audit.trace.proposed", proposed && deed(proposed)],
    [`audit.trace.${how}`, deed(origin)],
    ["audit.trace.replaced", answerText(layout, latest.path, origin.replaced)],
    [
      latest.undoes ? "audit.trace.restored" : "audit.trace.moved",
      latest.seq !== origin.seq && deed(latest),
    ],
  ]);
}

/** @param {Audit} audit @param {Layout} layout @param {Step} step */
function change(audit, layout, { path, seq, at, type, value, replaced, by, proposed }) {
  return h(
    "li",
    { class: "told" },
    h(
      "div",
      { class: "cluster spread" },
      beforeAndAfter(layout, { path, label: t(`audit.kind.${type}`), before: replaced, value }),
      eventLink(audit, seq),
    ),
    circumstances(by, at),
    proposed && paragraph("common.card.by", { author: who(proposed.by) }, "muted small"),
  );
}
