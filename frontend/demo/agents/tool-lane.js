/** Runs the tool agent on its page, and counts what it sends and reads. */

/** @import { Filing } from "../../filing/filing.js" */
/** @import { Tool, Value } from "../../shared/types.js" */
/** @import { Lane } from "../lane.js" */
import { fill, h, setText } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { button } from "../../shared/widgets.js";
import { applicantTurn } from "../applicant-turn.js";
import { callEntry } from "../log.js";
import { until } from "../until.js";
import { fillByTools } from "./tool-agent.js";

/** Resolves, once the page is open, to the function that sets the agent going. @param {Lane} lane */
export async function toolAgent(lane) {
  const { stage, run, signal } = lane;
  const filing = await stage.opened;
  await until(() => filing.tools.offered.size, signal);
  await filing.tools.mirror.settled;
  const native = filing.tools.mirror.state === "native";
  const context = native ? filing.tools.mirror.context : registryOf(filing);
  setText(lane.way, t(native ? "demo.tools.native" : "demo.tools.registry"));
  /** @type {Set<string>} */
  const schemas = new Set();
  let schemaLength = 0;

  /** @param {number} characters */
  const charge = (characters) => {
    const values = { count: schemas.size, length: schemaLength.toLocaleString("en") };
    lane.charge(characters, t("demo.tools.detail", values));
  };

  async function getTools() {
    /** @type {Tool[]} */
    const tools = await context.getTools();
    for (const { name, title, description, inputSchema, annotations } of tools) {
      const schema = JSON.stringify({ name, title, description, inputSchema, annotations });
      if (schemas.has(schema)) continue;
      schemas.add(schema);
      schemaLength += schema.length;
      charge(schema.length);
    }
    return tools;
  }

  /** @template Result @param {Promise<Result>} waiting */
  async function visitorsTurn(waiting) {
    lane.say("");
    stage.frame.inert = false;
    return applicantTurn(stage, run.name, lane.status, waiting);
  }

  /** @param {Tool} tool @param {Value} input */
  async function executeTool(tool, input) {
    /** @type {Promise<string>} */
    const calling = context.executeTool(tool, input);
    const text = await (tool.name === "request-certification" ? visitorsTurn(calling) : calling);
    const output = JSON.parse(text);
    const entry = callEntry(tool.name, input, output);
    const section = output.proposed?.[0] && filing.layout.section(output.proposed[0].path);
    if (section) await stage.show(`section-${section.id}`);
    if (section) stage.reveal(stage.document.querySelector(".question:has(.proposal)"));
    if (output.worksheet) await stage.show("finish");
    lane.say(
      entry.refusal ? t("demo.tools.refused", { why: entry.refusal }) : t("demo.lane.working"),
    );
    charge(tool.name.length + JSON.stringify(input).length + text.length);
    await lane.note(entry);
    return output;
  }

  const answers = Object.fromEntries(run.facts.map(({ key, value }) => [key, value]));
  return () =>
    fillByTools(answers, run.mistake, {
      getTools,
      executeTool,
      approve: (tool) => ask(lane.status, tool),
      waitFor: async (ready) => (await ready()) ?? visitorsTurn(until(ready, signal)),
    });
}

/** The page's own list of tools, in the shape of WebMCP, for a browser that lacks it.
 * @param {Filing} filing */
function registryOf({ tools }) {
  return {
    getTools: async () =>
      [...tools.offered.values()].sort((one, other) => one.name.localeCompare(other.name)),
    /** @param {Tool} tool @param {Value} input */
    executeTool: async ({ name }, input) =>
      JSON.stringify(await tools.call(name, input, { via: "walkthrough" })),
  };
}

/** @param {HTMLElement} place @param {Tool} tool @returns {Promise<boolean>} */
function ask(place, { name }) {
  return new Promise((answered) => {
    /** @param {boolean} approved */
    const answer = (approved) => {
      place.focus({ preventScroll: true });
      fill(place);
      answered(approved);
    };
    const choices = [
      button(t("demo.tools.approve"), () => answer(true), "button primary small"),
      button(t("demo.tools.deny"), () => answer(false), "button small"),
    ];
    const question = h("p", null, t("demo.tools.ask"), " ", h("code", null, name));
    fill(place, h("div", { class: "turn" }, question, h("div", { class: "cluster" }, choices)));
  });
}
