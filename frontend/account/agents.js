/** Connecting an agent that runs outside the browser, through a token for this filing. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { AccessView, Grant } from "./types.js" */
import { api } from "../shared/api.js";
import { fill, h, setText } from "../shared/dom.js";
import { age, formatMoment } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, labelled, notice, textInput } from "../shared/widgets.js";
import { accessOf } from "./access.js";
import {
  actions,
  advance,
  copyButton,
  entry,
  list,
  loadParts,
  naming,
  Outcome,
  paragraph,
  part,
} from "./parts.js";

const DAYS = [1, 7, 30, 90];
const USUAL_DAYS = 7;

/** @param {string} url @param {string} token */
function server(url, token) {
  return { ombuds: { type: "http", url, headers: { Authorization: `Bearer ${token}` } } };
}

/** @type {Record<string, (url: string, token: string) => string>} */
const SETTINGS = {
  json: (url, token) => JSON.stringify({ mcpServers: server(url, token) }, null, 2),
  claude_code: (url, token) =>
    `claude mcp add --transport http ombuds ${url} --header "Authorization: Bearer ${token}"`,
  vs_code: (url, token) => JSON.stringify({ servers: server(url, token) }, null, 2),
  plain: (url, token) => `${url}\nAuthorization: Bearer ${token}`,
};

/** @param {Filing} filing */
export async function open(filing) {
  const access = await accessOf(filing);
  const outcome = new Outcome();
  const stage = h("div", { class: "stack" });
  /** The token whose settings are on the screen. @type {string | null} */
  let shown = null;
  /** @param {object} body */
  const connect = async (body) => {
    const grant = await api(`${filing.url}/grants`, { body });
    await access.refresh();
    shown = grant.id;
    advance(stage, settings(grant));
  };
  fill(
    stage,
    access.view.account ? request(connect) : notice("info", paragraph("account.in_person")),
  );
  /** @param {AccessView} view */
  const draw = (view) => {
    if (shown && !view.agents.some(({ id }) => id === shown)) {
      shown = null;
      fill(stage, request(connect));
    }
    const entries = agentEntries(filing, view, outcome);
    return entries.length > 0 && part(t("account.agents.connected"), list(entries));
  };
  access.dialog(t("account.agents.title"), draw, [stage, outcome.element]);
}

/** For the panel that shows the agent's tools. @param {Filing} filing */
export async function offer(filing) {
  await loadParts();
  const connect = button(
    t("account.agents.title"),
    () => filing.attempt(() => open(filing)),
    "link",
  );
  return h("p", null, `${t("account.agents.elsewhere")} `, connect);
}

/** @param {Filing} filing @param {AccessView} view @param {Outcome} outcome */
export function agentEntries(filing, view, outcome) {
  return view.agents.map((grant) => {
    const name = grant.name || t("account.agents.unnamed");
    const revoke = async () => {
      await api(`${filing.url}/grants/${grant.id}`, { method: "DELETE" });
      return t("account.agents.revoked", { name });
    };
    return entry(
      t("account.named.agent", { name }),
      [
        t("account.agents.until", { date: formatMoment(grant.expiresAt) }),
        grant.seenAt
          ? [`${t("account.last_used")} `, age(grant.seenAt)]
          : t("account.agents.unused"),
      ],
      outcome.button(
        naming("account.agents.revoke", name),
        revoke,
        "button small",
        `grant-${grant.id}`,
      ),
    );
  });
}

/** @param {(body: object) => Promise<void>} connect */
function request(connect) {
  const name = textInput({ maxlength: 80 });
  const days = h(
    "select",
    { class: "input" },
    DAYS.map((count) =>
      h("option", { value: count, selected: count === USUAL_DAYS }, t("account.days", { count })),
    ),
  );
  const ask = () => connect({ role: "agent", name: name.value, days: Number(days.value) });
  const fields = [
    labelled(t("account.agents.name"), name, t("account.agents.name.hint")),
    labelled(t("account.agents.how_long"), days),
  ];
  return [
    paragraph("account.agents.about"),
    paragraph("account.agents.privacy"),
    new Outcome().form(ask, fields, t("account.agents.make")),
  ];
}

/** @param {Grant & {token: string, mcpUrl: string, localOnly: boolean}} grant */
function settings({ token, mcpUrl, localOnly }) {
  const outcome = new Outcome();
  const shown = h("pre", { class: "settings", translate: "no" });
  /** @returns {string} */
  const text = () => SETTINGS[app.value](mcpUrl, token);
  const app = h(
    "select",
    { class: "input", onchange: () => setText(shown, text()) },
    Object.keys(SETTINGS).map((value) => h("option", { value }, t(`account.agents.app.${value}`))),
  );
  setText(shown, text());
  return [
    paragraph("account.agents.paste"),
    labelled(t("account.agents.app"), app),
    shown,
    actions(copyButton(outcome, text, "button primary")),
    outcome.element,
    notice("warning", paragraph("account.agents.secret")),
    localOnly && paragraph("account.agents.local_only", {}, "muted"),
  ];
}
