/** Who has read a filing, and taking a copy of its history away. */

/** @import { Reading } from "../account/types.js" */
/** @import { Audit, Pane } from "./types.js" */
import { actions, Outcome, paragraph } from "../account/parts.js";
import { fill, h } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { t } from "../shared/messages.js";
import { icon } from "../shared/widgets.js";
import { cells, detail, grid } from "../staff/facts.js";
import { exactly } from "./telling.js";

/** @param {Audit} audit @returns {Pane} */
export function readingsPane(audit) {
  const element = h("div", { class: "card stack" });
  const columns = ["who", "what", "when"].map((column) => t(`audit.readings.${column}`));
  /** @param {Reading} reading */
  const line = ({ by, kind, detail: which, at }) => {
    const what = t(`audit.reading.${kind}`, {
      detail: kind === "reveal" ? audit.layout.label(which) : which,
    });
    return h(
      "tr",
      null,
      cells(columns, [[by.name, detail(t(`common.author.${by.role}`))], what, exactly(at)]),
    );
  };
  return {
    element,
    async open() {
      const { readings, more } = await audit.ask("/readings");
      fill(
        element,
        paragraph("audit.readings.about", {}, "muted"),
        grid(t("audit.tab.readings"), columns, h("tbody", null, readings.map(line))),
        more && paragraph("audit.readings.more", { count: readings.length }, "muted"),
      );
    },
  };
}

/** @param {Audit} audit @returns {Pane} */
export function exportPane({ overview: { id, fingerprint } }) {
  /** @param {string} ending @param {import("../shared/dom.js").Child} [more] */
  const offer = (ending, more) => {
    const outcome = new Outcome();
    const save = () => download(`/api/audit/filings/${id}/export.${ending}`);
    return h(
      "section",
      { class: "card stack" },
      h("h2", null, t(`audit.export.${ending}.title`)),
      paragraph(`audit.export.${ending}`),
      more,
      outcome.element,
      actions(outcome.button([icon("download"), t(`audit.export.${ending}.save`)], save)),
    );
  };
  const command = `ombuds verify ombuds-${id}.jsonl --fingerprint ${fingerprint}`;
  const checking = [h("pre", { class: "settings" }, command), paragraph("audit.export.receipt")];
  const warning = paragraph("audit.export.about", {}, "muted");
  return { element: h("div", { class: "stack" }, warning, offer("jsonl", checking), offer("csv")) };
}
