/** The applicant's devices, recovery code and passkeys. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Access } from "./access.js" */
/** @import { Account, Device } from "./types.js" */
import { api } from "../shared/api.js";
import { confirmDialog } from "../shared/dialog.js";
import { age, formatDay } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { icon, notice, tag } from "../shared/widgets.js";
import { accessOf } from "./access.js";
import { addDevice } from "./pairing.js";
import { actions, closing, entry, list, naming, Outcome, paragraph, part } from "./parts.js";
import { addApplicantPasskey } from "./passkey.js";
import { showRecoveryCode } from "./recovery.js";

/** Resolves once the dialog is closed. @param {Filing} filing */
export async function open(filing) {
  const access = await accessOf(filing);
  const outcome = new Outcome();
  const dialog = access.dialog(
    t("account.devices.title"),
    ({ account }) =>
      account
        ? [devices, recovery, passkeys].map((draw) => draw(access, account, outcome))
        : notice("info", paragraph("account.in_person")),
    outcome.element,
  );
  await closing(dialog);
}

/** How a device got in, in words. @param {Device} device */
export function howAdded({ way, addedAt, admittedBy }) {
  return t(`account.way.${way}`, { date: formatDay(addedAt), name: admittedBy ?? "" });
}

/** Asks first. Resolves to words that say it is done, if it is. @param {Device} device */
export async function signOut({ id, label, way }) {
  const agreed = await confirmDialog({
    title: t("account.devices.sign_out.title", { label }),
    body: [
      paragraph("account.devices.sign_out.body"),
      (way === "recovery" || way === "passkey") && paragraph(`account.devices.sign_out.${way}`),
    ],
    confirm: t("account.devices.sign_out"),
    danger: true,
  });
  if (!agreed) return;
  await api(`/api/account/devices/${id}`, { method: "DELETE" });
  return t("account.devices.signed_out", { label });
}

/** @param {Access} access @param {Account} account @param {Outcome} outcome */
function devices({ filing, view }, account, outcome) {
  const rows = account.devices.map((device) => {
    const here = device.id === account.device;
    const online = view.watching.some(({ id }) => id === device.id);
    const label = naming("account.devices.sign_out", device.label);
    return entry(
      [
        device.label,
        here && tag("info", t("account.devices.this")),
        online && tag("success", t("account.online")),
      ],
      [
        howAdded(device),
        !here && !online && [`${t("account.last_used")} `, age(device.seenAt)],
        device.agentActed && t("account.devices.agent"),
      ],
      !here && outcome.button(label, () => signOut(device), "button small", `device-${device.id}`),
    );
  });
  const add = [icon("plus"), t("account.pairing.title")];
  return part(
    t("account.devices.signed_in"),
    list(rows),
    actions(outcome.button(add, () => addDevice(filing), "button", "add-device")),
  );
}

/** @param {Access} access @param {Account} account @param {Outcome} outcome */
function recovery(access, { recoveryCodeMadeAt: madeAt }, outcome) {
  const make = async () => {
    // Saving shows a first code by itself.
    if (!madeAt && !access.filing.view.keeping.saved) {
      return access.filing.ensureSaved(t("account.recovery.save_first"));
    }
    const replacing = {
      title: t("account.recovery.replace.title"),
      body: paragraph("account.recovery.replace.body"),
      confirm: t("account.recovery.replace"),
    };
    if (!madeAt || (await confirmDialog(replacing))) await showRecoveryCode();
  };
  const label = t(madeAt ? "account.recovery.replace" : "account.recovery.make");
  return part(
    t("account.recovery.heading"),
    madeAt
      ? paragraph("account.recovery.made", { date: formatDay(madeAt) })
      : paragraph("account.recovery.none"),
    actions(outcome.button(label, make, "button", "make-recovery-code")),
  );
}

/** @param {Access} access @param {Account} account @param {Outcome} outcome */
function passkeys({ filing }, account, outcome) {
  const add = async () => {
    if (!(await filing.ensureSaved(t("account.passkey.save_first")))) return;
    await addApplicantPasskey();
    return t("account.passkey.added");
  };
  const rows = account.passkeys.map(({ id, label, addedAt }) => {
    const name = t("account.passkey.made_on", { label });
    const remove = async () => {
      const agreed = await confirmDialog({
        title: t("account.passkey.remove.title"),
        body: paragraph("account.passkey.remove.body"),
        confirm: t("account.remove"),
        danger: true,
      });
      if (!agreed) return;
      await api(`/api/account/passkeys/${id}`, { method: "DELETE" });
      return t("account.passkey.removed");
    };
    const action = outcome.button(
      naming("account.remove", name),
      remove,
      "button small",
      `passkey-${id}`,
    );
    return entry(name, [formatDay(addedAt)], action);
  });
  return part(
    t("account.passkey.heading"),
    paragraph("account.passkey.about"),
    list(rows),
    actions(outcome.button([icon("plus"), t("account.passkey.add")], add, "button", "add-passkey")),
  );
}
