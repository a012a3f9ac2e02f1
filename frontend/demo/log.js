/** An agent's steps, newest first, each of which opens to show what was sent and read. */

/** @import { Value } from "../shared/types.js" */
/** @import { Entry } from "./types.js" */
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { tag } from "../shared/widgets.js";

export function stepLog() {
  const list = h("ol", { class: "plain step-log", reversed: true });
  const label = t("demo.log.name");
  const none = h("p", { class: "muted" }, t("demo.log.none"));
  return {
    element: h(
      "div",
      { class: "log", role: "group", tabindex: 0, "aria-label": label },
      none,
      list,
    ),
    /** @param {Entry} entry @param {boolean} [open] alone among the steps */
    add({ title, sent, read, refusal }, open = false) {
      none.remove();
      if (open) list.querySelector("details")?.removeAttribute("open");
      const number = h("span", { class: "number" }, String(list.children.length + 1));
      const mark = refusal && tag("error", t("demo.log.refused"));
      const details = h(
        "details",
        { open },
        h("summary", null, number, h("code", null, title), mark),
        refusal && h("p", { class: "refusal" }, refusal),
        sent && [h("p", { class: "eyebrow" }, t("demo.log.sent")), h("pre", null, sent)],
        [h("p", { class: "eyebrow" }, t("demo.log.read")), h("pre", null, read)],
      );
      list.prepend(h("li", null, details));
    },
  };
}

/** @param {string} name @param {Value} input @param {Value} output @returns {Entry} */
export function callEntry(name, input, output) {
  const { message, whereToFind } = output.error ?? output.refused?.[0] ?? {};
  const refusal = [message, whereToFind].filter(Boolean).join(" ");
  return { title: name, sent: spelt(input), read: spelt(output), refusal };
}

/** JSON with a line for each key, and for each object in a list. @param {Value} value */
function spelt(value) {
  /** @param {Value} each */
  const written = (each) =>
    typeof each?.[0] === "object"
      ? `[\n${each.map((/** @type {Value} */ part) => `    ${JSON.stringify(part)}`).join(",\n")}\n  ]`
      : JSON.stringify(each);
  const lines = Object.entries(value).map(([key, each]) => `  "${key}": ${written(each)}`);
  return lines.length ? `{\n${lines.join(",\n")}\n}` : "{}";
}
