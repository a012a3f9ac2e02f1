/** The agent panel: how the tools reach an agent, which there are, and the calls made. */

/** @import { Tool } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
/** @import { Call } from "./tools.js" */
import { arrange, fill, h, keyed, loadStyles, redraw } from "../../shared/dom.js";
import { age } from "../../shared/format.js";
import { loadMessages, t } from "../../shared/messages.js";
import { button, notice, tag } from "../../shared/widgets.js";
import { asJson, tryTool } from "./trial.js";

const CALL_TONES = /** @type {const} */ ({ running: "info", done: "success", refused: "error" });

/** @param {Filing} filing @param {Element} place */
export async function drawPanel(filing, place) {
  await Promise.all([loadMessages("panel"), loadStyles("/static/styles/panel.css")]);
  const { tools } = filing;
  const status = h("div", { id: "webmcp-status" });
  const list = h("ul", { class: "plain tool-list", id: "tool-list" });
  const log = h("ol", { class: "plain call-log", id: "call-log" });
  const noTools = h("p", { class: "small muted" }, t("panel.tools.none"));
  const noCalls = h("p", { class: "small muted" }, t("panel.calls.none"));
  const toolsFor = keyed((name) => toolLine(filing, name));
  const callsFor = keyed(callLine);
  filing.watch(() => {
    const { state, refused } = tools.mirror;
    const values = { count: refused.size, why: [...new Set(refused.values())].join(" ") };
    const words = t(`panel.webmcp.${state}`, values);
    const tone = state === "native" ? "success" : state === "refused" ? "warning" : "neutral";
    redraw(status, words, () => notice(tone, words));

    const offered = [...tools.offered.values()].sort((one, other) =>
      one.name.localeCompare(other.name),
    );
    const lines = toolsFor(offered.map(({ name }) => name));
    arrange(
      list,
      lines.map((line, index) => line(offered[index])),
    );
    const calls = callsFor(tools.calls.map(({ number }) => String(number)));
    arrange(
      log,
      calls.map((line, index) => line(tools.calls[index])),
    );
    noTools.hidden = offered.length > 0;
    noCalls.hidden = calls.length > 0;
  });
  fill(
    place,
    status,
    filing.slot("panel"),
    h("div", { class: "stack tight" }, h("h3", null, t("panel.tools")), noTools, list),
    h("div", { class: "stack tight" }, h("h3", null, t("panel.calls")), noCalls, log),
    h("p", { class: "small muted" }, t("panel.lead")),
  );
}

/** @param {Filing} filing @param {string} name @returns {(tool: Tool) => HTMLElement} */
function toolLine(filing, name) {
  const open = button(null, () => tryTool(filing, name), "tool", { "aria-haspopup": "dialog" });
  const element = h("li", { "data-tool": name }, open);
  return (tool) => {
    const { mirror } = filing.tools;
    const marks = [
      tool.annotations.consequentialHint && "consequential",
      mirror.synthesised.has(name) && "declarative",
      mirror.refused.has(name) && "page_only",
    ];
    // Drawing it again replays its highlight, so that a change of shape is seen too.
    redraw(open, [tool, marks], () =>
      h(
        "span",
        null,
        h("code", null, name),
        marks.map((mark) => mark && [" ", tag("neutral", t(`panel.mark.${mark}`))]),
      ),
    );
    return element;
  };
}

/** @returns {(call: Call) => HTMLElement} */
function callLine() {
  const summary = h("summary");
  const body = h("div", { class: "stack tight" });
  const element = h("li", null, h("details", null, summary, body));
  return ({ name, via, declarative, at, state, input, output }) => {
    redraw(summary, state, () => [
      [h("code", null, name), " ", tag(CALL_TONES[state], t(`panel.call.${state}`)), " "],
      declarative && [tag("info", t("panel.mark.declarative")), " "],
      h("span", { class: "small muted" }, t(`panel.via.${via}`), " · ", age(at)),
    ]);
    redraw(body, state, () => [
      asJson(t("panel.input"), input),
      state !== "running" && asJson(t("panel.result"), output),
    ]);
    return element;
  };
}
