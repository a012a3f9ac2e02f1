/** Staff sign in with their passkey. */

import { api } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { showMessage } from "../shared/page.js";
import { link, openDoorway } from "./doorway.js";
import { Outcome, paragraph } from "./parts.js";
import { passkeyForSignIn } from "./passkey.js";

const page = await openDoorway();

async function signIn() {
  await api("/api/staff/session", { body: { credential: await passkeyForSignIn() } });
  location.replace("/staff");
}

showMessage(
  page,
  t("account.staff.title"),
  paragraph("account.staff.about"),
  new Outcome().form(signIn, null, t("account.staff.sign_in")),
  h(
    "div",
    { class: "stack tight part" },
    paragraph("account.staff.lost", {}, "muted"),
    h("p", null, link("/recover", "account.staff.applicant")),
  ),
);
