/** The page's language and its part of the message catalogue. */

const CHOICE = "language";

/** @type {Record<string, string>} */
const catalogue = {};
/** @type {Set<string>} */
const loaded = new Set();

/** The language picked on this device, if any. Browsers can forbid storage altogether. */
export function chosenLanguage() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** @param {string | null} code null forgets the choice */
export function chooseLanguage(code) {
  try {
    if (code) localStorage.setItem(CHOICE, code);
    else localStorage.removeItem(CHOICE);
  } catch {
    // The page then goes on following the browser's language.
  }
}

const wanted = [chosenLanguage() ?? [], navigator.languages].flat().map((tag) => tag.split("-")[0]);

export let language = wanted[0] ?? "en";

/** Settle on the reader's first language among those offered. @param {string[]} offered */
export function settleLanguage(offered) {
  const settled = wanted.find((code) => offered.includes(code)) ?? "en";
  if (settled !== language) loaded.clear();
  language = settled;
  document.documentElement.lang = settled;
}

/** @param {string[]} topics */
export async function loadMessages(...topics) {
  const needed = topics.filter((topic) => !loaded.has(topic));
  if (!needed.length) return;
  const response = await fetch(`/messages/${language}?topics=${needed.join(",")}`);
  if (!response.ok) throw new Error(`No messages for ${needed}`);
  Object.assign(catalogue, await response.json());
  for (const topic of needed) loaded.add(topic);
}

/**
 * A message by its full key. `count` picks between `key.one` and `key.other`.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = catalogue[key] ?? catalogue[`${key}.${values.count === 1 ? "one" : "other"}`];
  if (message === undefined) {
    if (loaded.size) console.error(`The message ${key} is missing`);
    return key;
  }
  return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}
