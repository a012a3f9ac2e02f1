/** The cards beside a client's answers. */

/** @import { Child } from "../shared/dom.js" */
/** @import { HistoryEntry, View } from "../shared/types.js" */
/** @import { Client } from "./types.js" */
import { actions, Outcome, paragraph } from "../account/parts.js";
import { announce } from "../shared/announce.js";
import { api } from "../shared/api.js";
import { beforeAndAfter } from "../shared/changes.js";
import { fill, h, redraw } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { age, formatAuthor, formatDate, formatMoment, formatMoney } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, icon, tag } from "../shared/widgets.js";
import { commentText } from "./questions.js";

const RECENT_ENTRIES = 5;
const OLDER_ENTRIES = 30;
const SHOWN_CHANGES = 3;
const QUIET_MS = 200;

/** A card that is drawn again when `pick` gives something new, and hidden while it draws nothing.
 * @template Data @param {string} title @param {(view: View) => Data} pick @param {(data: Data) => Child} draw */
function panel(title, pick, draw) {
  const body = h("div", { class: "stack tight" });
  const element = h("section", { class: "card stack" }, h("h2", null, t(title)), body);
  return {
    element,
    /** @param {View} view */
    update(view) {
      const data = pick(view);
      redraw(body, data, () => draw(data));
      element.hidden = !body.firstChild;
    },
  };
}

/** @param {Client} client */
export function finishPanel(client) {
  const outcome = new Outcome();
  /** @param {string} kind */
  const packet = (kind) =>
    outcome.button(
      [icon("download"), t(`staff.packet.${kind}`)],
      () => download(client.address(`/packet/${kind}.pdf`)),
      "button small",
      `packet-${kind}`,
    );
  return panel(
    "staff.finish.title",
    (view) => view.finish,
    ({ blockers, certified, packet: available, official }) => [
      certified &&
        paragraph("staff.finish.certified", {
          name: certified.name,
          date: formatMoment(certified.at),
        }),
      certified &&
        !certified.verified &&
        h("p", null, tag("warning", t("staff.finish.unverified"))),
      available
        ? [
            actions(packet("worksheet"), official === "ready" && packet("official")),
            outcome.element,
          ]
        : [
            paragraph(blockers.length ? "staff.finish.blocked" : "staff.finish.ready", {}, "muted"),
            blockers.length > 0 &&
              h(
                "ul",
                null,
                blockers.map(({ message }) => h("li", null, message)),
              ),
          ],
    ],
  );
}

export function guidancePanel() {
  return panel(
    "staff.guidance.title",
    ({ guidance, documents }) => ({ ...guidance, statuses: documents }),
    ({ window, fee, documents, statuses }) => [
      window && h("p", null, window.summary),
      fee &&
        paragraph(fee.certain ? "staff.guidance.fee" : "staff.guidance.fee_unsure", {
          paper: formatMoney(fee.paper),
          online: formatMoney(fee.online),
        }),
      documents.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("staff.guidance.documents", { count: documents.length })),
          h(
            "ul",
            null,
            documents.map((line) =>
              h("li", null, line.label, " ", standing(line, statuses[line.id])),
            ),
          ),
        ),
    ],
  );
}

/** @param {View["guidance"]["documents"][0]} line @param {View["documents"][string] | undefined} found */
function standing(line, found) {
  if (!found) return null;
  const serves = found.status === "expired" && line.expiredServes;
  const held = serves || found.status === "on_file" || found.status === "on_paper";
  const dates = [
    found.expires && t("staff.document.expires", { date: formatDate(found.expires) }),
    t("staff.document.checked_on", { date: formatDate(found.checkedOn) }),
  ];
  return [
    tag(
      held ? "success" : "warning",
      t(`staff.document.${serves ? "expired_serves" : found.status}`),
    ),
    h("p", { class: "small muted" }, dates.filter(Boolean).join(" ")),
  ];
}

/** The last word on each question. @param {Client} client @param {(path: string) => void} show */
export function commentsPanel({ layout }, show) {
  return panel(
    "staff.comments.title",
    ({ comments }) =>
      [...new Map(comments.map((each) => [each.path, each])).values()].sort((a, b) => b.id - a.id),
    (latest) =>
      latest.map((comment) => {
        const link = button(layout.label(comment.path), () => show(comment.path), "link", {
          id: `comment-${comment.id}`,
        });
        return h("div", { class: "told" }, link, commentText(comment));
      }),
  );
}

/** @param {Client} client */
export function activityPanel(client) {
  /** @type {HistoryEntry[]} */
  let entries = [];
  let [seq, timer] = [0, 0];
  const outcome = new Outcome();
  const list = h("ol", { class: "plain stack tight" });
  const older = outcome.button(
    t("staff.activity.older"),
    () => load(OLDER_ENTRIES, entries.at(-1)?.seq),
    "button small",
  );

  /** @param {number} limit @param {number} [before] */
  async function load(limit, before) {
    const page = await api(
      client.address(`/history?limit=${limit}${before ? `&before=${before}` : ""}`),
    );
    /** @type {HistoryEntry[]} */
    const arrived = page.entries;
    const [newest] = arrived;
    if (
      !before &&
      entries.length &&
      newest.seq > entries[0].seq &&
      newest.by.role !== "caseworker"
    ) {
      announce(`${formatAuthor(newest.by, "caseworker")}: ${newest.summary}`, "activity");
    }
    entries = before ? [...entries, ...arrived] : arrived;
    older.hidden = !page.more;
    fill(list, entries.map(line));
  }

  /** @param {HistoryEntry} entry */
  function line({ summary, by, at, changes, reason }) {
    const unlisted = changes.length - SHOWN_CHANGES;
    return h(
      "li",
      { class: "told" },
      h("p", { class: "label" }, summary),
      h(
        "p",
        { class: "muted small" },
        `${formatAuthor(by, "caseworker")} · `,
        by.channel === "in_person" && `${t("staff.in_person")} · `,
        age(at),
      ),
      changes.slice(0, SHOWN_CHANGES).map((change) => beforeAndAfter(client.layout, change)),
      unlisted > 0 && paragraph("staff.activity.more", { count: unlisted }, "muted small"),
      reason && h("blockquote", { class: "quote written", dir: "auto" }, reason),
    );
  }

  return {
    element: h(
      "section",
      { class: "card stack" },
      h("h2", null, t("staff.activity.title")),
      list,
      outcome.element,
      actions(older),
    ),
    /** @param {View} view */
    update(view) {
      if (view.seq === seq || timer) return;
      timer = setTimeout(async () => {
        [seq, timer] = [client.view.seq, 0];
        // The page itself says when it is offline or has lost access, and the next change tries again.
        await load(Math.min(Math.max(entries.length, RECENT_ENTRIES), 200)).catch(() => (seq = 0));
      }, QUIET_MS);
    },
  };
}
