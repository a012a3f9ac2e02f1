/** Exit and Delete, for the filing page and the home page. */

/** @import { Filing } from "./filing.js" */
import { api } from "../shared/api.js";
import { confirmDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { loadMessages, t } from "../shared/messages.js";
import { notice } from "../shared/widgets.js";
import { beforeExit } from "./extensions.js";

/** Sign this device out and erase what was not kept. @param {Filing | null} filing */
export async function exit(filing) {
  await Promise.all([loadMessages("leaving"), filing?.settle()]);
  /** @type {{filings: {saved: boolean}[]}} */
  const { filings } = await api("/api/filings");
  const count = filings.filter(({ saved }) => !saved).length;
  const agreed = await confirmDialog({
    title: t("leaving.exit.title"),
    body: [
      h("p", null, t("leaving.exit.body")),
      count > 0 && notice("warning", t("leaving.exit.erases", { count })),
      count < filings.length && notice("warning", t("leaving.exit.kept")),
    ],
    confirm: t(count ? "leaving.exit.erase" : "leaving.exit.confirm"),
    cancel: t("leaving.stay"),
    danger: count > 0,
  });
  if (!agreed) return;
  await Promise.allSettled(beforeExit.map((hook) => hook(filing)));
  await leave(filing, "left", () => api("/api/exit", { body: {} }));
}

/** @param {string} title */
export async function confirmDeletion(title) {
  await loadMessages("leaving");
  return confirmDialog({
    title: t("leaving.delete.title"),
    body: [h("p", { class: "label" }, title), h("p", null, t("leaving.delete.body"))],
    confirm: t("leaving.delete.confirm"),
    cancel: t("common.cancel"),
    danger: true,
  });
}

/** @param {Filing} filing */
export async function deleteOpenFiling(filing) {
  if (!(await confirmDeletion(filing.layout.form.title))) return;
  await leave(filing, "deleted", () => api(filing.url, { method: "DELETE" }));
}

/** @param {Filing | null} filing @param {string} outcome @param {() => Promise<unknown>} act */
async function leave(filing, outcome, act) {
  await act();
  filing?.socket.close();
  location.replace(`/?${outcome}`);
}
