/** On the applicant's page, the way back from a caseworker's screen. */

/** @import { Filing } from "../filing/filing.js" */
import { accessOf } from "../account/access.js";
import { actions, paragraph } from "../account/parts.js";
import { h } from "../shared/dom.js";
import { loadMessages, t } from "../shared/messages.js";
import { notice } from "../shared/widgets.js";

/** @param {Filing} filing */
export async function banner(filing) {
  const access = await accessOf(filing);
  if (access.view.account) return undefined;
  await loadMessages("in_person");
  const done = h("a", { class: "button small", href: "/staff/in-person" }, t("in_person.done"));
  return notice("info", paragraph("in_person.banner"), actions(done));
}
