/** Two scripted agents fill the same filing side by side, before and after a redesign. */

/** @import { Ending, Run } from "./types.js" */
import { api } from "../shared/api.js";
import { fill, h, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, setTitle } from "../shared/page.js";
import { button, icon } from "../shared/widgets.js";
import { snapshotAgent } from "./agents/snapshot-lane.js";
import { toolAgent } from "./agents/tool-lane.js";
import { Lane } from "./lane.js";
import { showFailure } from "./stage.js";

const page = await openPage("demo");
const redesign = toggle("redesign", () => race(true));
const hurry = toggle("hurry", () => {});
const start = button(
  [icon("spark"), t("demo.compare.run")],
  () => void race(true),
  "button primary",
);
const lead = h("p", { class: "lead" });
const lanes = h("div", { class: "lanes" });
const results = resultsTable();

let control = new AbortController();
/** Sets going the agents that are on show, if they have yet to run. @type {(() => void) | null} */
let waiting = null;

setTitle(t("demo.compare.title"));
page.main.classList.add("stack");
fill(
  page.main,
  h("div", { class: "stack tight" }, h("h1", { tabindex: -1 }, t("demo.compare.title")), lead),
  h("div", { class: "cluster controls" }, start, redesign.element, hurry.element),
  lanes,
  h("div", { class: "findings" }, results.element, notes()),
);
await race(false);

/** @param {boolean} atOnce otherwise the pages are only made ready */
async function race(atOnce) {
  if (waiting && lanes.dataset.redesigned === String(redesign.input.checked)) return waiting();
  control.abort();
  control = new AbortController();
  const { signal } = control;
  const redesigned = redesign.input.checked;
  lanes.dataset.redesigned = String(redesigned);
  const go = new Promise((set) => {
    waiting = () => {
      waiting = null;
      set(null);
    };
    if (atOnce) waiting();
  });
  try {
    /** @type {Run} */
    const run = await api("/api/demo/compare", { body: {}, signal });
    signal.throwIfAborted();
    setText(lead, t("demo.compare.lead", { name: run.name, about: run.about }));
    const settings = { redesigned, signal, hurried: () => hurry.input.checked };
    const left = new Lane("snapshot", run, `/f/${run.filings[0]}?toolset=none`, settings);
    const right = new Lane("tools", run, `/f/${run.filings[1]}`, settings);
    fill(lanes, left.element, right.element);
    /** @param {Lane} lane @param {Promise<() => Promise<Ending>>} preparing */
    const follow = async (lane, preparing) => {
      const [agent] = await Promise.all([preparing, go]);
      lane.say(t("demo.lane.working"));
      const ending = await agent();
      signal.throwIfAborted();
      lane.end(ending);
      results.record(lane, redesigned, ending);
    };
    await Promise.all([follow(left, snapshotAgent(left)), follow(right, toolAgent(right))]);
  } catch (error) {
    if (!signal.aborted) showFailure(page, error);
  }
}

/** @param {string} name @param {() => unknown} onchange */
function toggle(name, onchange) {
  const input = h("input", { type: "checkbox", role: "switch", autocomplete: "off", onchange });
  return { input, element: h("label", { class: "switch" }, input, t(`demo.compare.${name}`)) };
}

function resultsTable() {
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  const agents = ["snapshot", "tools"];
  const rows = ["before", "after"].map((design) => {
    const row = h("tr", null, h("th", { scope: "row" }, t(`demo.results.${design}`)));
    for (const agent of agents) {
      const cell = h("td", null, h("span", { class: "muted" }, t("demo.results.none")));
      cells.set(`${agent} ${design}`, row.appendChild(cell));
    }
    return row;
  });
  const heads = [t("demo.results.page"), ...agents.map((agent) => t(`demo.${agent}.title`))];
  const head = h(
    "tr",
    null,
    heads.map((words) => h("th", { scope: "col" }, words)),
  );
  const table = h("table", { class: "table" }, h("thead", null, head), h("tbody", null, rows));
  return {
    element: h(
      "section",
      { class: "card stack tight", id: "results" },
      h("h2", null, t("demo.results.title")),
      table,
    ),
    /** @param {Lane} lane @param {boolean} redesigned @param {Ending} ending */
    record({ name, figures: { steps, characters } }, redesigned, ending) {
      const cell = cells.get(`${name} ${redesigned ? "after" : "before"}`);
      const figures = t("demo.results.figures", {
        steps,
        characters: characters.toLocaleString("en"),
      });
      if (cell) fill(cell, h("strong", null, t(`demo.results.${ending}`)), h("p", null, figures));
    },
  };
}

function notes() {
  const points = ["scripts", "favours", "counting", "review"].map((point) =>
    h("li", null, h("strong", null, t(`demo.notes.${point}.title`)), " ", t(`demo.notes.${point}`)),
  );
  return h(
    "section",
    { class: "card stack tight" },
    h("h2", null, t("demo.notes.title")),
    h("ul", { class: "stack tight" }, points),
  );
}
