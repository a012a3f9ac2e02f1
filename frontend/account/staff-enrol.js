/** A member of staff makes their passkey from a one-time link. */

import { api } from "../shared/api.js";
import { t } from "../shared/messages.js";
import { showMessage } from "../shared/page.js";
import { linkedCode as code, link, openDoorway, showFailure } from "./doorway.js";
import { Outcome, paragraph } from "./parts.js";
import { createPasskey } from "./passkey.js";

const page = await openDoorway();

function invitation() {
  return api("/api/staff/enrol/options", { body: { code } });
}

async function enrol() {
  // Asked for again, since the page may have been open for longer than a challenge lasts.
  const credential = await createPasskey((await invitation()).options);
  await api("/api/staff/enrol", { body: { code, credential } });
  location.replace("/staff");
}

try {
  const { name, role } = await invitation();
  showMessage(
    page,
    t("account.enrol.title", { name }),
    paragraph(`account.enrol.${role}`, {}, "lead"),
    paragraph("account.enrol.about"),
    new Outcome().form(enrol, null, t("account.enrol.make")),
  );
} catch (error) {
  showFailure(page, error, link("/staff/sign-in", "account.staff.title", "button primary"));
}
