/** Passing a filing to its applicant or to a colleague, and the like. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Client } from "./types.js" */
import { actions, advance, closing, Outcome, paragraph } from "../account/parts.js";
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, labelled, notice } from "../shared/widgets.js";
import { codeCard } from "./codes.js";
import { clientName } from "./facts.js";
import { choice, labelField } from "./newcomers.js";

/** @typedef {Pick<Client, "id" | "asking">} Asked */

/** @param {Asked} client @param {string} method @param {string} [path] @param {object} [body] */
function ask(client, method, path = "", body = {}) {
  const reply = api(`/api/staff/clients/${client.id}${path}`, { method, body });
  client.asking = reply.catch(() => {});
  return reply;
}

/**
 * A dialog that explains a step and then takes it. It closes unless the step gives more to show.
 * @param {string} topic @param {Child} about @param {() => Promise<Child | undefined>} step @param {string} [look]
 */
function explained(topic, about, step, look) {
  const take = async () => {
    const next = await step();
    if (next) advance(stage, next);
    else dialog.close();
  };
  const stage = h(
    "div",
    { class: "stack" },
    new Outcome().form(take, about, t(`staff.${topic}.confirm`), look),
  );
  const dialog = openDialog({ title: t(`staff.${topic}.title`), body: stage });
}

/** @param {Client} client */
export async function handOverByCode(client) {
  const shown = await ask(client, "POST", "/handover-code");
  const stage = h(
    "div",
    { class: "stack" },
    paragraph("staff.handover.about"),
    codeCard(shown, "code"),
  );
  const dialog = openDialog({ title: t("staff.handover.title"), body: stage });
  const listening = new AbortController();
  const look = () => {
    if (!client.row?.handedOver) return;
    listening.abort();
    const done = button(t("staff.done"), () => dialog.close(), "button primary");
    advance(stage, notice("success", paragraph("staff.handover.done")), actions(done));
  };
  client.line.addEventListener("change", look, { signal: listening.signal });
  closing(dialog).then(() => listening.abort());
}

/** @param {Client} client */
export async function handScreenOver(client) {
  const { filings } = await api("/api/filings");
  const about = [
    paragraph("staff.screen.about"),
    paragraph("staff.screen.unlock"),
    filings.length > 0 && notice("warning", paragraph("staff.screen.own_forms")),
  ];
  explained("screen", about, async () => {
    await ask(client, "POST", "/in-person");
    location.replace("/staff/in-person");
  });
}

/** @param {Client} client */
export function giveReentryCode(client) {
  const about = [
    paragraph("staff.reentry.about"),
    notice("warning", paragraph("staff.reentry.check")),
  ];
  explained("reentry", about, async () => [
    paragraph("staff.reentry.give"),
    codeCard(await ask(client, "POST", "/reentry-code"), "code"),
  ]);
}

/** @param {Client} client */
export async function handToColleague(client) {
  /** @type {{colleagues: {id: string, name: string}[]}} */
  const { colleagues } = await api("/api/staff/colleagues");
  const why = !colleagues.length ? "nobody" : !client.row.handedOver && "no_device";
  if (why)
    return void openDialog({
      title: t("staff.handoff.title"),
      body: paragraph(`staff.handoff.${why}`),
    });
  const colleague = choice(colleagues.map(({ id, name }) => ({ value: id, label: name })));
  const about = [
    paragraph("staff.handoff.about"),
    labelled(t("staff.handoff.colleague"), colleague),
  ];
  explained(
    "handoff",
    about,
    async () => void (await ask(client, "POST", "/handoff", { colleague: colleague.value })),
  );
}

/** @param {Client} client */
export async function withdrawHandoff(client) {
  await ask(client, "DELETE", "/handoff");
}

/** @param {Client} client */
export function rename(client) {
  const label = labelField(clientName(client.row));
  explained(
    "rename",
    label.element,
    async () => void (await ask(client, "PATCH", "", { label: label.read() })),
  );
}

/** @param {Client} client */
export function giveUp(client) {
  const stranded = !client.row.handedOver && notice("warning", paragraph("staff.give_up.stranded"));
  partWith(client, "give_up", "", stranded);
}

/** For a form whose history cannot be opened. @param {string} id */
export function giveUpUnopened(id) {
  partWith({ id, asking: Promise.resolve() }, "give_up", "");
}

/** @param {Client} client */
export function erase(client) {
  partWith(client, "erase", "/form");
}

/** @param {Asked} client @param {string} topic @param {string} path @param {Child} [warning] */
function partWith(client, topic, path, warning) {
  const step = async () => {
    await ask(client, "DELETE", path);
    location.replace("/staff");
    return undefined;
  };
  explained(topic, [paragraph(`staff.${topic}.about`), warning], step, "button danger");
}
