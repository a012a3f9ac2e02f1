/** The vault on the filing page: its card, and the statuses that it gives the checklist. */

/** @import { Filing } from "../filing/filing.js" */
import { api } from "../shared/api.js";
import { h, loadStyles, setAttributes, setText } from "../shared/dom.js";
import { language, loadMessages, t } from "../shared/messages.js";
import { DocumentVault } from "./document-vault.js";

/** @type {DocumentVault | null} */
let shown = null;

/** The card in which the applicant uses the vault. @param {Filing} filing */
export async function vaultCard(filing) {
  await Promise.all([loadMessages("vault"), loadStyles("/static/documents/documents.css")]);
  const vault = embed(filing.site.vaultOrigin, filing.view.vaultKey);
  vault.setAttribute("label", t("vault.title"));
  shown = vault;
  const transport = h("p", { class: "small muted", id: "vault-transport", role: "status" });
  const update = () => {
    setText(transport, t(`vault.panel.${vault.transport}`));
    // A frame that failed to load shows the browser's error page.
    vault.hidden = vault.transport === "unreachable";
    // A failure is no news to the applicant, and the next change or precheck tries again.
    if (vault.isConnected) record(filing, vault);
  };
  vault.addEventListener("change", update);
  update();

  const card = h(
    "section",
    { class: "card stack", id: "vault", "aria-labelledby": "vault-title" },
    h("h2", { id: "vault-title" }, t("vault.title")),
    h("p", { class: "hint" }, t("vault.panel.lead")),
    vault,
    transport,
  );
  let asked = "";
  filing.watch(({ guidance, today }) => {
    card.hidden = !guidance.documents.length;
    const asking = JSON.stringify([today, guidance.documents.map((line) => line.id)]);
    if (asking !== asked) update();
    asked = asking;
  });
  return card;
}

/** The agent panel's line on how the vault's tools are reached. @param {Filing} filing */
export async function transportLine(filing) {
  await loadMessages("vault");
  const line = h("p", { class: "small muted", id: "panel-vault" });
  /** @param {DocumentVault["transport"]} transport */
  const tell = (transport) =>
    setText(line, t("vault.panel.line", { transport: t(`vault.panel.${transport}`) }));
  tell("connecting");
  withVault(filing.site.vaultOrigin, filing.view.vaultKey, async (vault) => {
    await vault.settled;
    tell(vault.transport);
  });
  return line;
}

/** Brings the recorded statuses up to date, whichever step is open. @param {Filing} filing */
export async function checkDocuments(filing) {
  if (!filing.view.guidance.documents.length) return;
  await withVault(filing.site.vaultOrigin, filing.view.vaultKey, (vault) => record(filing, vault));
}

/** @param {Filing | null} filing null on the home page */
export async function clearUnkept(filing) {
  const { vaultOrigin } = filing?.site ?? (await api("/api/site"));
  await withVault(vaultOrigin, filing?.view.vaultKey, (vault) => vault.clear());
}

/** @param {Filing} filing @param {DocumentVault} vault */
async function record(filing, vault) {
  const { guidance, today } = filing.view;
  const statuses = await vault.check(guidance.documents, today);
  if (statuses) await filing.send({ type: "record_documents", statuses });
}

/**
 * Uses the card's vault if it is on the page, and otherwise a hidden one for the moment.
 * @param {string | null} origin
 * @param {string | undefined} applicant
 * @param {(vault: DocumentVault) => Promise<unknown>} use
 */
async function withVault(origin, applicant, use) {
  if (shown?.isConnected) return use(shown);
  const vault = embed(origin, applicant);
  vault.hidden = true;
  document.body.append(vault);
  return use(vault).finally(() => vault.remove());
}

/** @param {string | null} origin @param {string} [applicant] */
function embed(origin, applicant = "") {
  const vault = new DocumentVault();
  setAttributes(vault, { origin, applicant, lang: language });
  return vault;
}
