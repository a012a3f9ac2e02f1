/** A row of tabs over one pane at a time. */

/** @import { Pane } from "./types.js" */
import { Outcome } from "../account/parts.js";
import { arrange, h, setAttributes } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** @param {Record<string, Pane>} panes */
export function tabs(panes) {
  const names = Object.keys(panes);
  const outcome = new Outcome();
  const panel = h("div", { class: "stack", id: "pane", role: "tabpanel" });
  const buttons = names.map((name, at) => {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      show(names.at(to % names.length) ?? name, true);
    };
    const attributes = { type: "button", role: "tab", id: `tab-${name}`, "aria-controls": "pane" };
    return h(
      "button",
      { ...attributes, onclick: () => show(name), onkeydown },
      t(`audit.tab.${name}`),
    );
  });

  /** @param {string} name @param {boolean} [focus] */
  function show(name, focus) {
    for (const [at, tab] of buttons.entries()) {
      const selected = names[at] === name;
      setAttributes(tab, { "aria-selected": String(selected), tabindex: selected ? 0 : -1 });
      if (selected && focus) tab.focus();
    }
    panel.setAttribute("aria-labelledby", `tab-${name}`);
    arrange(panel, outcome.element, panes[name].element);
    outcome.of(async () => void (await panes[name].open?.()));
  }

  const list = h("div", { class: "tabs", role: "tablist", "aria-label": t("audit.tabs") }, buttons);
  return { elements: [list, panel], show };
}
