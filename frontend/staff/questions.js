/** What a caseworker can do at each question: suggest, comment and reveal. */

/** @import { Item, View } from "../shared/types.js" */
/** @import { Client } from "./types.js" */
import { Outcome, paragraph } from "../account/parts.js";
import { api } from "../shared/api.js";
import { answerText } from "../shared/changes.js";
import { openDialog } from "../shared/dialog.js";
import { fill, h, redraw } from "../shared/dom.js";
import { age, formatAuthor } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, icon, labelled, PRIVATE } from "../shared/widgets.js";
import { answerSheet, pathsIn } from "./sheet.js";
import { maySuggest, suggestionForm, suggestRow } from "./suggesting.js";

const REVEALED_MS = 60_000;

/** @param {Client} client */
export function clientSheet(client) {
  /** Opens the suggestion form of each question that has one. @type {Map<string, () => void>} */
  const editors = new Map();
  /** Closes the form that was opened last, unless something has been typed in it. */
  let closeUnused = () => {};
  const sheet = answerSheet(client.layout, extras);

  /** @param {string} [after] @returns {string | undefined} */
  function nextEmpty(after) {
    const { layout, view } = client;
    const paths = layout.form.sections.flatMap((section) => pathsIn(layout, section, view));
    return paths
      .slice(after ? paths.indexOf(after) + 1 : 0)
      .find((path) => editors.has(path) && view.pending[path] == null && isOpen(view, path));
  }

  /** @param {string} path */
  function edit(path) {
    sheet.show(path);
    editors.get(path)?.();
  }

  /** @type {import("./sheet.js").AddExtras} */
  function extras(item, path, labelId) {
    const outcome = new Outcome();
    /** @param {string} key @param {() => unknown} action */
    const tool = (key, action) =>
      button(t(key), () => outcome.of(async () => void (await action())), "button small quiet", {
        "aria-describedby": labelId,
      });
    outcome.element.classList.add("below");
    if (path.endsWith("]")) {
      const remove = () => client.run({ type: "propose", path });
      return { tools: tool("staff.suggest.remove", remove), below: outcome.element };
    }
    if (item.repeatable)
      return { tools: tool("staff.suggest.add", () => suggestRow(client, item, path)) };

    const editor = h("div", { class: "below" });
    const openEditor = () => {
      const form = suggestionForm(client, item, path, labelId, (onward) => {
        fill(editor);
        const next = onward && nextEmpty(path);
        return next ? edit(next) : suggest.focus();
      });
      closeUnused();
      closeUnused = () => form.edited || form.element.remove();
      fill(editor, form.element);
      form.focus();
    };
    if (maySuggest(item)) editors.set(path, openEditor);
    const thread = commentThread(client, path);
    const suggest = tool("staff.suggest", openEditor);
    const reveal = tool("staff.reveal", () => revealAnswer(client, path));
    const own = item.humanOnly && h("span", { class: "muted small" }, t("staff.human_only"));
    return {
      after: reveal,
      tools: [maySuggest(item) && suggest, own, tool("staff.comment", thread.open)],
      below: [editor, outcome.element, thread.element],
      update(view) {
        const value =
          view.committed[path] ?? view.pending[path] ?? view.held[path] ?? view.fields[path]?.value;
        reveal.hidden = !item.sensitive || value == null;
        suggest.hidden = !isOpen(view, path);
        thread.update(view);
      },
    };
  }

  return { ...sheet, edit, nextEmpty };
}

/** @param {View} view @param {string} path */
function isOpen({ fields }, path) {
  return path in fields && !fields[path].readonly;
}

/** In a dialog that closes by itself, so that the value is not left on a desk's screen.
 * @param {Client} client @param {string} path */
async function revealAnswer({ id, layout, view }, path) {
  const { value, suggested } = await api(`/api/staff/clients/${id}/reveal`, { body: { path } });
  /** @param {string} key @param {unknown} answer */
  const shown = (key, answer) => [
    h("dt", { class: "muted" }, t(key)),
    h("dd", { class: "revealed" }, answerText(layout, path, answer)),
  ];
  const values = h(
    "dl",
    null,
    shown("staff.reveal.answer", value),
    suggested != null && shown("common.card.after", suggested),
  );
  const body = [values, paragraph("staff.reveal.logged", {}, "muted")];
  const dialog = openDialog({ title: layout.label(path, view), body });
  setTimeout(() => dialog.close(), REVEALED_MS);
}

/** @param {import("../shared/types.js").Comment} comment */
export function commentText({ by, at, text }) {
  const byline = h(
    "p",
    { class: "muted small" },
    icon("comment"),
    ` ${formatAuthor(by, "caseworker")} · `,
    age(at),
  );
  return [byline, h("p", { class: "written", dir: "auto" }, text)];
}

/** @param {Client} client @param {string} path */
function commentThread(client, path) {
  const said = h("ol", { class: "plain stack tight" });
  const writing = h("div");
  const element = h("div", { class: "below thread stack tight", hidden: true }, said, writing);
  function open() {
    const text =
      writing.querySelector("textarea") ??
      h("textarea", { class: "input", dir: "auto", maxlength: 2000, ...PRIVATE });
    const send = async () => {
      await client.run({ type: "comment", path, text: text.value });
      fill(writing);
      /** @type {HTMLElement} */ (element.parentElement).focus();
    };
    const field = labelled(t("staff.comment.label"), text, t("staff.comment.hint"));
    fill(writing, new Outcome().form(send, field, t("staff.comment.send"), "button small primary"));
    element.hidden = false;
    text.focus();
  }
  return {
    element,
    open,
    /** @param {View} view */
    update({ comments }) {
      const thread = comments.filter((comment) => comment.path === path);
      element.hidden = !thread.length && !writing.firstChild;
      redraw(said, thread, () => thread.map((comment) => h("li", null, commentText(comment))));
    },
  };
}
