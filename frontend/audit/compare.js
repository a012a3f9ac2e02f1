/** What differs between two points. */

/** @import { Layout } from "../shared/layout.js" */
/** @import { Audit, Comparison, Entry } from "./types.js" */
import { Outcome, paragraph, part } from "../account/parts.js";
import { answerText, beforeAndAfter } from "../shared/changes.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { labelled, notice } from "../shared/widgets.js";
import { cells, detail, grid } from "../staff/facts.js";
import { toolList } from "./point.js";
import { eventNumber } from "./slider.js";
import { circumstances, who } from "./telling.js";

/** @param {Audit} audit */
export function comparePane(audit) {
  const latest = audit.overview.seq;
  let [asked, openedAt] = [0, 0];
  const outcome = new Outcome();
  const results = h("div", { class: "stack" });
  const sides = ["from", "to"].map((name) => {
    const input = eventNumber(latest, 1, () => outcome.of(load));
    const about = h("div");
    return {
      input,
      about,
      element: h(
        "div",
        { class: "stack tight" },
        labelled(t(`audit.compare.${name}`), input),
        about,
      ),
    };
  });

  async function load() {
    const ticket = ++asked;
    const [from, to] = sides.map(({ input }) => input.valueAsNumber);
    /** @type {[Comparison, Layout, Layout]} */
    const [found, ...layouts] = await Promise.all([
      audit.ask("/compare", { from, to }),
      audit.layoutAt(from),
      audit.layoutAt(to),
    ]);
    if (ticket !== asked) return;
    for (const [at, entry] of [found.from, found.to].entries())
      fill(sides[at].about, described(entry));
    fill(results, differences(found, layouts));
  }

  return {
    element: h(
      "div",
      { class: "card stack" },
      h("h2", { class: "visually-hidden" }, t("audit.tab.compare")),
      h(
        "div",
        { class: "filters" },
        sides.map(({ element }) => element),
      ),
      outcome.element,
      results,
    ),
    /** From the slider's point to the end, unless the slider has not moved since last time. */
    open() {
      if (openedAt !== audit.seq) {
        openedAt = audit.seq;
        sides[0].input.value = String(openedAt < latest ? openedAt : 1);
        sides[1].input.value = String(latest);
      }
      return load();
    },
  };
}

/** @param {Entry} entry */
function described({ summary, by, at }) {
  return [h("p", null, summary), circumstances(by, at)];
}

/** @param {Comparison} found @param {[Layout, Layout]} layouts */
function differences({ from, to, versions, answers, queue, tools }, [old, now]) {
  const columns = [
    t("audit.events.field"),
    ...[from, to].map(({ seq }) => t("audit.compare.at", { seq })),
  ];
  const rows = answers.map(({ path, label, before, value, hidden }) =>
    h(
      "tr",
      null,
      cells(columns, [
        [label ?? path, detail((now.section(path) ?? old.section(path))?.title)],
        answerText(old, path, before),
        hidden
          ? h("span", { class: "muted" }, t("audit.compare.hidden"))
          : answerText(now, path, value),
      ]),
    ),
  );
  const ways = /** @type {const} */ (["added", "removed"]);
  /** @param {Layout} layout @param {Comparison["queue"]["added"]} cards */
  const suggestions = (layout, cards) =>
    h(
      "div",
      { class: "changes" },
      cards.map(({ path, value, by }) =>
        beforeAndAfter(layout, {
          path,
          value,
          before: null,
          label: `${layout.label(path)} · ${who(by)}`,
        }),
      ),
    );
  return [
    versions[0] !== versions[1] &&
      notice("info", paragraph("audit.compare.versions", { from: versions[0], to: versions[1] })),
    part(
      t("audit.compare.answers", { count: rows.length }),
      rows.length
        ? grid(t("staff.sheet.title"), columns, h("tbody", null, rows))
        : paragraph("audit.compare.same", {}, "muted"),
    ),
    ways.map(
      (way) =>
        queue[way].length > 0 &&
        part(t(`audit.compare.queue.${way}`), suggestions(way === "added" ? now : old, queue[way])),
    ),
    ways.map(
      (way) => tools[way].length > 0 && part(t(`audit.compare.tools.${way}`), toolList(tools[way])),
    ),
  ];
}
