/** An agent's request to certify, and the applicant's certification. */

/** @import { Message, Result } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { announce } from "../../shared/announce.js";
import { explain } from "../../shared/api.js";
import { focusAtTop, h, redraw, setAttributes, setText } from "../../shared/dom.js";
import { age, formatAuthor } from "../../shared/format.js";
import { t } from "../../shared/messages.js";
import { button, labelled, notice, textInput } from "../../shared/widgets.js";
import { aroundCertify } from "../extensions.js";
import { card, worded } from "./card.js";

/** @param {Filing} filing */
export function requestCard(filing) {
  const asked = h("div", { class: "stack tight" });
  const reason = textInput({ maxlength: 500 });
  const decline = async () => {
    if (!(await filing.run({ type: "decline_certification", reason: reason.value || null })))
      return;
    announce(t("finish.request.declined"));
    focusAtTop("answers");
  };
  const element = card(
    "request",
    asked,
    h("p", null, t("finish.request.next")),
    labelled(t("finish.request.why"), reason),
    h("div", null, button(t("finish.request.decline"), decline)),
  );
  filing.watch(({ finish: { request } }) => {
    element.hidden = !request;
    if (!request) reason.value = "";
    redraw(asked, request, () => {
      if (!request) return null;
      const { by, at, note } = request;
      return [
        h("p", { class: "byline" }, formatAuthor(by), " · ", age(at)),
        note && h("p", { class: "hint" }, t("finish.request.note")),
        note && h("blockquote", { class: "quote written", dir: "auto" }, note),
      ];
    });
  });
  return element;
}

/** @param {Filing} filing */
export function certifyCard(filing) {
  const name = textInput({ id: "signer", maxlength: 200, "aria-required": "true" });
  const understood = h("input", { type: "checkbox", id: "acknowledge", autocomplete: "off" });
  const outside = h("p");
  const agreement = h(
    "label",
    { class: "option" },
    understood,
    h("span", null, t("finish.certify.acknowledge")),
  );
  const acknowledge = notice("warning", outside, agreement);
  const error = h("p", { class: "error-text", role: "alert", id: "certify-error" });
  const changed = h("div", { role: "alert" });
  const early = h("p", { class: "hint" }, t(worded(filing, "finish.certify.early")));
  /** Stands for the answers that are on the screen. @type {string | null} */
  let shown = null;
  let busy = false;

  /** @param {string} message @param {HTMLElement} [culprit] */
  function complain(message, culprit) {
    setText(error, message);
    for (const input of [name, understood]) {
      const guilty = input === culprit;
      setAttributes(input, {
        "aria-invalid": guilty && "true",
        "aria-describedby": guilty && error.id,
      });
    }
    culprit?.focus();
  }

  /** @param {Message} command */
  async function send(command) {
    const result = await filing.send(command);
    if (result.error) complain(result.error.message);
    return result.error ? null : result;
  }

  async function certify() {
    if (!acknowledge.hidden && !understood.checked)
      return complain(t("finish.certify.tick"), understood);
    if (!name.value.trim()) return complain(t("finish.certify.name_missing"), name);
    complain("");
    /** @type {(command: Message) => Promise<Result | null>} */
    const wrapped = aroundCertify.reduceRight(
      (inner, around) => (command) => around(filing, command, inner),
      /** @type {typeof wrapped} */ (send),
    );
    const command = {
      type: "certify",
      digest: shown,
      name: name.value,
      acknowledgeWindow: understood.checked,
    };
    if (await wrapped(command)) filing.afterRefresh(() => focusAtTop("packet"));
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await certify().catch((failure) => complain(explain(failure)));
    busy = false;
  }

  const form = h(
    "form",
    { class: "stack", onsubmit },
    changed,
    h("p", { class: "label" }, t("finish.certify.statement")),
    h("p", { class: "hint" }, t(worded(filing, "finish.certify.not_signature"))),
    acknowledge,
    h("div", { class: "signer" }, labelled(t("finish.certify.name"), name)),
    error,
    h("div", null, h("button", { class: "button primary" }, t("finish.certify.send"))),
  );
  const element = card("certify", early, form);
  filing.watch(({ finish, guidance }) => {
    if (finish.digest !== shown) {
      const watching = shown && finish.digest && element.checkVisibility();
      redraw(
        changed,
        [finish.digest],
        () => watching && notice("warning", t("finish.certify.changed")),
      );
      understood.checked = false;
    }
    shown = finish.digest;
    element.hidden = finish.packet;
    form.hidden = !finish.ready;
    early.hidden = finish.ready;
    acknowledge.hidden = !finish.acknowledgeWindow;
    setText(outside, guidance.window?.summary ?? "");
  });
  return element;
}
