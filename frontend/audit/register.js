/** The auditor's list of filings. */

/** @import { Site, Value } from "../shared/types.js" */
import { actions, Outcome, paragraph } from "../account/parts.js";
import { api } from "../shared/api.js";
import { arrange, fill, h, setText } from "../shared/dom.js";
import { formatList } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { setTitle } from "../shared/page.js";
import { labelled, tag, textInput } from "../shared/widgets.js";
import { cells, clientName, detail, grid, shortDay } from "../staff/facts.js";
import { isEnding, reference, runStaffPage, showFailure } from "../staff/session.js";

const COLUMNS = ["filing", "caseworker", "stage", "activity", "erasure"];
const QUIET_MS = 250;

await runStaffPage("auditor", ["audit"], async (page) => {
  let [asked, number, timer] = [0, 1, 0];
  const outcome = new Outcome();
  const columns = COLUMNS.map((column) => t(`audit.column.${column}`));
  const body = h("tbody");
  const table = grid(t("audit.list.title"), columns, body);
  const search = textInput({ type: "search", maxlength: 200 });
  const status = h("p", { class: "muted small", role: "status", tabindex: -1 });
  const results = h("div", { class: "stack" });
  /** @param {string} key @param {number} step */
  const turn = (key, step) =>
    outcome.button(t(key), () => load(number + step).then(() => status.focus()), "button small");
  const [newer, older] = [turn("audit.list.newer", -1), turn("audit.list.older", 1)];

  /** @param {number} wanted */
  async function load(wanted) {
    const ticket = ++asked;
    const query = search.value;
    const found = await api("/api/audit/search", { body: { query, page: wanted } }).catch(
      async (error) => {
        if (isEnding(error)) await showFailure(page, error);
        throw error;
      },
    );
    if (ticket !== asked) return;
    number = wanted;
    const { filings, total, pageSize } = found;
    const first = (number - 1) * pageSize + 1;
    const last = first + filings.length - 1;
    fill(
      body,
      filings.map((/** @type {Value} */ filing) =>
        h("tr", null, cells(columns, line(page.site, filing))),
      ),
    );
    setText(
      status,
      filings.length ? t("audit.list.showing", { first, last, total }) : t("audit.list.zero"),
    );
    const none = paragraph(query.trim() ? "audit.list.no_match" : "audit.list.empty", {}, "muted");
    arrange(
      results,
      filings.length ? table : none,
      actions(number > 1 && newer, last < total && older),
    );
  }

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => outcome.of(() => load(1)), QUIET_MS);
  });
  await load(1);
  setTitle(t("audit.list.title"));
  page.main.classList.add("stack");
  fill(
    page.main,
    h("h1", { tabindex: -1 }, t("audit.list.title")),
    paragraph("audit.list.about", {}, "muted"),
    h(
      "div",
      { class: "card stack" },
      h("div", { class: "finding" }, labelled(t("audit.list.search"), search), status),
      outcome.element,
      results,
    ),
  );
});

/** @param {Site} site @param {Value} filing */
function line({ forms }, filing) {
  const { id, name, label, caseworkers, stage, events, erasedAt } = filing;
  const form =
    forms.length > 1 && (forms.find((each) => each.id === filing.form)?.title ?? filing.form);
  const about = [
    name && label !== name && label,
    form,
    t("staff.reference", { reference: reference(id) }),
  ];
  const details = detail(about.filter(Boolean).join(" · "));
  if (erasedAt) {
    const started = t("audit.list.started", { date: shortDay(filing.startedAt) });
    const erased = t("audit.list.erased_on", { date: shortDay(erasedAt) });
    return [
      [t("audit.list.stub"), details],
      null,
      [tag("neutral", t("audit.list.erased")), detail(started)],
      null,
      erased,
    ];
  }
  /** @type {Record<string, import("../shared/widgets.js").Tone>} */
  const tones = { damaged: "error", outdated: "warning", certified: "success", packet: "success" };
  return [
    [h("a", { href: `/audit/${id}`, dir: "auto" }, name || clientName(filing)), details],
    caseworkers.length
      ? formatList(caseworkers)
      : h("span", { class: "muted" }, t("audit.list.unshared")),
    [
      tag(tones[stage] ?? "info", t(`staff.stage.${stage}`)),
      events && detail(t("audit.events.count", { count: events })),
    ],
    shortDay(filing.lastActivity),
    shortDay(filing.expiresAt),
  ];
}
