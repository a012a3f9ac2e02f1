/** @import { Filing } from "../filing/filing.js" */
import { h, setText } from "../shared/dom.js";
import { formatList } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";
import { accessOf } from "./access.js";

/** Who the filing is shared with, and whether they are looking. @param {Filing} filing */
export async function sharedWith(filing) {
  const access = await accessOf(filing);
  const words = h("p", { role: "status" });
  const more = button(
    t("account.sharing.title"),
    () => filing.attempt(async () => (await import("./sharing.js")).open(filing)),
    "link",
  );
  const element = h("div", { class: "shared-with small" }, words, more);
  access.watch(({ caseworkers, watching }) => {
    const looking = watching.filter(({ role }) => role === "caseworker" || role === "auditor");
    const people = looking.length ? looking : caseworkers;
    const values = { names: formatList(people.map(({ name }) => name)), count: people.length };
    const state = looking.length ? "looking" : people.length ? "shared" : "unshared";
    element.classList.toggle("looking", looking.length > 0);
    setText(words, t(`account.status.${state}`, values));
  });
  return element;
}
