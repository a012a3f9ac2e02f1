/** What only the applicant can do, offered to the visitor while an agent waits for it. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { View } from "../shared/types.js" */
/** @import { Stage } from "./stage.js" */
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon } from "../shared/widgets.js";

/**
 * Shown in `place` for as long as `waiting` takes.
 * @template Result
 * @param {Stage} stage @param {string} name the applicant's
 * @param {HTMLElement} place @param {Promise<Result>} waiting
 */
export async function applicantTurn(stage, name, place, waiting) {
  const filing = await stage.opened;
  const element = h("div", { class: "turn" });
  let shown = "";
  const stop = filing.watch((view) => {
    const task = taskIn(view);
    const values = { name, count: view.queue.length };
    redraw(element, [task, values], () => {
      const act = () => {
        place.focus({ preventScroll: true });
        return task === "review" ? acceptAll(filing) : certify(filing, name);
      };
      const label = task !== "answer" && [icon("check"), t(`demo.turn.${task}.do`, values)];
      return [
        h("p", null, h("strong", null, t("demo.turn")), " ", t(`demo.turn.${task}`, values)),
        label && button(label, act, "button primary small", { id: `turn-${task}` }),
      ];
    });
    if (task !== shown) leadTo(stage, task);
    shown = task;
  });
  place.append(element);
  try {
    return await waiting;
  } finally {
    stop();
    element.remove();
  }
}

/** @param {View} view */
function taskIn({ queue, finish }) {
  if (queue.length) return "review";
  return finish.ready ? "certify" : "answer";
}

/** @param {Stage} stage @param {string} task */
async function leadTo(stage, task) {
  await stage.show(task === "review" ? "suggestions" : "finish");
  if (task === "certify") stage.reveal(stage.document.querySelector("#request:not([hidden])"));
}

/** @param {Filing} filing */
function acceptAll(filing) {
  const proposals = filing.view.queue.filter(({ dormant }) => !dormant).map(({ id }) => id);
  return filing.run({ type: "accept", proposals });
}

/** @param {Filing} filing @param {string} name */
function certify(filing, name) {
  return filing.run({ type: "certify", digest: filing.view.finish.digest, name });
}
