/** Entering a value for the client to accept. */

/** @import { Item } from "../shared/types.js" */
/** @import { Client } from "./types.js" */
import { actions, Outcome, paragraph, refusal } from "../account/parts.js";
import { announce } from "../shared/announce.js";
import { explain } from "../shared/api.js";
import { createControl } from "../shared/controls/index.js";
import { openDialog } from "../shared/dialog.js";
import { h, setAttributes, setText, uniqueId } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";

/** @param {Item} item */
export function maySuggest(item) {
  return (
    item.kind === "field" && !item.humanOnly && !item.calculated && item.dataType !== "attachment"
  );
}

/** @param {Client} client @param {Item} item @param {string} labelId */
function controlFor({ layout }, item, labelId, onEdit = () => {}) {
  const control = createControl({
    item,
    id: uniqueId(),
    options: layout.options(item),
    onEdit,
  });
  setAttributes(control.grouped ? control.element : control.inputs[0], {
    "aria-labelledby": labelId,
  });
  return control;
}

/**
 * The form that opens under a question. `close` is told whether to go on to the next empty one.
 * @param {Client} client @param {Item} item @param {string} path @param {string} labelId
 * @param {(onward: boolean) => void} close
 */
export function suggestionForm(client, item, path, labelId, close) {
  let edited = false;
  const control = controlFor(client, item, labelId, () => {
    edited = true;
  });
  const wasEmpty = client.view.pending[path] == null;
  if (!item.sensitive) control.show(client.view.pending[path] ?? null);
  const help = [item.hint, item.rule].filter(Boolean).join(" ");
  const hint = h("p", { class: "hint", id: uniqueId() }, help);
  const error = h("p", { class: "error-text", role: "alert", id: uniqueId() });
  for (const input of control.inputs)
    input.setAttribute("aria-describedby", `${hint.id} ${error.id}`);

  /** @param {unknown} value */
  async function suggest(value) {
    setText(error, client.socket.state === "live" ? "" : t("staff.suggest.sending"));
    try {
      await client.run({ type: "propose", path, value });
      announce(t("staff.suggest.sent", { label: item.label }), "suggested");
      close(wasEmpty);
    } catch (failure) {
      setText(error, explain(failure));
      for (const input of control.inputs) input.setAttribute("aria-invalid", "true");
    }
  }
  const send = () => {
    const value = control.read();
    if (value != null) return suggest(value);
    return wasEmpty ? close(true) : setText(error, t("staff.suggest.empty"));
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Escape" && !event.isComposing) close(false);
    // In some browsers Enter would open the list again.
    if (event.key === "Enter" && event.target instanceof HTMLSelectElement) {
      event.preventDefault();
      element.querySelector(/** @type {"button"} */ ("[type=submit]"))?.click();
    }
  };
  const element = h(
    "form",
    {
      class: "stack tight below editor",
      novalidate: true,
      onsubmit: (event) => event.preventDefault(),
      onkeydown,
    },
    hint,
    control.element,
    error,
    actions(
      button(
        t(wasEmpty ? "staff.suggest.next" : "staff.suggest.send"),
        send,
        "button small primary",
        { type: "submit" },
      ),
      wasEmpty
        ? button(t("staff.suggest.skip"), () => close(true), "button small")
        : button(t("staff.suggest.clear"), () => suggest(null), "button small"),
      button(t("common.cancel"), () => close(false), "button small quiet"),
    ),
  );
  return {
    element,
    get edited() {
      return edited;
    },
    focus: () => element.querySelector(/** @type {"input"} */ ("input, select, textarea"))?.focus(),
  };
}

/** @param {Item} group @returns {Item[]} */
function questionsIn(group) {
  return (group.children ?? []).flatMap((item) => {
    if (item.kind === "group") return item.repeatable ? [] : questionsIn(item);
    return maySuggest(item) ? item : [];
  });
}

/** @param {Client} client @param {Item} group @param {string} path */
export function suggestRow(client, group, path) {
  const fields = questionsIn(group).map((item) => {
    const label = h("p", { class: "label", id: uniqueId() }, item.label);
    const control = controlFor(client, item, label.id);
    return { item, control, element: h("div", { class: "stack tight" }, label, control.element) };
  });
  const send = async () => {
    const given = fields
      .map(({ item, control }) => [item.key, control.read()])
      .filter(([, value]) => value != null);
    if (!given.length) throw refusal("staff.suggest.empty_row");
    await client.run({ type: "propose_row", path, values: Object.fromEntries(given) });
    dialog.close();
  };
  const form = new Outcome().form(
    send,
    fields.map(({ element }) => element),
    t("staff.suggest.send"),
  );
  const dialog = openDialog({
    title: group.label,
    body: [paragraph("staff.suggest.row_about", {}, "muted"), form],
  });
}
