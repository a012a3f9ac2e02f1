/** Moving to a newer version of the form, once the applicant has seen what that changes. */

/** @import { Item, Option, Value } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { api } from "../shared/api.js";
import { confirmDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { formatValue } from "../shared/format.js";
import { loadMessages, t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { toast } from "./toast.js";

/** @typedef {Item & {value: Value, options: Option[]}} Answer */
/** @typedef {{kind: string, before?: Answer, after?: Answer, problem?: string}} Change */

/** @param {Filing} filing */
export async function banner(filing) {
  await loadMessages("upgrade");
  const open = button(t("upgrade.review"), () => filing.attempt(() => review(filing)));
  const shown = notice("warning", h("p", null, t("upgrade.banner")), h("p", null, open));
  filing.watch((view) => {
    shown.hidden = !view.outdated;
  });
  return shown;
}

/** @param {Filing} filing */
async function review(filing) {
  /** @type {{digest: string, changes: Change[], lapsing: number}} */
  const { digest, changes, lapsing } = await api(`${filing.url}/upgrade`);
  const agreed = await confirmDialog({
    title: t("upgrade.title"),
    body: [
      h("p", null, t(changes.length ? "upgrade.intro" : "upgrade.none")),
      changes.length && h("ul", { class: "plain rows" }, changes.map(line)),
      lapsing && h("p", null, t("upgrade.lapsing", { count: lapsing })),
    ],
    confirm: t("upgrade.confirm"),
    cancel: t("upgrade.later"),
  });
  if (agreed && (await filing.run({ type: "upgrade", digest }))) toast(t("upgrade.done"));
}

/** @param {Change} change */
function line({ kind, before, after, problem = "" }) {
  const subject = before ?? after;
  const values = { problem, value: spoken(after), label: after?.label ?? "" };
  return h(
    "li",
    { class: "stack tight" },
    h("h3", null, subject?.label),
    h("p", { class: "written", dir: "auto" }, spoken(subject)),
    h("p", { class: "muted" }, t(`upgrade.${kind}`, values)),
  );
}

/** @param {Answer} [answer] */
function spoken(answer) {
  return formatValue(answer, answer?.value, answer?.options);
}
