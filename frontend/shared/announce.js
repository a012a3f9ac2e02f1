/** Telling a screen reader what changed, without interrupting it. */

import { h } from "./dom.js";

const QUIET_MS = 700;
const KEPT_MS = 10_000;

export const announcements = h("div", {
  class: "visually-hidden",
  "aria-live": "polite",
  id: "announcements",
});
/** @type {Map<string, string>} */
const waiting = new Map();
let timer = 0;

/**
 * Messages that come in a burst are said together, and only the last of each topic.
 * @param {string} message @param {string} [topic]
 */
export function announce(message, topic = message) {
  waiting.set(topic, message);
  clearTimeout(timer);
  timer = setTimeout(() => {
    const line = announcements.appendChild(h("p", null, [...waiting.values()].join(" ")));
    waiting.clear();
    setTimeout(() => line.remove(), KEPT_MS);
  }, QUIET_MS);
}
