/** What the applicant must hear without asking: a new device, or a hand-over. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Device, Handoff } from "./types.js" */
import { toast } from "../filing/toast.js";
import { api } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { accessOf } from "./access.js";
import { howAdded, signOut } from "./devices.js";
import { actions, paragraph } from "./parts.js";

/** @param {Filing} filing */
export async function banner(filing) {
  const access = await accessOf(filing);
  const element = h("div", { class: "stack outcome", role: "status" });
  access.watch(({ account, handoffs }) => {
    // Oldest first and one at a time, since answering for one also answers for those before it.
    const newcomer = account?.newcomers[0];
    const signedIn = account?.devices.some(({ id }) => id === newcomer?.id) ?? false;
    redraw(element, [newcomer?.id, signedIn, handoffs], () => [
      newcomer && newcomerNotice(filing, newcomer, signedIn),
      account && handoffs.map((handoff) => handoffNotice(filing, handoff)),
    ]);
  });
  return element;
}

/** @param {Filing} filing @param {Device} device @param {boolean} signedIn */
function newcomerNotice(filing, device, signedIn) {
  const noted = () => api(`/api/account/devices/${device.id}/seen`, { body: {} });
  const remove = async () => {
    const done = await signOut(device);
    if (!done) return;
    await noted();
    toast(done);
  };
  return notice(
    "warning",
    paragraph("account.newcomer.title", { label: device.label }, "label"),
    h("p", null, howAdded(device), !signedIn && ` ${t("account.newcomer.gone")}`),
    actions(
      button(t("account.newcomer.mine"), () => filing.attempt(noted), "button small"),
      signedIn &&
        button(t("account.newcomer.not_mine"), () => filing.attempt(remove), "button small"),
    ),
  );
}

/** @param {Filing} filing @param {Handoff} handoff */
function handoffNotice(filing, { id, from, to }) {
  /** @param {boolean} agree */
  const answer = (agree) =>
    filing.attempt(async () => {
      await api(`${filing.url}/handoffs/${id}`, { body: { agree } });
      toast(t(agree ? "account.handoff.agreed" : "account.handoff.declined", { from, to }));
    });
  return notice(
    "info",
    paragraph("account.handoff.title", { from, to }, "label"),
    paragraph("account.handoff.body", { from, to }),
    actions(
      button(t("account.handoff.agree", { to }), () => answer(true), "button small primary"),
      button(t("account.handoff.decline"), () => answer(false), "button small"),
    ),
  );
}
