/** An agent that has only snapshots of the page, and clicks and types. It holds no selector and no
 * exact wording: it goes by roles, by what words mean, by position, and by what a click did. */

/** @import { Action, Ending, Fact, Seen } from "../types.js" */

const MOST_STEPS = 80;
const ALIKE = 0.8;
const ONWARD = /\b(continue|next|proceed|forward|save|done|go on)\b/i;
const NOT_ONWARD = /\b(back|previous|help|clear|add|remove|undo|exit|delete|cancel|close)\b/i;
const SIGNING = /\b(certify|sign)\b/i;
const FIELDS = ["textbox", "combobox", "radio", "checkbox"];

/**
 * @param {Fact[]} facts
 * @param {(actions: Action[], purpose: string) => Promise<Seen[]>} step acts, then looks again
 * @returns {Promise<Ending>}
 */
export async function fillBySnapshots(facts, step) {
  const left = new Set(facts);
  /** Buttons that turned out to lead nowhere. @type {Set<string | undefined>} */
  const tried = new Set();
  let worked = "";
  let page = await step([], "look");
  for (let steps = 1; steps < MOST_STEPS; steps++) {
    const entries = [...left].flatMap((fact) => {
      const actions = actionsFor(fact, page);
      if (actions.length) left.delete(fact);
      return actions;
    });
    if (entries.length) {
      page = await step(entries, "fill");
      continue;
    }
    if (page.some(({ role, name }) => role === "button" && SIGNING.test(name)))
      return left.size ? "stuck" : "finished";
    const onward = waysOnward(page, worked).find(({ ref }) => !tried.has(ref));
    if (!onward?.ref) return "stuck";
    const before = titleOf(page);
    page = await step([{ ref: onward.ref }], `click "${onward.name}"`);
    if (titleOf(page) === before) tried.add(onward.ref);
    else worked = onward.name;
  }
  return "stuck";
}

/** How to enter a fact, if the page asks for it. @param {Fact} fact @param {Seen[]} page
 * @returns {Action[]} */
function actionsFor({ question, answer, date }, page) {
  const asked = closest(
    page.filter(({ role }) => /^(textbox|combobox|group|radiogroup)$/.test(role)),
    question,
  );
  if (!asked) return [];
  if (asked.ref) return [{ ref: asked.ref, text: answer }];
  const parts = page.filter(({ group, ref }) => ref && group === asked.name);
  if (!date) {
    const ref = closest(parts, answer)?.ref;
    return ref ? [{ ref }] : [];
  }
  return Object.entries(date).flatMap(([part, text]) => {
    const ref = closest(parts, part)?.ref;
    return ref ? { ref, text } : [];
  });
}

/** The likeliest first. What moves a form on comes after its questions, and a banner's buttons
 * before them. @param {Seen[]} page @param {string} worked the button that led on last time */
function waysOnward(page, worked) {
  const last = page.findLastIndex((seen) => isField(seen) || seen.role === "title");
  const buttons = page
    .slice(last + 1)
    .filter(
      ({ role, name, states }) => role === "button" && !states.length && !NOT_ONWARD.test(name),
    );
  // A word that follows every question, such as a button for help, cannot be the way on.
  const lone = buttons.filter(({ name }) => page.filter((seen) => seen.name === name).length === 1);
  return [...buttons.filter(({ name }) => name === worked || ONWARD.test(name)), ...lone];
}

/** @param {Seen} seen */
function isField({ role, states }) {
  return FIELDS.includes(role) || states.includes("toggle") || states.includes("pressed");
}

/** @param {Seen[]} page */
function titleOf(page) {
  return page.find(({ role }) => role === "title")?.name;
}

/** @param {Seen[]} candidates @param {string} wanted */
function closest(candidates, wanted) {
  const scored = candidates.map((seen) => ({ seen, score: likeness(seen.name, wanted) }));
  const [best] = scored.sort((one, other) => other.score - one.score);
  return best?.score >= ALIKE ? best.seen : undefined;
}

/** The share of their words that two phrases have in common. @param {string[]} phrases */
function likeness(...phrases) {
  const [one, other] = phrases.map(
    (phrase) =>
      new Set(
        phrase
          .toLowerCase()
          .replace("(optional)", "")
          .match(/[\p{L}\p{N}]+/gu),
      ),
  );
  const shared = [...one].filter((word) => other.has(word)).length;
  return (2 * shared) / (one.size + other.size);
}
