// The vault's two tools. A result holds kinds, statuses and dates, and nothing else.

import { bestOf, byKindThenLife, kindNamedIn, standingOf } from "./matching.js";
import { CHECK_TOOL, isDay, LIST_TOOL } from "./protocol.js";
import { kinds, localToday, say } from "./settings.js";

/** @typedef {import("./matching.js").Paper} Paper */
/** @typedef {ReturnType<typeof vaultTools>[number]} Tool */

const MAX_REQUIREMENT_LENGTH = 500;
const PHRASES = Object.fromEntries(kinds.map((kind) => [kind.id, kind.phrases]));
const KIND = { type: "string", enum: Object.keys(PHRASES) };

/** @param {unknown} value @returns {value is string} */
function isKind(value) {
  return typeof value === "string" && Object.hasOwn(PHRASES, value);
}

/** @param {string} parameter */
function invalid(parameter) {
  return { error: { code: "INVALID_INPUT", message: say(`invalid.${parameter}`) } };
}

/**
 * @param {Paper[]} papers
 * @param {string} today
 */
function list(papers, today) {
  const sorted = papers.toSorted(byKindThenLife);
  return { documents: sorted.map((paper) => ({ kind: paper.kind, ...standingOf(paper, today) })) };
}

/**
 * @param {Paper[]} papers
 * @param {string} today
 * @param {Record<string, unknown>} input
 */
function check(papers, today, { kind, otherKinds = [], requirement = "", expiredServes }) {
  if (typeof requirement !== "string" || requirement.length > MAX_REQUIREMENT_LENGTH) {
    return invalid("requirement");
  }
  if (!Array.isArray(otherKinds) || !otherKinds.every(isKind)) return invalid("otherKinds");
  if (!isKind(kind) && !requirement.trim()) return invalid("kind");
  const meant = isKind(kind) ? kind : kindNamedIn(requirement, PHRASES);
  // Having "something else" says nothing about a requirement for something else.
  if (!meant || PHRASES[meant].length === 0) {
    return { kind: meant, status: "not_checked", expires: null, serves: false };
  }
  const best = bestOf(papers, [meant, ...new Set(otherKinds)], today);
  const serves = best.status === "expired" ? expiredServes === true : best.status !== "missing";
  return { ...best, serves };
}

/** @param {() => Promise<Paper[]>} readPapers */
export function vaultTools(readPapers) {
  /**
   * @param {string} name
   * @param {(papers: Paper[], today: string, input: Record<string, unknown>) => object} answer
   * @param {Record<string, object>} parameters
   */
  const tool = (name, answer, parameters) => ({
    name,
    title: say(`${name}.title`),
    description: say(`${name}.description`),
    inputSchema: {
      type: "object",
      properties: Object.fromEntries(
        Object.entries({ ...parameters, today: { type: "string", format: "date" } }).map(
          ([key, schema]) => [key, { ...schema, description: say(`parameter.${key}`) }],
        ),
      ),
    },
    annotations: { readOnlyHint: true },
    /** @param {any} input Browsers check nothing against the schema. */
    async execute(input) {
      const today = input?.today ?? localToday();
      if (!isDay(today)) return invalid("today");
      try {
        return answer(await readPapers(), today, input ?? {});
      } catch {
        return { error: { code: "UNAVAILABLE", message: say("problem.storage") } };
      }
    },
  });
  return [
    tool(LIST_TOOL, list, {}),
    tool(CHECK_TOOL, check, {
      kind: KIND,
      otherKinds: { type: "array", items: KIND },
      requirement: { type: "string", maxLength: MAX_REQUIREMENT_LENGTH },
      expiredServes: { type: "boolean" },
    }),
  ];
}
