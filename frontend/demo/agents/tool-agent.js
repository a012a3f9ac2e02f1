/** An agent that has only `getTools()` and `executeTool()`. It never sees the page. */

/** @import { Tool, Value } from "../../shared/types.js" */
/** @import { Ending } from "../types.js" */

const MOST_CALLS = 40;

/**
 * @typedef {object} Reach
 * @property {() => Promise<Tool[]>} getTools
 * @property {(tool: Tool, input: Value) => Promise<Value>} executeTool
 * @property {(tool: Tool) => Promise<boolean>} approve asks the person
 * @property {(ready: () => Promise<Tool | undefined>) => Promise<Tool>} waitFor
 */

/**
 * @param {Record<string, Value>} answers what is true, by parameter name
 * @param {Record<string, Value>} mistake what it first believes instead
 * @param {Reach} reach
 * @returns {Promise<Ending>}
 */
export async function fillByTools(answers, mistake, reach) {
  const left = new Map(Object.entries({ ...answers, ...mistake }));
  const status = await offered(reach, "get-form-status");
  let advised = status && (await reach.executeTool(status, {})).next?.tool;
  for (let calls = 0; left.size; calls++) {
    const useful = (await reach.getTools()).filter((tool) => keysFor(tool, left).length);
    const tool = useful.find(({ name }) => name === advised) ?? useful[0];
    if (!tool || calls === MOST_CALLS) return "stuck";
    const input = Object.fromEntries(keysFor(tool, left).map((key) => [key, left.get(key)]));
    const result = await reach.executeTool(tool, input);
    if (result.error) return "stuck";
    for (const key of Object.keys(input)) left.delete(key);
    for (const { path, retryable } of result.refused) {
      // The refusal names the answer and says where to find it, so the agent looks again.
      const key = path.split(".").at(-1);
      if (!retryable || input[key] === answers[key]) return "stuck";
      left.set(key, answers[key]);
    }
    advised = result.refused.length ? tool.name : result.next.tool;
  }
  return finish(reach);
}

/** @param {Reach} reach @param {string} name */
async function offered(reach, name) {
  return (await reach.getTools()).find((tool) => tool.name === name);
}

/** @param {Tool} tool @param {Map<string, Value>} left */
function keysFor({ inputSchema }, left) {
  return Object.keys(inputSchema.properties ?? {}).filter((key) => left.has(key));
}

/** Each of these is offered only once the applicant has done their part. @param {Reach} reach
 * @returns {Promise<Ending>} */
async function finish(reach) {
  for (const name of ["request-certification", "generate-filing-packet"]) {
    const tool = await reach.waitFor(() => offered(reach, name));
    if (tool.annotations.consequentialHint && !(await reach.approve(tool))) return "denied";
    const { error, status = "certified" } = await reach.executeTool(tool, {});
    if (error || status !== "certified") return error ? "stuck" : "denied";
  }
  return "finished";
}
