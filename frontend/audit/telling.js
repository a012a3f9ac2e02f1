/** Events, their authors and their devices, in words. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Layout } from "../shared/layout.js" */
/** @import { Actor, Audit, Entry } from "./types.js" */
import { paragraph } from "../account/parts.js";
import { beforeAndAfter } from "../shared/changes.js";
import { h } from "../shared/dom.js";
import { formatAuthor, formatList } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";

const SHOWN_CHANGES = 4;
const EXACT = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "long" });

/** To the second, with the reader's time zone named. @param {string} instant */
export function exactly(instant) {
  return h("time", { datetime: instant }, EXACT.format(new Date(instant)));
}

/** @param {{role: string, name: string}} actor */
export function who(actor) {
  return formatAuthor(actor, "auditor");
}

/** The device, how it came in, and the route that the action took. @param {Actor} actor */
export function where({ role, device, deviceLabel, way, admittedBy, channel }) {
  const kind = role === "caseworker" ? "session" : role === "agent" ? "token" : "device";
  const parts = [
    device && `${deviceLabel ?? t(`audit.by.${kind}`)} (${device.slice(0, 6)})`,
    way && way !== "started" && way !== "in_person" && t(`audit.way.${way}`),
    admittedBy && t("audit.by.admitted", { name: admittedBy }),
    channel === "in_person"
      ? t("staff.in_person")
      : role === "agent" && t("audit.by.channel", { channel: channel ?? "" }),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Actor} actor @param {string} at */
export function circumstances(actor, at) {
  const place = where(actor);
  return h("p", { class: "muted small" }, who(actor), " · ", exactly(at), place && ` · ${place}`);
}

/** @param {Audit} audit @param {number} seq */
export function eventLink(audit, seq) {
  const go = () => {
    document.querySelector("dialog")?.close();
    audit.goTo(seq);
  };
  return button(t("audit.event", { seq }), go, "link small");
}

/** Everything that an event is about. @param {Layout} layout @param {Entry} entry */
export function particulars(layout, { changes, proposedBy, reason, about }) {
  const lines = changes.map((change) => beforeAndAfter(layout, change));
  const rest = lines.splice(SHOWN_CHANGES);
  const authors = proposedBy && formatList([...new Set(proposedBy.map(who))]);
  return [
    authors && paragraph("common.card.by", { author: authors }, "muted small"),
    lines.length > 0 && h("div", { class: "changes" }, lines),
    rest.length > 0 &&
      h(
        "details",
        null,
        h("summary", { class: "small" }, t("staff.activity.more", { count: rest.length })),
        h("div", { class: "changes" }, rest),
      ),
    about && h("p", { class: "muted small" }, about.label ?? about.path),
    reason && h("blockquote", { class: "quote written", dir: "auto" }, reason),
  ];
}

/** @param {[string, Child][]} pairs message keys with what stands beside them; empty ones are left out */
export function factList(pairs) {
  const facts = pairs.map(
    ([key, fact]) =>
      fact && h("div", { class: "answer" }, h("dt", null, t(key)), h("dd", null, fact)),
  );
  return h("dl", { class: "facts" }, facts);
}
