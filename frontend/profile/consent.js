/** Choosing which answers to remember. Nothing is saved that is not ticked here. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Offer } from "./parts.js" */
import { toast } from "../filing/toast.js";
import { api, explain } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { closeWithRequest, labelAndAnswer, loadProfile, spoken } from "./parts.js";

/** @param {Filing} filing @param {number} [request] when an agent asked for this */
export async function askConsent(filing, request) {
  await filing.settle();
  const { offers } = await loadProfile(filing);
  if (offers.length && !(await filing.ensureSaved(t("profile.needs_keeping")))) return;
  const outcome = h("div", { role: "alert" });

  async function save() {
    const paths = [...dialog.querySelectorAll("input")].filter((box) => box.checked);
    if (offers.length && !paths.length) return fill(outcome, notice("error", t("profile.tick")));
    try {
      const body = { paths: paths.map((box) => box.value) };
      const { saved } = await api(`${filing.url}/profile`, { body });
      dialog.close();
      if (saved) toast(t("profile.saved", { count: saved }));
    } catch (error) {
      fill(outcome, notice("error", explain(error)));
    }
  }

  async function decline() {
    if (request) await filing.run({ type: "answer_profile_request", request, approve: false });
    dialog.close();
  }

  const ordinary = offers.filter(({ item }) => !item.sensitive);
  const sensitive = offers.filter(({ item }) => item.sensitive);
  const choosing = [
    h("p", null, t("profile.consent.why")),
    h(
      "ul",
      null,
      ["who", "agent", "until"].map((key) => h("li", null, t(`profile.consent.${key}`))),
    ),
    choices("ordinary", ordinary),
    choices("sensitive", sensitive),
    outcome,
    h(
      "div",
      { class: "cluster" },
      button(t("profile.consent.yes"), save, "button primary"),
      button(t("profile.consent.no"), decline),
    ),
  ];
  const nothing = [
    h("p", null, t("profile.nothing_new")),
    h("div", null, button(t("profile.ok"), save)),
  ];
  const title = t("profile.consent.title");
  const dialog = openDialog({ title, body: offers.length ? choosing : nothing });
  if (request) closeWithRequest(filing, dialog, request);
}

/** @param {"ordinary" | "sensitive"} kind @param {Offer[]} offers */
function choices(kind, offers) {
  /** @param {Offer} offer */
  const choice = (offer) =>
    h(
      "label",
      { class: "option" },
      h("input", { type: "checkbox", value: offer.path, checked: kind === "ordinary" }),
      labelAndAnswer(offer.item.label, spoken(offer), offer.replaces && t("profile.replaces")),
    );
  return (
    offers.length &&
    h(
      "fieldset",
      { class: "stack tight" },
      h("legend", { class: "label" }, t(`profile.consent.${kind}`)),
      h("p", { class: "hint" }, t(`profile.consent.${kind}.hint`)),
      h("div", { class: "details" }, offers.map(choice)),
    )
  );
}
