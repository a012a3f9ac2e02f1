/** The two ways to gain a client: an invitation, or a form started beside them. */

/** @import { Site } from "../shared/types.js" */
/** @import { Caseload } from "./types.js" */
import { advance, entry, list, naming, Outcome, paragraph, refusal } from "../account/parts.js";
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { h, redraw } from "../shared/dom.js";
import { formatDay } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { labelled, textInput } from "../shared/widgets.js";
import { codeCard } from "./codes.js";

/** The caseworker's own name for a client. @param {string} [value] */
export function labelField(value) {
  const input = textInput({ maxlength: 80, value });
  const read = () => {
    if (input.value.trim()) return input.value;
    input.focus();
    throw refusal("staff.label.needed");
  };
  return { element: labelled(t("staff.label"), input, t("staff.label.hint")), read };
}

/** @param {{value: string, label: string}[]} options */
export function choice(options) {
  return h(
    "select",
    { class: "input" },
    options.map(({ value, label }) => h("option", { value }, label)),
  );
}

export function invite() {
  const label = labelField();
  const create = async () => {
    const shown = await api("/api/staff/invitations", { body: { label: label.read() } });
    advance(stage, paragraph("staff.invite.send"), codeCard(shown, "link"));
  };
  const form = new Outcome().form(create, label.element, t("staff.invite.create"));
  const stage = h("div", { class: "stack" }, paragraph("staff.invite.about"), form);
  openDialog({ title: t("staff.invite.title"), body: stage });
}

/** @param {Site} site @param {string} [usual] the form to offer first */
export function startWithClient({ forms }, usual) {
  const label = labelField();
  const form = choice(forms.map(({ id, title }) => ({ value: id, label: title })));
  if (forms.some(({ id }) => id === usual)) form.value = usual ?? "";
  const start = async () => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const body = { form: form.value, label: label.read(), timeZone };
    location.assign(`/staff/clients/${(await api("/api/staff/clients", { body })).id}`);
  };
  const fields = [label.element, labelled(t("staff.walk_in.form"), form)];
  const body = [
    paragraph("staff.walk_in.about"),
    new Outcome().form(start, fields, t("staff.walk_in.start")),
  ];
  openDialog({ title: t("staff.walk_in.title"), body });
}

export function invitationList() {
  const outcome = new Outcome();
  const entries = h("div");
  const heading = h("h2", null, t("staff.invitations.title"));
  const element = h(
    "section",
    { class: "card stack", hidden: true },
    heading,
    outcome.element,
    entries,
  );
  /** @param {Caseload["invitations"][0]} invitation */
  const line = ({ id, label, expiresAt }) => {
    const name = label || t("staff.invitations.unnamed");
    const withdraw = async () => {
      await api(`/api/staff/invitations/${id}`, { method: "DELETE" });
      document.querySelector("h1")?.focus({ preventScroll: true });
    };
    return entry(
      name,
      [t("staff.invitations.until", { date: formatDay(expiresAt) })],
      outcome.button(
        naming("staff.invitations.withdraw", name),
        withdraw,
        "button small",
        `invitation-${id}`,
      ),
    );
  };
  return {
    element,
    /** @param {Caseload["invitations"]} invitations */
    update(invitations) {
      element.hidden = !invitations.length;
      redraw(entries, invitations, () => list(invitations.map(line)));
    },
  };
}
