/** The form, the queue and the tools as they were just after one event. */

/** @import { Layout } from "../shared/layout.js" */
/** @import { Audit, Offered, Point } from "./types.js" */
import { Outcome, paragraph } from "../account/parts.js";
import { fill, h, redraw, setText } from "../shared/dom.js";
import { formatDate } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { queuePanel, warningList } from "../staff/queue.js";
import { answerSheet } from "../staff/sheet.js";
import { factList, particulars } from "./telling.js";
import { openTrace } from "./trace.js";

/** @param {Offered[]} tools */
export function toolList(tools) {
  const lines = tools.map(({ name, title }) =>
    h("li", null, title, " ", h("code", { class: "detail" }, name)),
  );
  return h("ul", { class: "plain stack tight" }, lines);
}

/** Each version of the form is drawn afresh. @param {Audit} audit */
export function pointPane(audit) {
  const element = h("div", { class: "stack" });
  /** @type {{layout: Layout, update: (point: Point) => void} | undefined} */
  let drawn;
  return {
    element,
    /** @param {Point} point @param {Layout} layout */
    update(point, layout) {
      if (drawn?.layout !== layout) drawn = { layout, update: draw(audit, layout, element) };
      drawn.update(point);
    },
  };
}

/** @param {Audit} audit @param {Layout} layout @param {HTMLElement} element */
function draw(audit, layout, element) {
  let seq = 0;
  const sheet = answerSheet(layout, (item, path, labelId) => {
    if (item.kind !== "field" || item.calculated) return {};
    const outcome = new Outcome();
    const trace = outcome.button(
      t("audit.trace"),
      () => openTrace(audit, layout, path, seq),
      "button small quiet",
    );
    trace.setAttribute("aria-describedby", labelId);
    outcome.element.classList.add("below");
    return { tools: trace, below: outcome.element };
  });
  const [queue, warnings] = [queuePanel(layout), warningList(layout, sheet.show)];
  const [event, tools, toolsTitle] = [h("div", { class: "stack tight" }), h("div"), h("h2")];
  const first = h(
    "div",
    { class: "stack beside first" },
    h("section", { class: "card stack" }, h("h2", null, t("audit.point.event")), event),
    queue.element,
  );
  const toolsCard = h(
    "section",
    { class: "card stack" },
    toolsTitle,
    paragraph("audit.point.tools_about", {}, "muted small"),
    tools,
  );
  const answers = h("div", { class: "stack" }, warnings.element, sheet.element);
  fill(
    element,
    h("div", { class: "columns" }, first, answers, h("div", { class: "beside later" }, toolsCard)),
  );

  /** @param {Point} point */
  return ({ view, event: entry, head, tools: offered }) => {
    seq = view.seq;
    for (const part of [sheet, queue, warnings]) part.update(view);
    for (const line of element.querySelectorAll(".marked")) line.classList.remove("marked");
    for (const { path } of entry.changes) sheet.lineAt(path)?.classList.add("marked");
    fill(
      event,
      particulars(layout, entry),
      factList([
        ["audit.point.version", view.form.version],
        ["audit.point.day", formatDate(view.today)],
        ["audit.point.certified", t(view.finish.certified ? "common.yes" : "common.no")],
        ["audit.point.head", h("code", { class: "written" }, head)],
      ]),
    );
    setText(toolsTitle, t("audit.point.tools", { count: offered.length }));
    redraw(tools, offered, () => toolList(offered));
  };
}
