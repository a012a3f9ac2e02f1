/** Certifying on a device where an agent has acted, and so could have clicked the button. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Message, Result } from "../shared/types.js" */
/** @import { SigningTerms } from "./types.js" */
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { formatList } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";
import { open as openDevices } from "./devices.js";
import { addDevice } from "./pairing.js";
import { actions, advance, closing, loadParts, Outcome, paragraph, part } from "./parts.js";
import { addApplicantPasskey, usePasskey } from "./passkey.js";

/** @param {Filing} filing @param {Message} command @param {(command: Message) => Promise<Result | null>} send */
export async function confirmSigner(filing, command, send) {
  const terms = await api(`${filing.url}/signing`);
  if (!terms.agentHere) return send(command);
  await loadParts();
  const confirmed = await new Confirmation(filing, command, terms).command;
  return confirmed && send(confirmed);
}

class Confirmation {
  #stage = h("div", { class: "stack" });
  #outcome = new Outcome();
  #dialog = openDialog({
    title: t("account.certify.title"),
    body: [paragraph("account.certify.why"), this.#outcome.element, this.#stage],
  });
  /** @type {Message | null} */
  #confirmed = null;
  #filing;
  #asked;

  /** @param {Filing} filing @param {Message} asked @param {SigningTerms} terms */
  constructor(filing, asked, terms) {
    this.#filing = filing;
    this.#asked = asked;
    this.#show(terms);
    const stop = filing.watch(({ finish }) => finish.certified && this.#dialog.close());
    /** What to send; null if the applicant gave up or certified elsewhere. */
    this.command = closing(this.#dialog).then(() => {
      stop();
      return this.#confirmed;
    });
  }

  /** @param {SigningTerms} terms */
  #show({ hasPasskey, mayAddPasskey, otherDevices }) {
    const outcome = this.#outcome;
    const passkey = outcome.button(
      t("account.certify.passkey.use"),
      () => this.#usePasskey(),
      "button primary",
    );
    const manage = this.#changing(
      t("account.devices.title"),
      () => openDevices(this.#filing),
      "link",
    );
    const required = [
      hasPasskey && part(t("account.certify.passkey"), actions(passkey)),
      otherDevices.length > 0 &&
        part(
          t("account.certify.device"),
          paragraph("account.certify.device.how", {
            devices: formatList(otherDevices),
            count: otherDevices.length,
          }),
        ),
      mayAddPasskey && h("p", { class: "muted small" }, `${t("account.certify.lost")} `, manage),
    ];
    advance(
      this.#stage,
      hasPasskey || otherDevices.length ? required : this.#offers(mayAddPasskey),
    );
  }

  /** @param {boolean} mayAdd */
  #offers(mayAdd) {
    const passkey = this.#changing(t("account.passkey.add"), addApplicantPasskey, "button primary");
    const device = this.#changing(
      t("account.pairing.title"),
      () => addDevice(this.#filing),
      "button",
    );
    const typed = button(t("account.certify.typed.use"), () => this.#finish(this.#asked));
    return [
      mayAdd &&
        part(
          t("account.certify.add"),
          paragraph("account.certify.add.how"),
          actions(passkey, device),
        ),
      part(t("account.certify.typed"), paragraph("account.certify.typed.how"), actions(typed)),
    ];
  }

  /** A button for something that changes the ways on offer.
   * @param {string} label @param {() => Promise<unknown>} change @param {string} look */
  #changing(label, change, look) {
    const action = async () => {
      await change();
      this.#show(await api(`${this.#filing.url}/signing`));
    };
    return this.#outcome.button(label, action, look);
  }

  async #usePasskey() {
    const body = { digest: this.#asked.digest };
    const proof = await usePasskey(await api(`${this.#filing.url}/signing/options`, { body }));
    this.#finish({ ...this.#asked, proof });
  }

  /** @param {Message} command */
  #finish(command) {
    this.#confirmed = command;
    this.#dialog.close();
  }
}
