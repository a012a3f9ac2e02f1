/** What the dialogs about saved details share. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Item, Value } from "../shared/types.js" */
/** @import { Filing } from "../filing/filing.js" */
import { api } from "../shared/api.js";
import { h, loadStyles } from "../shared/dom.js";
import { formatValue } from "../shared/format.js";
import { loadMessages } from "../shared/messages.js";

/** @typedef {{concept: string, value: Value, item: Item}} Detail */
/** @typedef {Detail & {path: string, replaces: boolean}} Offer */

export function loadLooks() {
  return Promise.all([loadMessages("profile"), loadStyles("/static/profile/profile.css")]);
}

/** @param {Filing} filing @returns {Promise<{details: Detail[], offers: Offer[]}>} */
export async function loadProfile(filing) {
  const [profile] = await Promise.all([api(`${filing.url}/profile`), loadLooks()]);
  return profile;
}

/** @param {Detail} detail */
export function spoken({ item, value }) {
  return formatValue(item, value, item.options);
}

/** @param {string} label @param {string} answer @param {Child} [note] */
export function labelAndAnswer(label, answer, note) {
  return h(
    "span",
    { class: "detail" },
    h("span", { class: "muted small" }, label),
    " ",
    h("strong", { class: "written" }, h("bdi", null, answer)),
    note && [" ", h("span", { class: "small" }, note)],
  );
}

/** Close the dialog as soon as the agent's request ends, whoever ended it.
 * @param {Filing} filing @param {HTMLDialogElement} dialog @param {number} request */
export function closeWithRequest(filing, dialog, request) {
  const stop = filing.watch(({ profile }) => profile?.request?.id === request || dialog.close());
  dialog.addEventListener("close", stop);
}
