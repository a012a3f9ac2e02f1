/** A filing's questions and answers, section by section, for staff to read. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Layout } from "../shared/layout.js" */
/** @import { Item, Section, SectionState, View } from "../shared/types.js" */
import { paragraph } from "../account/parts.js";
import { answerText } from "../shared/changes.js";
import { arrange, h, keyed, redraw, setText, uniqueId } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { labelled, tag, textInput } from "../shared/widgets.js";
import { searchFor } from "./session.js";

/**
 * What a role adds to one question, row or repeating group.
 * @typedef {{after?: Child, tools?: Child, below?: Child, update?: (view: View) => void}} Extras
 * @typedef {(item: Item, path: string, labelId: string) => Extras} AddExtras
 */

/** @param {Layout} layout @param {AddExtras} addExtras */
export function answerSheet(layout, addExtras) {
  /** @type {View} */
  let shown;
  const search = textInput({ type: "search", oninput: () => update(shown) });
  const sections = layout.form.sections.map((section) => sectionOf(layout, section, addExtras));
  const list = h("div", { class: "stack" });
  const nothing = paragraph("staff.sheet.no_match", {}, "muted");
  const skipped = h("p", { class: "muted small" });
  const heading = h("h2", null, t("staff.sheet.title"));
  const finding = h(
    "div",
    { class: "finding" },
    heading,
    labelled(t("staff.sheet.search"), search),
  );
  const element = h("section", { class: "stack sheet" }, finding, list, skipped);

  /** @param {View} view */
  function update(view) {
    shown = view;
    const matches = searchFor(search.value);
    const drawn = sections.filter((section) => section.update(view, matches));
    arrange(list, drawn.length ? drawn.map((section) => section.element) : nothing);
    const unasked = view.sections.filter(({ state }) => state === "not_applicable");
    const titles = unasked.map(
      ({ id }) => layout.form.sections.find((each) => each.id === id)?.title,
    );
    setText(skipped, titles.length ? t("staff.sheet.skipped", { titles: titles.join("; ") }) : "");
  }

  /** @param {string} path @returns {HTMLElement | null} */
  function lineAt(path) {
    return element.querySelector(`[data-path="${CSS.escape(path)}"]`);
  }

  /** Bring a question into sight. @param {string} path */
  function show(path) {
    search.value = "";
    update(shown);
    const line = lineAt(path);
    line?.closest("details")?.setAttribute("open", "");
    line?.scrollIntoView({ block: "center" });
    line?.focus({ preventScroll: true });
  }

  return { element, update, show, lineAt };
}

/** Questions, each row before its own, and each repeating group after its rows.
 * @param {Layout} layout @param {Section} section @param {View} view */
export function pathsIn(layout, section, view) {
  const paths = [...layout.walk(section.items, view)].map(({ path }) => path);
  for (const [group, { rows }] of Object.entries(view.fields)) {
    if (!rows || layout.section(group) !== section) continue;
    const last = paths.findLastIndex((path) => path.startsWith(`${group}[`));
    paths.splice(last < 0 ? paths.length : last + 1, 0, group);
  }
  // A waiting suggestion can close a branch whose answers still stand.
  const standing = Object.keys(view.committed).filter((path) => layout.section(path) === section);
  return [...new Set([...paths, ...standing])];
}

/** @param {Layout} layout @param {Section} section @param {AddExtras} addExtras */
function sectionOf(layout, section, addExtras) {
  const lines = keyed((path) => lineOf(layout, path, addExtras));
  const state = h("span", { class: "tags" });
  const body = h("div");
  const summary = h("summary", null, h("h3", null, section.title), state);
  const element = h("details", { class: "card section", open: true }, summary, body);
  return {
    element,
    /** Returns whether it has anything to show.
     * @param {View} view @param {(text: string) => boolean} matches */
    update(view, matches) {
      const status = view.sections.find(({ id }) => id === section.id);
      redraw(state, status, () => status && stateTags(status));
      const all = lines(pathsIn(layout, section, view));
      for (const line of all) line.update(view);
      const found = all.filter(({ path }) =>
        matches(`${section.title} ${layout.label(path, view)}`),
      );
      arrange(
        body,
        found.map((line) => line.element),
      );
      return found.length > 0;
    },
  };
}

/** @param {SectionState} status */
function stateTags({ state, waiting, answered, total }) {
  if (waiting) return tag("waiting", t("staff.waiting", { count: waiting }));
  if (state === "complete") return tag("success", t("staff.sheet.complete"));
  return tag("neutral", t("staff.answered", { answered, total }));
}

/** @param {Layout} layout @param {string} path @param {AddExtras} addExtras */
function lineOf(layout, path, addExtras) {
  const item = /** @type {Item} */ (layout.item(path));
  const kind = path.endsWith("]") ? "row" : item.repeatable ? "list" : "question";
  const label = h("p", { class: "asked", id: uniqueId() });
  const answer = h("div", { class: "worded" });
  const extras = addExtras(item, path, label.id);
  const element = h(
    "div",
    { class: `line ${kind}`, "data-path": path, tabindex: -1 },
    label,
    h("div", { class: "given" }, answer, extras.after),
    h("div", { class: "tools" }, extras.tools),
    extras.below,
  );
  return {
    path,
    element,
    /** @param {View} view */
    update(view) {
      const state = view.fields[path];
      const value = view.committed[path] ?? view.held[path] ?? state?.value;
      const card = view.queue.find((each) => each.path === path && each.kind !== "undo");
      const problems = state?.problems ?? [];
      setText(
        label,
        kind === "row" ? rowTitle(layout, item, path, view) : layout.label(path, view),
      );
      redraw(answer, [value, card?.id, problems, state?.rows], () => [
        kind === "question" &&
          !(card && value == null) &&
          h("p", null, answerText(layout, path, value)),
        state?.rows && h("p", null, t("staff.sheet.entries", { count: state.rows.length })),
        card &&
          h(
            "p",
            { class: "suggested" },
            kind === "row"
              ? t("staff.sheet.removal")
              : [t("staff.sheet.suggested"), " ", answerText(layout, path, card.value)],
          ),
        problems.map(({ code, severity, message }) =>
          code === "REQUIRED"
            ? tag("neutral", t("staff.sheet.needed"))
            : h("p", { class: severity === "error" ? "error-text" : "muted" }, message),
        ),
      ]);
      extras.update?.(view);
    },
  };
}

/** @param {Layout} layout @param {Item} group @param {string} path @param {View} view */
function rowTitle(layout, group, path, view) {
  const start = path.lastIndexOf("[");
  const rows = view.fields[path.slice(0, start)]?.rows ?? [];
  return layout.rowTitle(group, rows.indexOf(path.slice(start + 1, -1)));
}
