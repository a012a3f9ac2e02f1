/** A caseworker's invitation: who will see what, and which form to share. */

/** @import { FormSummary } from "../shared/types.js" */
import { api } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { formatDay } from "../shared/format.js";
import { language, t } from "../shared/messages.js";
import { showMessage } from "../shared/page.js";
import { forgetLink, goOnSafely, link, linkedCode, openDoorway, showFailure } from "./doorway.js";
import { codeField, Outcome, option, paragraph, refusal } from "./parts.js";
import { sharingTerms } from "./terms.js";

/** @typedef {{id: string, title: string, lastActivity: string, answered: number, total: number}} Listed */

const page = await openDoorway();

if (linkedCode) await showInvitation(linkedCode).catch((error) => showFailure(page, error));
else {
  const field = codeField(t("account.invite.code"));
  const enter = () => showInvitation(field.read());
  showMessage(
    page,
    t("account.invite.code.title"),
    new Outcome().form(enter, field.element, t("account.continue")),
  );
}

/** @param {string} code */
async function showInvitation(code) {
  const [{ caseworker }, { filings }] = await Promise.all([
    api("/api/invitation", { body: { code } }),
    api("/api/filings"),
  ]);
  const { name } = caseworker;
  const choices = [...filings.map(existing), ...page.site.forms.map(fresh)];
  if (filings.length === 1 || choices.length === 1) choices[0].input.checked = true;
  const share = async () => {
    const chosen = choices.find(({ input }) => input.checked);
    if (!chosen) throw refusal("account.invite.choose");
    const filing = await chosen.filing();
    await api(`/api/filings/${filing}/shares`, { body: { code } });
    forgetLink();
    // Listing makes the cookie outlast the browser, now that the filing is kept.
    await api("/api/filings");
    await goOnSafely(page, filing);
  };
  const which = h(
    "fieldset",
    { class: "options" },
    h("legend", { class: "label" }, t("account.invite.which")),
    choices.map(({ element }) => element),
  );
  const elsewhere = !filings.length && paragraph("account.invite.elsewhere", {}, "muted");
  const form = new Outcome().form(share, [which, elsewhere], t("account.invite.share", { name }));
  form.lastElementChild?.append(link("/", "account.invite.not_now", "button"));
  showMessage(
    page,
    t("account.invite.title", { name }),
    paragraph("account.invite.about", { name }, "lead"),
    sharingTerms(page.site, name),
    form,
  );
}

/** @param {string} label @param {string} hint @param {() => Promise<string>} filing gives its id */
function choice(label, hint, filing) {
  return { ...option(label, hint, { type: "radio", name: "filing" }), filing };
}

/** @param {Listed} listed */
function existing({ id, title, lastActivity, answered }) {
  const hint = t("account.invite.existing", { count: answered, date: formatDay(lastActivity) });
  return choice(title, hint, async () => id);
}

/** @param {FormSummary} form */
function fresh({ id, title }) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const body = { form: id, timeZone, language, cookie: true };
  let started = "";
  return choice(title, t("account.invite.fresh"), async () => {
    started ||= (await api("/api/filings", { body })).id;
    return started;
  });
}
