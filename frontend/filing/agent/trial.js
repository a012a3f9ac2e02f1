/** Trying a tool by hand. */

/** @import { Value } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { openDialog } from "../../shared/dialog.js";
import { fill, h, setAttributes, setText } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { button, labelled, PRIVATE, tag } from "../../shared/widgets.js";

/** @param {string} title @param {Value} value */
export function asJson(title, value) {
  const text = h("pre", { class: "json", lang: "en" }, JSON.stringify(value, null, 2));
  return h("div", null, h("p", { class: "eyebrow" }, title), text);
}

/** @param {Filing} filing @param {string} name */
export function tryTool(filing, name) {
  const tool = filing.tools.offered.get(name);
  if (!tool) return;
  const { title, description, inputSchema, annotations } = tool;
  const input = h("textarea", { class: "input code", ...PRIVATE });
  const blanks = Object.keys(inputSchema.properties ?? {}).filter((key) =>
    inputSchema.required?.includes(key),
  );
  input.value = JSON.stringify(Object.fromEntries(blanks.map((key) => [key, ""])), null, 2);
  const error = h("p", { class: "error-text", role: "alert", id: "trial-error" });
  input.setAttribute("aria-describedby", error.id);
  const outcome = h("div", { role: "status" });

  async function run() {
    const parsed = parse(input.value);
    setText(error, parsed.cause ? t("panel.not_json", { cause: parsed.cause }) : "");
    setAttributes(input, { "aria-invalid": parsed.cause && "true" });
    if (parsed.cause) return input.focus();
    fill(outcome, t(annotations.consequentialHint ? "panel.waits" : "panel.call.running"));
    const output = await filing.tools.call(name, parsed.value, { via: "panel" });
    fill(outcome, asJson(t("panel.result"), output));
  }

  const hints = Object.keys(annotations).filter((hint) => annotations[hint] === true);
  const takes = Object.entries(inputSchema.properties ?? {}).map(([key, schema]) =>
    h(
      "div",
      null,
      h("dt", null, h("code", null, key)),
      h("dd", { class: "small muted" }, schema.description ?? schema.type),
    ),
  );
  openDialog({
    title,
    wide: true,
    body: [
      h(
        "p",
        { class: "cluster" },
        h("code", null, name),
        hints.map((hint) => tag("neutral", hint)),
      ),
      h("p", { lang: "en" }, description),
      takes.length > 0 && h("dl", { class: "parameters", lang: "en" }, takes),
      h("details", null, h("summary", null, t("panel.schema")), asJson("inputSchema", inputSchema)),
      labelled(t("panel.input.json"), input),
      error,
      h("div", null, button(t("panel.run"), run, "button primary")),
      outcome,
    ],
  });
}

/** @param {string} text @returns {{value?: Value, cause?: string}} */
function parse(text) {
  try {
    return { value: JSON.parse(text.trim() || "{}") };
  } catch (error) {
    return { cause: /** @type {Error} */ (error).message };
  }
}
