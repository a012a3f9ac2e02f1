/** A caseworker's comments on a question, and the applicant's replies. */

/** @import { Filing } from "./filing.js" */
import { h, redraw } from "../shared/dom.js";
import { age, formatAuthor } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, icon, labelled, PRIVATE } from "../shared/widgets.js";

/** @param {Filing} filing @param {string} path @param {Element} place */
export function follow(filing, path, place) {
  const list = h("ol", { class: "plain stack tight" });
  const reply = h("textarea", { class: "input", dir: "auto", maxlength: 500, ...PRIVATE });
  const send = async () => {
    const text = reply.value;
    if ((await filing.run({ type: "comment", path, text })) && reply.value === text)
      reply.value = "";
  };
  const name = t("page.comments.on", { label: filing.layout.label(path) });
  place.append(
    h(
      "div",
      { class: "comments stack", role: "group", "aria-label": name },
      list,
      labelled(t("page.comments.reply"), reply),
      h("div", null, button(t("page.comments.send"), send, "button small")),
    ),
  );
  const stop = filing.watch((view) => {
    if (!place.isConnected) queueMicrotask(() => stop());
    const thread = view.comments.filter((comment) => comment.path === path);
    redraw(list, thread, () =>
      thread.map(({ by, at, text }) =>
        h(
          "li",
          null,
          h("p", { class: "muted small" }, icon("comment"), ` ${formatAuthor(by)} · `, age(at)),
          h("p", { class: "written", dir: "auto" }, text),
        ),
      ),
    );
  });
}
