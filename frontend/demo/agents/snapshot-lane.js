/** Runs the snapshot agent on its page, and counts what it sends and reads. */

/** @import { Filing } from "../../filing/filing.js" */
/** @import { Lane } from "../lane.js" */
/** @import { Action, Fact, Run } from "../types.js" */
import { setText } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { pause, until } from "../until.js";
import { lineFor, Snapshots } from "./snapshot.js";
import { fillBySnapshots } from "./snapshot-agent.js";

const STILL_MS = 60;
const PATIENCE_MS = 8000;

/** Resolves, once the page is open, to the function that sets the agent going. @param {Lane} lane */
export async function snapshotAgent(lane) {
  setText(lane.way, t("demo.snapshot.way"));
  const filing = await lane.stage.opened;
  const snapshots = new Snapshots(lane.stage.document);
  const text = () => snapshots.take().map(lineFor).join("\n");
  const totals = { actions: 0, whole: 0 };
  /** @type {Set<string>} */
  let known = new Set();

  /** As a browser driver does: until the page has answered, and then holds still.
   * @param {string} before */
  async function settle(before) {
    const limit = performance.now() + PATIENCE_MS;
    await filing.settle();
    let last = before;
    await until(async () => {
      await pause(STILL_MS);
      const [earlier, now] = [last, text()];
      last = now;
      return (now === earlier && now !== before) || performance.now() > limit;
    }, lane.signal);
  }

  /** @param {Action[]} actions @param {string} purpose */
  async function step(actions, purpose) {
    const before = text();
    const touched = actions.map((action) => snapshots.perform(action));
    if (purpose === "fill") lane.stage.reveal(touched[0].closest(".question"));
    if (actions.length) await settle(before);
    if (purpose.startsWith("click")) lane.stage.reveal(lane.stage.document.querySelector("h1"));
    const page = snapshots.take();
    const lines = page.map(lineFor);
    // It is charged only for the lines that have changed since it last looked.
    const read = lines.filter((line) => !known.has(line)).join("\n");
    const sent = actions.length ? JSON.stringify(actions) : "";
    known = new Set(lines);
    totals.actions += actions.length;
    totals.whole += sent.length + lines.join("\n").length;
    const whole = totals.whole.toLocaleString("en");
    lane.charge(sent.length + read.length, t("demo.snapshot.detail", { ...totals, whole }));
    const title = purpose === "fill" ? t("demo.snapshot.fill", { count: actions.length }) : purpose;
    await lane.note({ title, sent, read });
    return page;
  }
  return () => fillBySnapshots(factsFor(filing, lane.run), step);
}

/** A script cannot understand a question, so it is told each one's words.
 * @param {Filing} filing @param {Run} run @returns {Fact[]} */
function factsFor({ layout }, { facts }) {
  return facts.map(({ path, value }) => {
    const fact = { question: layout.label(path), answer: layout.format(path, value) };
    if (layout.item(path)?.dataType !== "date") return fact;
    const [month, day, year] = fact.answer.split(/,? /);
    return { ...fact, date: { month, day, year } };
  });
}
