/** A form's questions and sections, looked up by the paths that a view uses. */

/** @import { FormLayout, Item, Section, Value, View } from "./types.js" */
import { formatValue } from "./format.js";
import { foreignLanguage, t } from "./messages.js";

/** @param {string} path */
function template(path) {
  return path.replace(/\[[^\]]*\]/g, "[*]").replace(/\[\*\]$/, "");
}

/** The path of an item inside the rows that `within` names.
 * @param {Item} item @param {string} within a row's path, or "" */
export function pathOf(item, within) {
  const rows = within.match(/\[[^\]]*\]/g) ?? [];
  return template(item.path).replace(/\[\*\]/g, () => rows.shift() ?? "");
}

export class Layout {
  /** @type {Map<string, {item: Item, section: Section}>} */
  #places = new Map();

  /** @param {FormLayout} form */
  constructor(form) {
    this.form = form;
    this.lang = foreignLanguage(form);
    /** @param {Item} item @param {Section} section */
    const place = (item, section) => {
      this.#places.set(template(item.path), { item, section });
      for (const child of item.children ?? []) place(child, section);
    };
    for (const section of form.sections) for (const item of section.items) place(item, section);
  }

  /** For a row, this is its repeating group. @param {string} path */
  item(path) {
    return this.#places.get(template(path))?.item;
  }

  /** @param {string} path */
  section(path) {
    return this.#places.get(template(path))?.section;
  }

  /** @param {Item | undefined} item */
  options(item) {
    return item?.options ?? this.form.optionSets[item?.optionSet ?? ""] ?? [];
  }

  /** @param {string} path @param {View} [view] for labels that quote answers */
  label(path, view) {
    return view?.fields[path]?.label ?? this.item(path)?.label ?? path;
  }

  /** "Other name 2". @param {Item} group @param {number} index */
  rowTitle(group, index) {
    const noun = group.noun ?? t("common.entry");
    return `${noun[0].toLocaleUpperCase()}${noun.slice(1)} ${index + 1}`;
  }

  /** An answer in words; "" for none. @param {string} path @param {Value} value */
  format(path, value) {
    if (path.endsWith("]")) return t(value ? "common.row.present" : "common.row.absent");
    const item = this.item(path);
    return formatValue(item, value, this.options(item));
  }

  /**
   * Every question and row that is asked in `view`, in order.
   * @param {Item[]} items @param {View} view @param {string} [within]
   * @returns {Generator<{item: Item, path: string, rowTitle?: string}>}
   */
  *walk(items, view, within = "") {
    for (const item of items) {
      const path = pathOf(item, within);
      const state = view.fields[path];
      if (!state) continue;
      if (item.kind === "field") yield { item, path };
      if (!item.repeatable) yield* this.walk(item.children ?? [], view, within);
      for (const [index, id] of (state.rows ?? []).entries()) {
        yield { item, path: `${path}[${id}]`, rowTitle: this.rowTitle(item, index) };
        yield* this.walk(item.children ?? [], view, `${path}[${id}]`);
      }
    }
  }
}
