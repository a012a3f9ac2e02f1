/** The recovery code, which brings an applicant back after they lose every device. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Child } from "../shared/dom.js" */
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { accessOf } from "./access.js";
import { actions, closing, copyButton, Outcome, paragraph, shownCode } from "./parts.js";
import { addApplicantPasskey } from "./passkey.js";

/** Make a code, in place of any earlier one, and lay it out. @param {Child} goOn the way onward */
export async function newRecoveryCode(goOn) {
  const { code, address } = await api("/api/account/recovery-code", { body: {} });
  const outcome = new Outcome();
  const addPasskey = async () => {
    await addApplicantPasskey();
    return t("account.passkey.added");
  };
  return [
    paragraph("account.recovery.why"),
    h(
      "div",
      { class: "code-card" },
      shownCode(code),
      paragraph("account.recovery.where", { address }, "small"),
    ),
    notice("warning", paragraph("account.recovery.secret")),
    outcome.element,
    actions(
      goOn,
      copyButton(outcome, () => code),
      outcome.button(t("account.passkey.add_too"), addPasskey),
    ),
  ];
}

/** Resolves once the applicant has closed it. */
export async function showRecoveryCode() {
  const kept = button(t("account.recovery.kept"), () => dialog.close(), "button primary");
  const dialog = openDialog({
    title: t("account.recovery.title"),
    body: await newRecoveryCode(kept),
  });
  await closing(dialog);
}

/** One code serves all of an applicant's forms, so one that they hold is left alone.
 * @param {Filing} filing */
export async function afterSaving(filing) {
  const { account } = (await accessOf(filing)).view;
  if (account && !account.recoveryCodeMadeAt) await showRecoveryCode();
}
