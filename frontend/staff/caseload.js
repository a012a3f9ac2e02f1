/** The caseworker's list of clients. */

/** @import { Site } from "../shared/types.js" */
/** @import { Caseload, ClientRow } from "./types.js" */
import { actions, paragraph } from "../account/parts.js";
import { announce } from "../shared/announce.js";
import { arrange, fill, h, keyed, redraw, setAttributes, setText } from "../shared/dom.js";
import { age } from "../shared/format.js";
import { LiveSocket } from "../shared/live.js";
import { t } from "../shared/messages.js";
import { setTitle } from "../shared/page.js";
import { button, icon, labelled, textInput } from "../shared/widgets.js";
import {
  cells,
  clientName,
  deadline,
  detail,
  erasure,
  grid,
  needs,
  presence,
  progress,
} from "./facts.js";
import { invitationList, invite, startWithClient } from "./newcomers.js";
import { offlineNotice, runStaffPage, searchFor, showEnding } from "./session.js";

const ROWS_AT_A_TIME = 60;
const COLUMNS = ["client", "progress", "needs", "deadline", "activity", "erasure"];
/** @type {Record<string, (row: ClientRow) => unknown>} */
const GROUPS = {
  all: () => true,
  urgent: (row) => row.priority === "urgent",
  attention: (row) => row.conflicts || row.replies || row.priority === "attention",
  waiting: (row) => row.waiting,
  online: (row) => row.online,
  done: (row) => row.stage === "packet",
};

await runStaffPage("caseworker", [], async (page) => {
  /** @type {LiveSocket<Caseload>} */
  const socket = new LiveSocket("/api/staff/caseload");
  const [clients, invitations] = [clientList(page.site), invitationList()];
  setTitle(t("staff.caseload.title"));
  page.main.classList.add("stack");
  fill(
    page.main,
    h(
      "div",
      { class: "cluster spread" },
      h("h1", { tabindex: -1 }, t("staff.caseload.title")),
      actions(
        button([icon("plus"), t("staff.invite.title")], invite, "button primary"),
        button(t("staff.walk_in.title"), () => startWithClient(page.site, usualForm(socket.view))),
      ),
    ),
    offlineNotice(socket),
    clients.element,
    invitations.element,
  );
  socket.addEventListener("change", () => {
    if (socket.ended) return showEnding(page, socket.state);
    if (!socket.view) return;
    clients.update(Object.values(socket.view.clients));
    invitations.update(socket.view.invitations);
  });
});

/** The form that most of these clients have. @param {Caseload | null} caseload */
function usualForm(caseload) {
  const forms = Object.values(caseload?.clients ?? {}).map(({ form }) => form);
  const uses = (/** @type {string} */ form) => forms.filter((each) => each === form).length;
  return [...new Set(forms)].sort((one, other) => uses(other) - uses(one))[0];
}

/** @param {ClientRow} first @param {ClientRow} second */
function byUrgency(first, second) {
  return (
    first.urgency[0] - second.urgency[0] ||
    first.urgency[1] - second.urgency[1] ||
    second.lastActivity.localeCompare(first.lastActivity) ||
    first.id.localeCompare(second.id)
  );
}

/** @param {Site} site */
function clientList(site) {
  /** @type {ClientRow[]} */
  let rows = [];
  let mixed = false;
  let group = "all";
  let limit = ROWS_AT_A_TIME;
  /** @param {ClientRow} row */
  const formName = ({ form }) =>
    mixed ? (site.forms.find(({ id }) => id === form)?.title ?? form) : "";

  const columns = COLUMNS.map((column) => t(`staff.column.${column}`));
  const body = h("tbody");
  const table = grid(t("staff.caseload.order"), columns, body);
  const lines = keyed(() => h("tr"));
  const search = textInput({ type: "search", oninput: () => narrow(group) });
  const status = h("p", { class: "muted small" });
  const more = button(t("staff.caseload.more"), () => {
    const first = limit;
    limit += ROWS_AT_A_TIME;
    draw();
    body.children[first]?.querySelector("a")?.focus();
  });
  const tiles = Object.keys(GROUPS).map((name) => {
    const count = h("strong");
    const label = [count, " ", h("span", null, t(`staff.group.${name}`))];
    return { name, count, element: button(label, () => narrow(name), `tile of-${name}`) };
  });
  const listing = h("div", { class: "card stack caseload" });
  const finding = h(
    "div",
    { class: "finding" },
    labelled(t("staff.caseload.search"), search),
    status,
  );
  const groups = h(
    "div",
    { class: "tiles", role: "group", "aria-label": t("staff.caseload.groups") },
    tiles.map(({ element }) => element),
  );
  const nobody = paragraph("staff.caseload.no_match", {}, "muted");
  const empty = h(
    "div",
    { class: "card stack empty" },
    h("h2", null, t("staff.caseload.empty.title")),
    paragraph("staff.caseload.empty.invite"),
    paragraph("staff.caseload.empty.walk_in"),
  );
  const element = h("div", { class: "stack" }, h("p", { class: "loading" }, t("common.loading")));

  /** @param {string} name */
  function narrow(name) {
    [group, limit] = [name, ROWS_AT_A_TIME];
    draw();
    announce(status.textContent ?? "", "clients");
  }

  /** @param {HTMLElement} line @param {ClientRow} row */
  function drawLine(line, row) {
    const name = clientName(row);
    const link = h(
      "a",
      { id: `client-${row.id}`, href: `/staff/clients/${row.id}`, dir: "auto" },
      name,
    );
    const also = [row.name !== name && row.name, formName(row)].filter(Boolean).join(" · ");
    const tags = needs(row);
    line.className = row.priority;
    return cells(columns, [
      [link, also && detail(also)],
      progress(row),
      tags.length && h("div", { class: "tags" }, tags),
      deadline(row),
      presence(row) || age(row.lastActivity),
      erasure(row),
    ]);
  }

  function draw() {
    if (!rows.length) return arrange(element, empty);
    for (const tile of tiles) {
      setText(tile.count, String(rows.filter(GROUPS[tile.name]).length));
      setAttributes(tile.element, { "aria-pressed": String(tile.name === group) });
    }
    const matches = searchFor(search.value);
    const found = rows
      .filter(GROUPS[group])
      .filter((row) => matches([row.label, row.name, row.id, row.form, formName(row)].join(" ")));
    const shown = found.slice(0, limit);
    const drawn = lines(shown.map(({ id }) => id));
    for (const [at, line] of drawn.entries())
      redraw(line, [shown[at], mixed], () => drawLine(line, shown[at]));
    // A line that changes place is taken out of the page and put back, which drops its focus.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    arrange(body, drawn);
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });

    const old = rows.filter(({ freshness }) => ["checking", "unknown"].includes(freshness)).length;
    const checking = old ? ` ${t("staff.caseload.checking", { count: old })}` : "";
    setText(status, t("staff.caseload.found", { count: found.length }) + checking);
    arrange(listing, finding, found.length ? table : nobody, found.length > limit && more);
    arrange(element, groups, listing);
  }

  return {
    element,
    /** @param {ClientRow[]} clients */
    update(clients) {
      rows = clients.sort(byUrgency);
      mixed = rows.some(({ form }) => form !== rows[0].form);
      draw();
    },
  };
}
