/** One client's filing, live, as their caseworker sees it. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Page } from "../shared/page.js" */
/** @import { Proposal, View } from "../shared/types.js" */
/** @import { Caseload, Client, Member } from "./types.js" */
import { actions, Outcome, paragraph } from "../account/parts.js";
import { ApiError, api } from "../shared/api.js";
import { arrange, fill, h, redraw } from "../shared/dom.js";
import { age } from "../shared/format.js";
import { Layout } from "../shared/layout.js";
import { LiveSocket } from "../shared/live.js";
import { t } from "../shared/messages.js";
import { setTitle } from "../shared/page.js";
import { button, notice } from "../shared/widgets.js";
import { clientName, deadline, erasure, presence, progress } from "./facts.js";
import * as managing from "./managing.js";
import { activityPanel, commentsPanel, finishPanel, guidancePanel } from "./panels.js";
import { clientSheet } from "./questions.js";
import { queuePanel, warningList } from "./queue.js";
import {
  arrival,
  homeLink,
  offlineNotice,
  reference,
  runStaffPage,
  showEnding,
} from "./session.js";

await runStaffPage("caseworker", [], async (page, me) => {
  const id = location.pathname.split("/")[3];
  /** @param {string} state */
  const end = (state) => {
    const remove = button(t("staff.give_up.title"), () => managing.giveUpUnopened(id));
    return showEnding(page, state, state === "damaged" && remove);
  };
  const client = await connect(id, me).catch((error) => {
    if (!(error instanceof ApiError && error.code === "HISTORY_DAMAGED")) throw error;
  });
  if (!client) return end("damaged");
  const { socket, line } = client;
  /** @type {(() => void) | undefined} */
  let update;
  const follow = () => {
    if (socket.ended || line.ended) {
      const { state } = socket.ended ? socket : line;
      for (const each of [socket, line]) each.removeEventListener("change", follow);
      for (const each of [socket, line]) each.close();
      // Leaving the page before the reply would lose the cookie of a handed-over screen.
      return client.asking.then(() => end(state));
    }
    if (client.view.form.digest !== client.layout.form.digest) return location.reload();
    // When access ends the line goes first, and the filing's own socket then says why.
    if (!client.row) return;
    update ??= draw(page, client);
    update();
  };
  for (const each of [socket, line]) each.addEventListener("change", follow);
  follow();
});

/** @param {string} id @param {Member} me @returns {Promise<Client>} */
async function connect(id, me) {
  /** @param {string} path */
  const address = (path) => `/api/filings/${id}${path}${path.includes("?") ? "&" : "?"}as=staff`;
  const layout = new Layout(await api(address("/form")));
  const socket = new LiveSocket(address("/live"));
  /** @type {LiveSocket<Caseload>} */
  const line = new LiveSocket(`/api/staff/caseload?client=${id}`);
  await Promise.all([arrival(socket), arrival(line)]);
  return {
    id,
    me,
    layout,
    socket,
    line,
    address,
    asking: Promise.resolve(),
    get view() {
      return /** @type {View} */ (socket.view);
    },
    get row() {
      return /** @type {Caseload} */ (line.view).clients[id];
    },
    async run(command) {
      const result = await socket.send(command);
      if (result.error) throw new ApiError(0, result.error);
      return result;
    },
  };
}

/** Returns the function that brings the page up to date. @param {Page} page @param {Client} client */
function draw(page, client) {
  const sheet = clientSheet(client);
  const queue = queuePanel(client.layout, (proposal) => takeBack(client, proposal, queue.heading));
  const warnings = warningList(client.layout, sheet.show);
  const [comments, activity, finish] = [
    commentsPanel(client, sheet.show),
    activityPanel(client),
    finishPanel(client),
  ];
  const guidance = guidancePanel();
  const [first, later] = ["first", "later"].map((place) =>
    h("div", { class: `stack beside ${place}` }),
  );
  const top = heading(client, sheet);
  page.main.classList.add("stack");
  fill(
    page.main,
    homeLink("caseworker"),
    top.element,
    offlineNotice(client.socket, client.line),
    warnings.element,
    h("div", { class: "columns" }, first, sheet.element, later),
  );
  setTitle(t("staff.client.title"));
  addEventListener(
    "beforeunload",
    (event) => client.socket.unconfirmed.size && event.preventDefault(),
  );
  return () => {
    const { view } = client;
    for (const part of [sheet, warnings, queue, comments, activity, finish, guidance, top])
      part.update(view);
    const finished = view.finish.ready || view.finish.packet;
    arrange(first, finished && finish.element, queue.element, comments.element);
    arrange(later, activity.element, !finished && finish.element, guidance.element);
  };
}

/** @param {Client} client @param {Proposal} proposal @param {HTMLElement} afterwards */
function takeBack(client, { id, by }, afterwards) {
  if (by.role !== "caseworker" || by.name !== client.me.name) return null;
  const outcome = new Outcome();
  const withdraw = async () => {
    await client.run({ type: "withdraw", proposals: [id] });
    afterwards.focus();
  };
  return [
    outcome.element,
    actions(outcome.button(t("staff.queue.withdraw"), withdraw, "button small")),
  ];
}

/** @param {Client} client @param {ReturnType<typeof clientSheet>} sheet */
function heading(client, sheet) {
  const outcome = new Outcome();
  const title = h("h1", { tabindex: -1, dir: "auto" });
  const about = h("p", { class: "muted" });
  const figures = h("dl", { class: "figures" });
  const steps = h("div", { class: "stack" });
  /** @param {string} topic @param {(client: Client) => unknown} action @param {string} [look] */
  const step = (topic, action, look = "button small") =>
    outcome.button(
      t(`staff.${topic}.title`),
      async () => void (await action(client)),
      look,
      `step-${topic}`,
    );
  const fillIn = () => sheet.edit(sheet.nextEmpty() ?? "");
  /** @param {string} column @param {Child} content */
  const figure = (column, content) =>
    h("div", null, h("dt", null, t(`staff.column.${column}`)), h("dd", null, content));

  return {
    element: h(
      "div",
      { class: "card stack" },
      h("div", null, title, about),
      figures,
      steps,
      outcome.element,
    ),
    update() {
      const { row, layout } = client;
      const name = clientName(row);
      const parts = [
        row.name !== name && row.name,
        layout.form.title,
        t("staff.reference", { reference: reference(row.id) }),
      ];
      redraw(title, name, () => name);
      redraw(about, parts, () => parts.filter(Boolean).join(" · "));
      redraw(figures, row, () => [
        figure("progress", progress(row)),
        figure("deadline", deadline(row)),
        figure("activity", presence(row) || age(row.lastActivity)),
        figure("erasure", erasure(row)),
      ]);
      const unfinished = row.stage === "filling" && Boolean(sheet.nextEmpty());
      const unused = !row.handedOver && !Object.keys(client.view.committed).length;
      const { outdated } = client.view;
      redraw(steps, [row.handedOver, row.handoffTo, unfinished, unused, outdated], () => [
        outdated && notice("warning", paragraph("staff.outdated")),
        !row.handedOver && notice("info", paragraph("staff.handover.needed")),
        row.handoffTo &&
          notice(
            "info",
            paragraph("staff.handoff.waiting", { name: row.handoffTo }),
            actions(step("unhand", managing.withdrawHandoff)),
          ),
        h(
          "div",
          { class: "cluster spread" },
          actions(
            unfinished && step("fill", fillIn, "button small primary"),
            !row.handedOver && step("handover", managing.handOverByCode),
            step("screen", managing.handScreenOver),
          ),
          h(
            "div",
            { class: "cluster lesser" },
            row.handedOver && step("reentry", managing.giveReentryCode, "link small"),
            step("handoff", managing.handToColleague, "link small"),
            step("rename", managing.rename, "link small"),
            unused && step("erase", managing.erase, "link small"),
            step("give_up", managing.giveUp, "link small"),
          ),
        ),
      ]);
    },
  };
}
