/** Everything that can be done with a filing besides answering it. */

/** @import { Filing } from "./filing.js" */
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { loadMessages, t } from "../shared/messages.js";
import { button, icon } from "../shared/widgets.js";
import { menu } from "./extensions.js";

/** @type {(typeof menu)[0]} */
const DELETE = {
  label: "menu.delete",
  open: async (filing) => (await import("./leaving.js")).deleteOpenFiling(filing),
};

/** @param {Filing} filing */
export async function open(filing) {
  await loadMessages("menu");
  const lines = [...menu, DELETE]
    .filter(({ when }) => !when || when(filing))
    .map((entry) => {
      const choose = () => {
        dialog.close();
        return filing.attempt(() => entry.open(filing));
      };
      const look = entry === DELETE ? "menu-entry grave" : "menu-entry";
      return h("li", null, button([t(entry.label), icon("next")], choose, look));
    });
  const dialog = openDialog({ title: t("page.menu"), body: h("ul", { class: "plain" }, lines) });
}
