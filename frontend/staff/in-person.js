/** The screen between a caseworker and the client to whom they have handed it. */

import { actions, Outcome, paragraph } from "../account/parts.js";
import { passkeyForSignIn } from "../account/passkey.js";
import { sharingTerms } from "../account/terms.js";
import { api } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, showMessage } from "../shared/page.js";
import { icon } from "../shared/widgets.js";
import { signedIn } from "./session.js";

const page = await openPage("account", "in_person");
const me = await signedIn();
if (me?.lockedFor) show(me.name, me.lockedFor, await isClientSignedIn(me.lockedFor));
else location.replace("/staff");

/** They are not once they have pressed Exit, or two hours have passed. @param {string} filing */
async function isClientSignedIn(filing) {
  const { filings } = await api("/api/filings");
  return filings.some((/** @type {{id: string}} */ { id }) => id === filing);
}

/** @param {string} name @param {string} filing @param {boolean} clientSignedIn */
function show(name, filing, clientSignedIn) {
  const unlock = async () => {
    await api("/api/staff/session", { body: { credential: await passkeyForSignIn() } });
    location.replace(`/staff/clients/${filing}`);
  };
  const terms = h(
    "details",
    null,
    h("summary", null, t("in_person.terms")),
    sharingTerms(page.site, name),
  );
  const open = h(
    "a",
    { class: "button primary", href: `/f/${filing}#suggestions` },
    t("in_person.open"),
    icon("next"),
  );
  showMessage(
    page,
    t(clientSignedIn ? "in_person.title" : "in_person.over.title"),
    clientSignedIn
      ? [paragraph("in_person.about", { name }), paragraph("in_person.yours"), terms, actions(open)]
      : paragraph("in_person.over", { name }),
    h(
      "section",
      { class: "stack part" },
      h("h2", null, icon("lock"), " ", t("in_person.locked.title")),
      paragraph("in_person.locked", { name }, "muted"),
      new Outcome().form(unlock, null, t("in_person.unlock"), "button"),
    ),
  );
}
