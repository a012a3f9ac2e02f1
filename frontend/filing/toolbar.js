/** What is above every step: whether all is saved, waiting suggestions, undo and the menu. */

/** @import { Filing } from "./filing.js" */
import { h, redraw, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon } from "../shared/widgets.js";
import { toast } from "./toast.js";

/** @param {Filing} filing @param {() => unknown} flipDrawer */
export function toolbar(filing, flipDrawer) {
  const [count, noun] = [h("span"), h("span", { class: "roomy" })];
  const review = () => filing.showStep("suggestions");
  const waiting = button([icon("spark"), count, noun], review, "button small amber", {
    id: "waiting",
  });
  const undo = button([icon("undo"), t("page.undo")], () => undoLast(filing), "button quiet small");
  const openMenu = () => filing.attempt(async () => (await import("./menu.js")).open(filing));
  const menu = button([icon("menu"), t("page.menu")], openMenu, "button quiet small", {
    "aria-haspopup": "dialog",
  });
  const agent = button(t("page.agent.short"), flipDrawer, "button quiet small wide-only");
  filing.watch((view) => {
    waiting.hidden = !view.queue.length;
    setText(count, String(view.queue.length));
    setText(noun, ` ${t("page.waiting", { count: view.queue.length })}`);
    undo.ariaDisabled = String(!view.undo);
  });
  const actions = h("div", { class: "cluster actions" }, agent, undo, menu);
  return h("div", { class: "cluster toolbar" }, saveStatus(filing), waiting, actions);
}

/** @param {Filing} filing */
function saveStatus(filing) {
  const element = h("p", { id: "save-status" });
  const signs = /** @type {const} */ ({
    saved: "check",
    saving: "clock",
    held: "warning",
    offline: "warning",
  });
  filing.watch(() => {
    const held = [...filing.drafts.values()].some(({ error }) => error);
    const busy = filing.unsaved ? "saving" : "saved";
    const state = filing.socket.state !== "live" ? "offline" : held ? "held" : busy;
    element.className = `small save-status ${state}`;
    redraw(element, state, () => [icon(signs[state]), " ", t(`page.status.${state}`)]);
  });
  return element;
}

/** @param {Filing} filing */
async function undoLast(filing) {
  await filing.settle();
  const { layout, view } = filing;
  if (!view.undo) return;
  const { target, changes } = view.undo;
  if (!(await filing.run({ type: "undo", target }))) return;
  const [{ path, before }] = changes;
  const answer = layout.format(path, before) || t("common.no_answer");
  toast(t("page.undone", { count: changes.length, label: layout.label(path), answer }));
}
