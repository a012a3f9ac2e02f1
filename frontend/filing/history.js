/** Everything that has happened to the filing, newest first. */

/** @import { HistoryEntry } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { api, explain } from "../shared/api.js";
import { beforeAndAfter } from "../shared/changes.js";
import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { formatAuthor, formatList, formatMoment } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, icon, notice } from "../shared/widgets.js";

const PAGE_SIZE = 30;

/** @param {Filing} filing */
export function open(filing) {
  const list = h("ol", { class: "plain rows history" });
  const outcome = h("div", { class: "stack", role: "status", tabindex: -1 }, t("common.loading"));
  const more = button(t("page.history.more"), () => load(oldest), "button", { hidden: true });
  let oldest = 0;

  /** @param {number} [before] */
  async function load(before) {
    try {
      const query = `limit=${PAGE_SIZE}${before ? `&before=${before}` : ""}`;
      const page = await api(`${filing.url}/history?${query}`);
      /** @type {HistoryEntry[]} */
      const entries = page.entries;
      const lines = entries.map((entry) => line(filing, entry, () => undo(entry)));
      if (before) list.append(...lines);
      else fill(list, lines);
      if (before) lines[0]?.focus();
      oldest = entries.at(-1)?.seq ?? oldest;
      more.hidden = !page.more;
      fill(outcome);
    } catch (error) {
      fill(outcome, notice("error", explain(error)));
    }
  }

  /** @param {HistoryEntry} entry */
  async function undo(entry) {
    const { error } = await filing.send({ type: "undo", target: entry.seq });
    if (!error) await load();
    fill(outcome, notice(error ? "error" : "success", error?.message ?? t("page.history.undone")));
    outcome.focus();
  }

  openDialog({ title: t("menu.history"), body: [outcome, list, more], wide: true });
  return load();
}

/** @param {Filing} filing @param {HistoryEntry} entry @param {() => unknown} undo */
function line({ layout }, entry, undo) {
  const id = `history-${entry.seq}`;
  const proposers = entry.proposedBy?.map((author) => formatAuthor(author)) ?? [];
  const facts = [
    formatAuthor(entry.by),
    formatMoment(entry.at),
    proposers.length && t("common.card.by", { author: formatList(proposers) }),
  ];
  return h(
    "li",
    { class: "stack tight", tabindex: -1 },
    h(
      "div",
      { class: "cluster spread" },
      h(
        "div",
        { class: "stack tight" },
        h(
          "div",
          { id },
          h("h3", null, entry.summary),
          h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
        ),
        entry.changes.map((change) => beforeAndAfter(layout, change)),
      ),
      entry.undoable &&
        button([icon("undo"), t("page.undo")], undo, "button small", { "aria-describedby": id }),
    ),
    entry.commentOn &&
      h("p", { class: "muted small", lang: layout.lang }, layout.label(entry.commentOn)),
    entry.reason && h("blockquote", { class: "quote written", dir: "auto" }, entry.reason),
  );
}
