/** The fold that holds the agent panel, which is loaded when it is first opened. */

/** @import { Filing } from "../filing.js" */
import { h, setText } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { button, icon } from "../../shared/widgets.js";

/** @param {Filing} filing */
export function agentDrawer(filing) {
  const count = h("span", { class: "tag neutral" });
  const body = h("div", { class: "stack panel", id: "agent-panel", hidden: true });
  const flip = () =>
    filing.attempt(async () => {
      if (!body.hasChildNodes()) await (await import("./panel.js")).drawPanel(filing, body);
      body.hidden = !body.hidden;
      toggle.ariaExpanded = String(!body.hidden);
      element.classList.toggle("open", !body.hidden);
      if (!body.hidden) toggle.focus();
    });
  const title = h("span", { id: "agent-title" }, t("page.agent"));
  const toggle = button([icon("spark"), title, count, icon("down")], flip, "drawer-toggle", {
    "aria-expanded": "false",
    "aria-controls": body.id,
  });
  const element = h(
    "section",
    { class: "drawer", "aria-labelledby": title.id },
    h("h2", null, toggle),
    body,
  );
  filing.watch(() => setText(count, t("page.agent.count", { count: filing.tools.offered.size })));
  return { element, flip };
}
