// What the server put in the page, and what the embedding form put after the "#". The vault may
// make no request of its own, and a fragment is never sent to a server.

/**
 * @type {{
 *   allowedOrigins: string[],
 *   messages: Record<string, Record<string, string>>,
 *   kinds: {id: string, labels: Record<string, string>, phrases: string[]}[],
 * }}
 */
const served = JSON.parse(document.getElementById("settings")?.textContent ?? "");
const asked = new URLSearchParams(location.hash.slice(1));
const claimed = asked.get("form") ?? "";

export const { kinds } = served;
export const applicant = asked.get("applicant") ?? "";

/** The one origin that this page talks to, on either transport. Null when it may talk to none. */
export const formOrigin =
  window.parent !== window && served.allowedOrigins.includes(claimed) ? claimed : null;

const wanted = asked.get("lang") ?? "";
if (Object.hasOwn(served.messages, wanted)) document.documentElement.lang = wanted;

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const message = served.messages[document.documentElement.lang][`vault.${key}`];
  return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} id */
export function kindLabel(id) {
  return kinds.find((kind) => kind.id === id)?.labels[document.documentElement.lang] ?? id;
}

/** @param {string} day written as 2027-01-31 */
export function spellDay(day) {
  const style = /** @type {const} */ ({ dateStyle: "long", timeZone: "UTC" });
  return new Date(day).toLocaleDateString(document.documentElement.lang, style);
}

/** The person's own calendar day. */
export function localToday() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}
