/** @import { Child } from "./dom.js" */
import { h, uniqueId } from "./dom.js";
import { t } from "./messages.js";
import { button, icon } from "./widgets.js";

/**
 * Open a modal dialog. Closing it, by `close()`, its button or Escape, takes it out of the page
 * and returns focus to where it was.
 * @param {{title: string, body: Child, wide?: boolean}} options
 */
export function openDialog({ title, body, wide }) {
  const id = uniqueId();
  const heading = h("h2", { id, tabindex: -1, autofocus: true }, title);
  const close = button(icon("close"), () => dialog.close(), "button quiet small", {
    "aria-label": t("common.close"),
  });
  const dialog = h(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-labelledby": id },
    h("div", { class: "stack" }, h("div", { class: "dialog-title" }, heading, close), body),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something. Resolves to whether the person agreed.
 * @param {{title: string, body: Child, confirm: string, cancel?: string, danger?: boolean}} options
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, body, confirm, cancel, danger }) {
  const actions = h(
    "div",
    { class: "cluster" },
    button(confirm, () => dialog.close("yes"), danger ? "button danger" : "button primary"),
    button(cancel ?? t("common.cancel"), () => dialog.close()),
  );
  const dialog = openDialog({ title, body: [h("div", { class: "stack" }, body), actions] });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
