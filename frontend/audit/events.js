/** Every event, newest first, narrowed by who, what and which question. */

/** @import { Audit, Entry } from "./types.js" */
import { actions, Outcome } from "../account/parts.js";
import { fill, h, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { labelled } from "../shared/widgets.js";
import { choice } from "../staff/newcomers.js";
import { circumstances, eventLink, particulars, who } from "./telling.js";

/** @param {string} path */
function keyOf(path) {
  return path.replace(/\[[^\]]*\]/g, "").replace(/.*\./, "");
}

/** Grouped by section, since two sections may ask for a "City". @param {Audit} audit */
function fieldChoice({ overview, layout }) {
  const select = choice([{ value: "", label: t("audit.events.any_field") }]);
  const paths = [...new Map(overview.fields.map((path) => [keyOf(path), path])).values()];
  for (const section of [...layout.form.sections, undefined]) {
    const options = paths
      .filter((path) => layout.section(path) === section)
      .map((path) => h("option", { value: keyOf(path) }, layout.label(path)));
    if (options.length)
      select.append(h("optgroup", { label: section?.title ?? t("audit.events.earlier") }, options));
  }
  return select;
}

/** @param {Audit} audit */
export function eventsPane(audit) {
  const { actors, kinds } = audit.overview;
  let [asked, oldest] = [0, 0];
  const filters = {
    actor: choice([
      { value: "", label: t("audit.events.any_actor") },
      ...actors.map((actor) => ({ value: actor.key, label: `${who(actor)} (${actor.count})` })),
    ]),
    field: fieldChoice(audit),
    kind: choice([
      { value: "", label: t("audit.events.any_kind") },
      ...Object.entries(kinds).map(([value, count]) => ({
        value,
        label: `${t(`audit.kind.${value}`)} (${count})`,
      })),
    ]),
  };
  const outcome = new Outcome();
  const status = h("p", { class: "muted small", role: "status" });
  const list = h("ol", { class: "plain rows events" });
  const older = outcome.button(t("staff.activity.older"), () => load(oldest));
  older.hidden = true;

  /** @param {number} [before] */
  async function load(before) {
    const ticket = ++asked;
    const chosen = Object.entries(filters).map(([name, select]) => [name, select.value]);
    /** @type {{entries: Entry[], more: boolean, total: number}} */
    const { entries, more, total } = await audit.ask("/events", {
      ...Object.fromEntries(chosen),
      before: before ?? audit.overview.seq + 1,
    });
    if (ticket !== asked) return;
    const lines = entries.map(line);
    if (before) list.append(...lines);
    else fill(list, lines);
    if (before) lines[0]?.focus();
    oldest = entries.at(-1)?.seq ?? 0;
    older.hidden = !more;
    setText(status, total ? t("audit.events.count", { count: total }) : t("audit.events.none"));
  }

  /** @param {Entry} entry */
  function line(entry) {
    const title = h(
      "div",
      { class: "cluster spread" },
      h("h3", null, entry.summary),
      eventLink(audit, entry.seq),
    );
    const heading = h("div", null, title, circumstances(entry.by, entry.at));
    return h(
      "li",
      { class: "stack tight", tabindex: -1 },
      heading,
      particulars(audit.layout, entry),
    );
  }

  const fields = Object.entries(filters).map(([name, select]) =>
    labelled(t(`audit.events.${name}`), select),
  );
  return {
    element: h(
      "div",
      { class: "card stack" },
      h("h2", { class: "visually-hidden" }, t("audit.tab.events")),
      h("div", { class: "filters", onchange: () => outcome.of(load) }, fields),
      status,
      outcome.element,
      list,
      actions(older),
    ),
    open: async () => list.firstChild || load(),
    /** @param {string} path */
    narrowTo(path) {
      const { actor, field, kind } = filters;
      if (![...field.options].some(({ value }) => value === keyOf(path))) {
        field.append(h("option", { value: keyOf(path) }, audit.layout.label(path)));
      }
      [actor.value, kind.value, field.value] = ["", "", keyOf(path)];
      fill(list);
    },
  };
}
