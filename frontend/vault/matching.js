// Which stored document meets a requirement. Pure: no storage, no clock.

/** @typedef {import("./protocol.js").Standing} Standing */
/** @typedef {{kind: string, expires: string | null}} Paper */

const EXPIRING_DAYS = 90;
const DAY_MS = 86_400_000;
const NEVER = "9999-12-31";

/**
 * A document is good through its last day.
 * @param {Paper} paper
 * @param {string} today
 * @returns {Standing}
 */
export function standingOf({ expires }, today) {
  const daysLeft = (Date.parse(expires ?? NEVER) - Date.parse(today)) / DAY_MS;
  if (daysLeft < 0) return { status: "expired", expires };
  return { status: daysLeft <= EXPIRING_DAYS ? "expiring" : "on_file", expires };
}

/**
 * @param {Paper} a
 * @param {Paper} b
 */
function longestLastingFirst(a, b) {
  return (b.expires ?? NEVER).localeCompare(a.expires ?? NEVER);
}

/**
 * The order of every list, so that the order of adding never shows.
 * @param {Paper} a
 * @param {Paper} b
 */
export function byKindThenLife(a, b) {
  return a.kind.localeCompare(b.kind) || longestLastingFirst(a, b);
}

/**
 * The longest-lasting document of any of these kinds; among equals, the earlier kind's.
 * @param {Paper[]} papers
 * @param {string[]} kinds
 * @param {string} today
 * @returns {Standing & {kind: string}}
 */
export function bestOf(papers, kinds, today) {
  const fitting = kinds.flatMap((kind) => papers.filter((paper) => paper.kind === kind));
  const [best] = fitting.sort(longestLastingFirst);
  if (!best) return { kind: kinds[0], status: "missing", expires: null };
  return { kind: best.kind, ...standingOf(best, today) };
}

/**
 * The kind that a requirement's words name. The longest phrase wins, then the earliest, so
 * "passport-style photographs" are photographs whatever the vault holds.
 * @param {string} text
 * @param {Record<string, string[]>} phrasesByKind
 * @returns {string | null}
 */
export function kindNamedIn(text, phrasesByKind) {
  const haystack = ` ${wordsOf(text).join(" ")} `;
  const hits = Object.entries(phrasesByKind).flatMap(([kind, phrases]) =>
    phrases.map(wordsOf).map((words) => ({
      kind,
      length: words.length,
      at: haystack.indexOf(` ${words.join(" ")} `),
    })),
  );
  const found = hits.filter((hit) => hit.at >= 0 && hit.length > 0);
  found.sort((a, b) => b.length - a.length || a.at - b.at || a.kind.localeCompare(b.kind));
  return found[0]?.kind ?? null;
}

/**
 * Without case, accents or plural endings, and with I-94, I 94 and I94 as the same two words.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = plain.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)e?s?$/, ""));
}
