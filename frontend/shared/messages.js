/** The page's language and its part of the message catalogue. */

const CHOICE = "language";

/** @type {Record<string, string>} */
const catalogue = {};
/** Each topic that has been asked for. @type {Map<string, Promise<void>>} */
const loading = new Map();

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
  if (settled !== language) loading.clear();
  language = settled;
  document.documentElement.lang = settled;
}

/** The `lang` of a form's own words where that is not the page's, so that they are spoken rightly.
 * @param {{languages: string[]}} form */
export function foreignLanguage({ languages }) {
  return languages.some((tag) => tag.split("-")[0] === language) ? undefined : languages[0];
}

/** @param {string[]} topics */
export async function loadMessages(...topics) {
  const needed = topics.filter((topic) => !loading.has(topic));
  if (needed.length) {
    const arrival = fetchTopics(needed).catch((error) => {
      for (const topic of needed) loading.delete(topic);
      throw error;
    });
    for (const topic of needed) loading.set(topic, arrival);
  }
  await Promise.all(topics.map((topic) => loading.get(topic)));
}

/** @param {string[]} needed */
async function fetchTopics(needed) {
  const response = await fetch(`/messages/${language}?topics=${needed.join(",")}`);
  if (!response.ok) throw new Error(`No messages for ${needed}`);
  Object.assign(catalogue, await response.json());
}

/**
 * A message by its full key. `count` picks between `key.one` and `key.other`.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = catalogue[key] ?? catalogue[`${key}.${values.count === 1 ? "one" : "other"}`];
  if (message === undefined) {
    if (Object.keys(catalogue).length) console.error(`The message ${key} is missing`);
    return key;
  }
  return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}
