/** Coming in on this device: with a pairing, recovery, hand-over or re-entry code, or a passkey. */

import { api } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { showMessage } from "../shared/page.js";
import { notice } from "../shared/widgets.js";
import {
  forgetLink,
  goOnSafely,
  goTo,
  link,
  linkedCode,
  openDoorway,
  showFailure,
} from "./doorway.js";
import { actions, checkNumber, codeField, Outcome, option, paragraph, poll } from "./parts.js";
import { passkeyForSignIn } from "./passkey.js";
import { sharingTerms } from "./terms.js";

const page = await openDoorway();
const errand = location.pathname === "/recover" ? "recover" : "join";
const borrowed = option(t("account.join.borrowed"), t("account.join.borrowed.hint"));
const bringSaved = option(t("account.join.bring"));
const typeAnother = link("/join", "account.join.type_another", "button primary");
/** What this browser holds already. */
let held = { coming: 0, optional: 0 };

try {
  held = await api("/api/join");
  if (linkedCode) explainCode(linkedCode, await preview(linkedCode));
  else askForCode();
} catch (error) {
  showFailure(page, error, typeAnother);
}

/** @param {string} code @returns {Promise<{kind: string, caseworker: string | null}>} */
function preview(code) {
  return api("/api/join/preview", { body: { code } });
}

function circumstances() {
  return [
    borrowed.element,
    held.optional > 0 && bringSaved.element,
    held.coming > 0 &&
      notice(
        "info",
        paragraph("account.join.coming", { count: held.coming }),
        h("p", null, link("/", "account.join.not_mine")),
      ),
  ];
}

function arriving() {
  return { cookie: true, borrowed: borrowed.input.checked, bringSaved: bringSaved.input.checked };
}

function askForCode() {
  const field = codeField(t(`account.${errand}.code`), t(`account.${errand}.code.hint`));
  const enter = async () => {
    const code = field.read();
    const found = await preview(code);
    if (found.kind === "handover" || found.kind === "reentry") explainCode(code, found);
    else await join(code, found.kind);
  };
  const outcome = new Outcome();
  const usePasskey = async () => {
    const body = { credential: await passkeyForSignIn(), ...arriving() };
    goTo((await api("/api/sign-in", { body })).filing);
  };
  showMessage(
    page,
    t(`account.${errand}.title`),
    paragraph(`account.${errand}.about`),
    new Outcome().form(enter, [field.element, circumstances()], t("account.continue")),
    h(
      "section",
      { class: "stack part" },
      h("h2", null, t("account.join.passkey.title")),
      outcome.element,
      actions(outcome.button(t("account.join.passkey"), usePasskey)),
    ),
    h(
      "section",
      { class: "stack part" },
      h("h2", null, t("account.join.nothing.title")),
      paragraph("account.join.nothing"),
    ),
  );
}

/** Nothing is spent until the person presses the button.
 * @param {string} code @param {Awaited<ReturnType<typeof preview>>} found */
function explainCode(code, { kind, caseworker }) {
  const name = caseworker ?? "";
  showMessage(
    page,
    t(`account.code.${kind}.title`, { name }),
    paragraph(`account.code.${kind}`, { name }),
    kind === "handover" && sharingTerms(page.site, name),
    new Outcome().form(() => join(code, kind), circumstances(), t("account.continue")),
  );
}

/** @param {string} code @param {string} kind */
async function join(code, kind) {
  const reply = await api("/api/join", { body: { code, ...arriving() } });
  forgetLink();
  if (reply.state === "waiting") await waitForYes(reply);
  else if (kind === "recovery") goTo(reply.filing);
  else await goOnSafely(page, reply.filing, kind === "reentry");
}

/** @param {{claim: string, checkNumber: number}} waiting */
async function waitForYes({ claim, checkNumber: number }) {
  const body = { claim, ...arriving() };
  showMessage(
    page,
    t("account.join.waiting.title"),
    paragraph("account.join.waiting"),
    h("div", { class: "code-card" }, checkNumber(number)),
    paragraph("account.join.waiting.next", {}, "muted"),
  );
  const admitted = async () => {
    const reply = await api("/api/join/claim", { body });
    return reply.state === "in" ? reply : null;
  };
  try {
    goTo((await poll(admitted, () => true)).filing);
  } catch (error) {
    showFailure(page, error, typeAnother);
  }
}
