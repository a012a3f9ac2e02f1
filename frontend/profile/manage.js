/** Seeing, changing and deleting the saved details. */

/** @import { Value } from "../shared/types.js" */
/** @import { Filing } from "../filing/filing.js" */
/** @import { Detail } from "./parts.js" */
import { api, explain } from "../shared/api.js";
import { createControl } from "../shared/controls/index.js";
import { confirmDialog, openDialog } from "../shared/dialog.js";
import { fill, h, setAttributes, setText, uniqueId } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { askConsent } from "./consent.js";
import { labelAndAnswer, loadProfile, spoken } from "./parts.js";

/** @param {Filing} filing */
export async function open(filing) {
  await filing.settle();
  const first = await loadProfile(filing);
  const url = `${filing.url}/profile`;
  const outcome = h("div", { class: "stack", role: "status", tabindex: -1 });
  const content = h("div", { class: "stack" });

  /** @param {Promise<unknown>} change @param {string} done */
  async function report(change, done) {
    try {
      await change;
      draw(await loadProfile(filing));
      fill(outcome, notice("success", done));
    } catch (error) {
      fill(outcome, notice("error", explain(error)));
    }
    outcome.focus();
  }

  /** @param {Detail} detail */
  function line(detail) {
    const { concept, item } = detail;
    /** @param {Value} value */
    const send = (value) => api(url, { method: "PATCH", body: { concept, value } });
    const edit = async () => {
      const changed = await editor(detail, send);
      if (changed) await report(Promise.resolve(), t("profile.changed", { label: item.label }));
    };
    const remove = () => report(send(null), t("profile.removed", { label: item.label }));
    /** @param {string} key @param {() => unknown} action */
    const act = (key, action) =>
      button(t(key), action, "button quiet small", { "aria-label": `${t(key)}: ${item.label}` });
    return h(
      "li",
      { class: "cluster spread" },
      labelAndAnswer(item.label, spoken(detail), item.sensitive && t("profile.private")),
      h("div", { class: "cluster" }, act("profile.change", edit), act("profile.remove", remove)),
    );
  }

  async function deleteAll() {
    const question = { title: t("profile.delete.title"), confirm: t("profile.delete.yes") };
    const body = h("p", null, t("profile.delete.what"));
    if (!(await confirmDialog({ ...question, body, danger: true }))) return;
    await report(api(url, { method: "DELETE" }), t("profile.deleted"));
  }

  function add() {
    dialog.close();
    return filing.attempt(() => askConsent(filing));
  }

  /** @param {typeof first} profile */
  function draw({ details, offers }) {
    fill(
      content,
      h("p", null, t(details.length ? "profile.about" : "profile.none")),
      !details.length && !offers.length && h("p", { class: "muted" }, t("profile.answer_first")),
      details.length && h("ul", { class: "plain rows saved-details" }, details.map(line)),
      h(
        "div",
        { class: "cluster" },
        offers.length && button(t("profile.add"), add, "button primary"),
        details.length && button(t("profile.delete"), deleteAll),
      ),
    );
  }

  draw(first);
  const dialog = openDialog({ title: t("profile.title"), body: [outcome, content] });
}

/** Resolves to whether the detail was changed.
 * @param {Detail} detail @param {(value: Value) => Promise<unknown>} send */
function editor({ item, value }, send) {
  const id = uniqueId();
  const control = createControl({ item, id, options: item.options ?? [], onEdit() {} });
  control.show(value);
  const problem = h("p", { class: "error-text", id: `${id}-problem`, role: "alert" });
  const naming = { class: "label", id: `${id}-label`, for: !control.grouped && id };
  if (control.grouped) control.element.setAttribute("aria-labelledby", naming.id);

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    try {
      if (control.read() === null) return refuse(t("profile.empty"));
      await send(control.read());
      dialog.close("changed");
    } catch (error) {
      refuse(explain(error));
    }
  }

  /** @param {string} why */
  function refuse(why) {
    setText(problem, why);
    const flagged = { "aria-invalid": "true", "aria-describedby": problem.id };
    for (const input of control.inputs) setAttributes(input, flagged);
  }

  const form = h(
    "form",
    { class: "stack", onsubmit: submit, novalidate: true },
    h(
      "div",
      { class: "stack tight" },
      h(control.grouped ? "p" : "label", naming, item.label),
      h("p", { class: "hint" }, t("profile.change.only")),
      control.element,
      problem,
    ),
    h(
      "div",
      { class: "cluster" },
      h("button", { class: "button primary" }, t("profile.change.save")),
      button(t("common.cancel"), () => dialog.close()),
    ),
  );
  const dialog = openDialog({ title: t("profile.change.title"), body: form });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "changed")),
  );
}
