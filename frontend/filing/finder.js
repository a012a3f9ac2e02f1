/** Finding a choice from everyday words. The same form is a tool for agents, so it stays in the
 * page on every step: taking it out would fail a call that is under way. */

/** @import { FormLayout, Value } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { api } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { labelled, tag, textInput } from "../shared/widgets.js";

/** @param {Filing} filing @param {NonNullable<FormLayout["finder"]>} finder */
export function finderCard(filing, { tool, path, title }) {
  const { tools } = filing;
  const input = textInput({ name: "query", type: "search", required: true, maxlength: 500 });
  const results = h("div", { class: "stack tight", role: "status" });
  const origin = h("p", { id: "finder-origin" });
  const form = h(
    "form",
    { class: "finder", toolautosubmit: true, autocomplete: "off" },
    labelled(t("page.finder.label"), input, t("page.finder.hint")),
    h("button", { class: "button" }, t("page.finder.search")),
  );
  tools.mirror.declare(tool, form);

  /** @param {Promise<Value>} finding */
  const show = (finding) =>
    filing.attempt(async () => {
      const [{ showMatches }, found] = await Promise.all([import("./matches.js"), finding]);
      showMatches(filing, results, path, found);
    });
  form.addEventListener("submit", (/** @type {Value} */ event) => {
    event.preventDefault();
    const body = { query: input.value };
    if (!event.agentInvoked) return show(api(`${filing.url}/find`, { body }));
    const finding = tools.call(tool, body, { declarative: true });
    event.respondWith(finding);
    return show(finding);
  });

  filing.watch(() => {
    const { mirror, offered } = tools;
    const live = offered.has(tool) && mirror.context?.registerTool && !mirror.refused.has(tool);
    const how = mirror.synthesised.has(tool) ? "declarative" : "imperative";
    origin.hidden = !live;
    redraw(origin, how, () => tag("neutral", t(`page.finder.${how}`)));
  });
  return h(
    "section",
    { class: "card stack", id: "finder", "aria-labelledby": "finder-title" },
    h("h2", { id: "finder-title" }, title),
    form,
    results,
    origin,
  );
}
