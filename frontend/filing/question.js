/** One question: its label, control, errors, suggestion, help and comments. */

/** @import { Item, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
/** @import { Part, Scene } from "./items.js" */
import { answerText } from "../shared/changes.js";
import { lacksPart } from "../shared/controls/dates.js";
import { h, redraw, setAttributes, setText } from "../shared/dom.js";
import { language, t } from "../shared/messages.js";
import { button, icon, tag } from "../shared/widgets.js";
import { cardList } from "./cards.js";
import { Entry, savedAnswer } from "./entry.js";
import { heldUp } from "./held-up.js";
import { remarkList } from "./remarks.js";

/** @param {string} path */
export const controlId = (path) => `q-${path}`;

/** @param {Filing} filing @param {Item} item @param {string} path @returns {Part} */
export function question(filing, item, path) {
  const id = controlId(path);
  const entry = new Entry(filing, item, path, id);
  const { control } = entry;
  const { lang } = filing.layout;
  const words = h("span", { lang });
  const optional = h("span", { class: "optional" });
  const label = h(control.grouped ? "p" : "label", { class: "label", id: `${id}-label` });
  label.append(words, optional);
  if (control.grouped) control.element.setAttribute("aria-labelledby", label.id);

  const hint = h("p", { class: "hint", id: `${id}-hint`, lang });
  const error = h("div", { class: "error-text", id: `${id}-error`, role: "alert" });
  const fixed = h("p", { class: "fixed" });
  const elsewhere = h("p", { class: "hint" });
  const trouble = heldUp(filing, path);
  const remarks = remarkList(filing, `${id}-remarks`);
  const cards = cardList(filing, false);
  const comments = h("div", { class: "stack" });
  const erase = () => {
    entry.clear();
    element.focus();
  };
  const clear = button(t("page.clear"), erase, "link small", { "aria-describedby": label.id });
  const { toggle, panel } = help(filing, item, label.id);
  const element = h(
    "div",
    { class: "question", "data-path": path, tabindex: -1 },
    h("div", null, label, hint, item.humanOnly && tag("info", t("common.human_only"))),
    [error, control.element, fixed, elsewhere, trouble.element, remarks.element],
    h("div", { class: "cluster extras" }, toggle, clear),
    [panel, cards.element, comments],
  );
  /** @type {string[]} */
  let errors = [];
  let commented = false;

  /** An error waits until the person has had their turn at the question. @param {View} view */
  function currentErrors(view) {
    const draft = filing.drafts.get(path);
    if (draft?.error) return trouble.handles(draft.error) ? [] : [draft.error.message];
    if (draft || (entry.editing && !errors.length)) return [];
    const { problems = [] } = view.fields[path];
    const shown = problems.filter(({ code }) => code !== "REQUIRED" || filing.touched.has(path));
    const partial = item.dataType?.startsWith("date") && lacksPart(view.pending[path]);
    return shown.map(({ message }) => (partial ? t("page.date_part") : message));
  }

  /** @param {View} view @param {Scene} scene */
  function update(view, scene) {
    const state = view.fields[path];
    const saved = savedAnswer(view, path);
    setText(words, state.label ?? item.label);
    setText(optional, state.required || state.readonly ? "" : ` ${t("page.optional")}`);
    const english = item.english && !lang && language !== "en" && t("page.in_english");
    setText(hint, [item.description, state.hint ?? item.hint, english].filter(Boolean).join(" "));
    control.element.hidden = Boolean(state.readonly);
    fixed.hidden = !state.readonly;
    if (!control.grouped) setAttributes(label, { for: !state.readonly && id });
    const value = state.value ?? view.pending[path];
    if (state.readonly)
      redraw(fixed, [value], () =>
        value == null && item.calculated
          ? h("span", { class: "muted" }, t("page.calculated"))
          : answerText(filing.layout, path, value),
      );
    else entry.update(view);
    const behind = !state.readonly && entry.behind;
    const answer = filing.layout.format(path, saved) || t("common.no_answer");
    setText(elsewhere, behind ? t("page.changed_elsewhere", { answer }) : "");

    errors = currentErrors(view);
    redraw(error, errors, () => errors.map((each) => h("p", null, icon("error"), " ", each)));
    const said = scene.remarks.get(path) ?? [];
    remarks.update(entry.editing && !remarks.shown.length ? [] : said, path);
    const invalid = errors.length > 0 || remarks.shown.some(({ severity }) => severity === "error");
    for (const input of control.inputs) {
      setAttributes(input, {
        "aria-invalid": invalid && "true",
        "aria-required": state.required && !input.matches("[type=checkbox], [type=file]") && "true",
        "aria-describedby": `${hint.id} ${error.id} ${remarks.element.id}`,
        "data-formspec-agent-filled": view.queue.some(
          (card) => card.path === path && card.by.role === "agent",
        ),
      });
    }
    element.classList.toggle("invalid", errors.length > 0);
    const unclearable = control.element.matches("[role=radiogroup], :has([type=file])");
    clear.hidden = !unclearable || saved === null || Boolean(state.required || state.readonly);
    trouble.update();
    cards.update(
      view.queue.filter((proposal) => proposal.path === path),
      view,
    );
    if (!commented && view.comments.some((comment) => comment.path === path)) {
      commented = true;
      filing.attempt(async () => (await import("./comments.js")).follow(filing, path, comments));
    }
  }
  return { element, update };
}

/** @param {Filing} filing @param {Item} item @param {string} labelId */
function help(filing, item, labelId) {
  if (!item.hasHelp) return {};
  const panel = h("div", { class: "help", hidden: true });
  const open = () =>
    filing.attempt(async () => {
      if (!panel.hasChildNodes())
        await (await import("./help.js")).drawHelp(filing, item.path, panel);
      panel.hidden = !panel.hidden;
      toggle.ariaExpanded = String(!panel.hidden);
    });
  const attributes = { "aria-expanded": "false", "aria-describedby": labelId };
  const toggle = button([icon("info"), " ", t("page.help")], open, "link small", attributes);
  return { toggle, panel };
}
