/** What every page for staff has: who is signed in, a way out, and word of a lost connection. */

/** @import { Child } from "../shared/dom.js" */
/** @import { LiveSocket } from "../shared/live.js" */
/** @import { Page } from "../shared/page.js" */
/** @import { Member } from "./types.js" */
import { actions, paragraph } from "../account/parts.js";
import { ApiError, api, explain } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, showMessage } from "../shared/page.js";
import { button, icon, notice } from "../shared/widgets.js";

const HOMES = { caseworker: "/staff", auditor: "/audit" };
/** @type {Record<string, string>} */
const ENDINGS = {
  SIGNED_OUT: "signed_out",
  NOT_FOUND: "signed_out",
  ERASED: "erased",
  HISTORY_DAMAGED: "damaged",
};

/** @returns {Promise<Member | null>} */
export async function signedIn() {
  return (await api("/api/staff/session")).session;
}

/** Where someone who does not belong on this page goes. @param {Member | null} me @param {string} role */
function elsewhere(me, role) {
  if (!me) return "/staff/sign-in";
  if (me.lockedFor) return "/staff/in-person";
  return me.role === role ? null : HOMES[me.role];
}

/**
 * @param {Member["role"]} role @param {string[]} topics
 * @param {(page: Page, me: Member) => Promise<unknown>} draw
 */
export async function runStaffPage(role, topics, draw) {
  const asking = signedIn();
  // Its failure is shown below, once there are words to show it in.
  asking.catch(() => {});
  const page = await openPage("staff", "account", ...topics);
  document.querySelector(".brand")?.setAttribute("href", HOMES[role]);
  try {
    const me = await asking;
    const address = elsewhere(me, role);
    if (!me || address) return location.replace(address ?? "/");
    const who = h("span", { class: "muted small who" }, t(`staff.who.${role}`, { name: me.name }));
    const leave = button([icon("exit"), t("staff.sign_out")], () => signOut(page), "button small");
    page.actions.append(who, leave);
    await draw(page, me);
  } catch (error) {
    await showFailure(page, error);
  }
}

/** @param {Page} page */
async function signOut(page) {
  try {
    await api("/api/staff/session", { method: "DELETE" });
    location.replace("/staff/sign-in");
  } catch (error) {
    await showFailure(page, error);
  }
}

/** Whether the error means that this person may no longer see the page. @param {unknown} error */
export function isEnding(error) {
  return error instanceof ApiError && error.code in ENDINGS;
}

/** @param {Page} page @param {unknown} error */
export async function showFailure(page, error) {
  if (error instanceof ApiError && isEnding(error)) return showEnding(page, ENDINGS[error.code]);
  const retry = button(t("common.retry"), () => location.reload(), "button primary");
  replacePage(page, t("staff.failed"), h("p", null, explain(error)), actions(retry));
}

/** Take every answer off the screen at once, then find out why. @param {Page} page @param {string} state
 * @param {Child} [remedy] */
export async function showEnding(page, state, remedy) {
  replacePage(page, t("common.loading"));
  const me = await signedIn().catch(() => null);
  if (me?.lockedFor) return location.replace("/staff/in-person");
  const why = !me ? "signed_out" : state === "signed_out" ? `gone.${me.role}` : state;
  const [href, label] = me
    ? [HOMES[me.role], `staff.home.${me.role}`]
    : ["/staff/sign-in", "staff.sign_in"];
  if (!me) page.actions.replaceChildren();
  const onward = h("a", { class: "button primary", href }, t(label));
  replacePage(
    page,
    t(`staff.ended.${why}.title`),
    paragraph(`staff.ended.${why}`),
    actions(onward, me && remedy),
  );
}

/** @param {Page} page @param {string} title @param {Child[]} body */
function replacePage(page, title, ...body) {
  for (const gone of document.querySelectorAll("dialog, #announcements > *")) gone.remove();
  showMessage(page, title, ...body);
}

/** Resolves once the socket has a view, or has ended. @param {LiveSocket<unknown>} socket */
export function arrival(socket) {
  return new Promise((arrived) =>
    socket.addEventListener("change", () => (socket.view || socket.ended) && arrived(null)),
  );
}

/** Says so while what is on the screen may be out of date. @param {LiveSocket<unknown>[]} sockets */
export function offlineNotice(...sockets) {
  const element = h("div", { class: "offline", role: "status" });
  const update = () => {
    const offline = sockets.some(({ state }) => state === "offline");
    redraw(element, offline, () => offline && notice("warning", paragraph("staff.offline")));
  };
  for (const socket of sockets) socket.addEventListener("change", update);
  return element;
}

/** @param {Member["role"]} role */
export function homeLink(role) {
  return h("a", { class: "home-link", href: HOMES[role] }, icon("back"), t(`staff.home.${role}`));
}

/** Tells apart two people with one name. @param {string} id */
export function reference(id) {
  return id.slice(0, 8);
}

/** A test of whether a text holds every word typed, whatever its accents. @param {string} typed */
export function searchFor(typed) {
  /** @param {string} text */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .replace(/[^\p{L}\p{N}\s]/gu, "")
      .toLowerCase();
  const words = fold(typed).split(/\s+/).filter(Boolean);
  return (/** @type {string} */ text) => words.every((word) => fold(text).includes(word));
}
