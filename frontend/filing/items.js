/** The questions, words, groups and lists that a view asks for. Each is made once and then only
 * updated, so that what arrives from the server never disturbs someone typing. */

/** @import { Item, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
/** @import { Remark } from "./remarks.js" */
import { announce } from "../shared/announce.js";
import { arrange, fill, h, keyed, setText } from "../shared/dom.js";
import { pathOf } from "../shared/layout.js";
import { t } from "../shared/messages.js";
import { button, icon, notice } from "../shared/widgets.js";
import { controlId, question } from "./question.js";

/**
 * @typedef {{remarks: Map<string, Remark[]>}} Scene
 * @typedef {{element: HTMLElement, update: (view: View, scene: Scene) => void}} Part
 */

/**
 * @param {Filing} filing @param {Item[]} items
 * @param {string} within the row that they are in, or ""
 * @param {number} level of the headings among them
 * @returns {Part}
 */
export function itemList(filing, items, within = "", level = 2) {
  const element = h("div", { class: "items" });
  const byPath = new Map(items.map((item) => [pathOf(item, within), item]));
  const partsFor = keyed((path) => {
    const item = /** @type {Item} */ (byPath.get(path));
    if (item.kind === "display") return display(filing, item, path);
    if (item.kind === "group") {
      const alone = items.length === 1 && level === 2;
      return (item.repeatable ? list : group)(filing, item, path, alone ? 1 : level);
    }
    const asked = question(filing, item, path);
    return item.children ? together(asked, itemList(filing, item.children, path, level)) : asked;
  });
  return {
    element,
    update(view, scene) {
      show(element, partsFor([...byPath.keys()].filter((path) => view.fields[path])), view, scene);
    },
  };
}

/** @param {Element} parent @param {Part[]} parts @param {View} view @param {Scene} scene */
function show(parent, parts, view, scene) {
  for (const part of parts) part.update(view, scene);
  arrange(
    parent,
    parts.map((part) => part.element),
  );
}

/** @param {Part[]} parts @returns {Part} */
function together(...parts) {
  const element = h("div", { class: "items" });
  return { element, update: (view, scene) => show(element, parts, view, scene) };
}

/** @param {number} level @param {string} [words] */
function heading(level, words) {
  return h(/** @type {"h2"} */ (`h${Math.min(level, 6)}`), { tabindex: -1 }, words);
}

/** The step's own title serves for a group that is all of it, which is given level 1.
 * @param {Filing} filing @param {Item} item @param {number} level */
function caption({ layout }, item, level) {
  const words = [level > 1 && item.description, item.hint].filter(Boolean).join(" ");
  const title = level > 1 && heading(level, item.label);
  return (
    (title || words) && h("div", { lang: layout.lang }, title, h("p", { class: "hint" }, words))
  );
}

/** @param {Filing} filing @param {Item} item @param {string} path @returns {Part} */
function display({ layout }, item, path) {
  const words = h("span", { class: /heading/i.test(item.widget ?? "") ? "label" : "written" });
  const more = h("p", { class: "hint" }, item.description ?? item.hint);
  const urgent = /alert|banner/i.test(item.widget ?? "");
  const element = h("div", { "data-path": path, role: urgent && "alert", lang: layout.lang });
  fill(element, urgent ? notice("error", h("strong", null, words), more) : [words, more]);
  return {
    element,
    update(view) {
      const { label = item.label, value } = view.fields[path];
      setText(words, [label, layout.format(path, value)].filter(Boolean).join(": "));
    },
  };
}

/** @param {Filing} filing @param {Item} item @param {string} path @param {number} level @returns {Part} */
function group(filing, item, path, level) {
  const inside = itemList(filing, item.children ?? [], path, level + 1);
  const element = h("div", { class: "stack group", "data-path": path });
  element.append(caption(filing, item, level) || "", inside.element);
  return { element, update: inside.update };
}

/** @param {Filing} filing @param {Item} item @param {string} path @param {number} level @returns {Part} */
function list(filing, item, path, level) {
  const id = controlId(path);
  const rows = h("div", { class: "stack" });
  const error = h("p", { class: "error-text", id: `${id}-error`, role: "alert" });
  const addRow = async () => {
    const result = await filing.runTogether({ type: "add_row", path });
    if (result) filing.showQuestion(result.row);
  };
  const noun = item.noun ?? t("common.entry");
  const name = h("span", { id: `${id}-name`, hidden: true }, item.label);
  const attributes = { id, "aria-describedby": `${name.id} ${error.id}` };
  const add = button([icon("plus"), t("page.row.add", { noun })], addRow, "button", attributes);
  const element = h(
    "div",
    { class: "stack group", "data-path": path, tabindex: -1 },
    [caption(filing, item, level), rows, error],
    h("div", null, add, name),
  );
  const rowsFor = keyed((rowId) => row(filing, item, path, rowId, level + 1, element));
  return {
    element,
    update(view, scene) {
      const { rows: ids = [], problems = [], readonly } = view.fields[path];
      show(rows, rowsFor(ids), view, scene);
      add.hidden = Boolean(readonly) || ids.length >= (item.maxRepeat ?? Infinity);
      const told = filing.touched.has(path) ? problems : [];
      setText(error, told.map(({ message }) => message).join(" "));
    },
  };
}

/**
 * @param {Filing} filing @param {Item} item @param {string} listPath @param {string} id
 * @param {number} level @param {HTMLElement} list
 * @returns {Part}
 */
function row(filing, item, listPath, id, level, list) {
  const path = `${listPath}[${id}]`;
  const title = heading(level);
  title.id = `${controlId(path)}-title`;
  const removeRow = async () => {
    if (!(await filing.runTogether({ type: "remove_row", path }))) return;
    announce(t("page.row.removed", { title: title.textContent }));
    list.focus();
  };
  const described = { "aria-describedby": title.id };
  const remove = button(t("page.row.remove"), removeRow, "button quiet small", described);
  const inside = itemList(filing, item.children ?? [], path, level + 1);
  return {
    element: h(
      "div",
      { class: "row stack", role: "group", "aria-labelledby": title.id, "data-path": path },
      h("div", { class: "cluster spread" }, title, remove),
      inside.element,
    ),
    update(view, scene) {
      const { rows = [], readonly } = view.fields[listPath];
      setText(title, filing.layout.rowTitle(item, rows.indexOf(id)));
      remove.hidden = Boolean(readonly);
      inside.update(view, scene);
    },
  };
}
