/** Adding a device, as the device that is already signed in sees it. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { ShownCode } from "./types.js" */
import { api, explain } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { language, t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import {
  actions,
  advance,
  checkNumber,
  closing,
  loadParts,
  Outcome,
  paragraph,
  poll,
  shownCode,
} from "./parts.js";

const PAIRINGS = "/api/account/pairings";

/** Resolves once the dialog is closed. @param {Filing} filing */
export async function addDevice(filing) {
  await loadParts();
  if (!(await filing.ensureSaved(t("account.pairing.save_first")))) return;
  await new Pairing(await api(PAIRINGS, { body: {} })).closed;
}

class Pairing {
  #stage = h("div", { class: "stack" });
  #dialog = openDialog({ title: t("account.pairing.title"), body: this.#stage });
  /** The address of a pairing that has not been answered. @type {string | null} */
  #waiting = null;
  closed = closing(this.#dialog).then(() => this.#cancel());

  /** @param {ShownCode} offer */
  constructor(offer) {
    this.#offer(offer);
  }

  /** @param {ShownCode} offer */
  async #offer(offer) {
    const url = `${PAIRINGS}/${offer.id}`;
    this.#waiting = url;
    advance(this.#stage, instructions(offer));
    const claimed = async () => {
      const pairing = await api(url);
      return pairing.state === "claimed" ? pairing : null;
    };
    try {
      const claim = await poll(claimed, () => this.#dialog.open);
      if (claim) this.#ask(url, claim);
    } catch (error) {
      this.#end("warning", explain(error));
    }
  }

  /** @param {string} url @param {{label: string, checkNumber: number}} claim */
  #ask(url, { label, checkNumber: number }) {
    /** @param {boolean} approve */
    const answer = async (approve) => {
      try {
        await api(url, { body: { approve } });
      } catch (error) {
        return this.#end("warning", explain(error));
      }
      this.#waiting = null;
      if (approve) this.#end("success", t("account.pairing.added", { label }));
      else this.#end("info", t("account.pairing.refused"));
    };
    advance(
      this.#stage,
      h("p", { role: "alert" }, t("account.pairing.ask", { label })),
      h("div", { class: "code-card" }, checkNumber(number)),
      paragraph("account.pairing.only_yours"),
      actions(
        button(t("account.pairing.yes"), () => answer(true), "button primary"),
        button(t("account.pairing.no"), () => answer(false)),
      ),
    );
  }

  /** @param {"success" | "info" | "warning"} tone @param {string} words */
  #end(tone, words) {
    const outcome = new Outcome();
    const again = async () => void this.#offer(await api(PAIRINGS, { body: {} }));
    advance(
      this.#stage,
      notice(tone, h("p", { role: "alert" }, words)),
      outcome.element,
      actions(
        tone !== "success" && outcome.button(t("account.pairing.again"), again, "button primary"),
        button(t("account.done"), () => this.#dialog.close()),
      ),
    );
  }

  /** If this fails, the code still runs out in minutes, and nobody is here to say yes. */
  #cancel() {
    if (this.#waiting) api(this.#waiting, { method: "DELETE" }).catch(() => {});
  }
}

/** @param {ShownCode} offer */
function instructions({ code, address, qr, expiresAt, localOnly }) {
  const time = new Date(expiresAt).toLocaleTimeString(language, { timeStyle: "short" });
  return [
    localOnly
      ? notice("info", paragraph("account.pairing.local_only"))
      : paragraph("account.pairing.scan"),
    h(
      "div",
      { class: "code-card" },
      !localOnly && h("img", { class: "qr", src: qr, alt: t("account.pairing.qr") }),
      paragraph(localOnly ? "account.pairing.type" : "account.pairing.or_type", { address }),
      shownCode(code),
    ),
    paragraph("account.pairing.terms", { time }, "muted"),
  ];
}
