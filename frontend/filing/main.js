/** The filing page. */

/** @import { Message } from "../shared/types.js" */
import { ApiError, api, explain } from "../shared/api.js";
import { fill, h, redraw } from "../shared/dom.js";
import { Layout } from "../shared/layout.js";
import { LiveSocket } from "../shared/live.js";
import { language, t } from "../shared/messages.js";
import { openPage, showMessage } from "../shared/page.js";
import { button, icon, notice } from "../shared/widgets.js";
import { agentDrawer } from "./agent/drawer.js";
import { banners } from "./banners.js";
import { socketMessages } from "./extensions.js";
import { Filing } from "./filing.js";
import { expiry } from "./keeping.js";
import { outline } from "./outline.js";
import { Steps } from "./steps.js";
import { retractToast, toast, toasts } from "./toast.js";
import { toolbar } from "./toolbar.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  SIGNED_OUT: "signed_out",
  NOT_FOUND: "missing",
  ERASED: "erased",
  HISTORY_DAMAGED: "damaged",
};

const id = location.pathname.split("/")[2];
const url = `/api/filings/${id}`;
// The form and the answers are asked for beside the page's words, to save two round trips.
const guess = language;
let link = connect("guided");
const page = await openPage("page").catch((error) => {
  link.socket.close();
  throw error;
});
try {
  await open();
} catch (error) {
  link.socket.close();
  const ending = error instanceof ApiError && ENDINGS[error.code];
  const retry = button(t("common.retry"), () => location.reload(), "button primary");
  if (ending) showEnding(ending);
  else showMessage(page, t("page.failed"), h("p", null, explain(error)), h("div", null, retry));
}

/** @param {string} toolset */
function connect(toolset) {
  const socket = new LiveSocket(`${url}/live?toolset=${encodeURIComponent(toolset)}`);
  /** Messages that arrive before there is a page to take them. @type {Event[]} */
  const early = [];
  const keep = (/** @type {Event} */ event) => early.push(event);
  socket.addEventListener("message", keep);
  const takeEarly = () => {
    socket.removeEventListener("message", keep);
    return early;
  };
  return { socket, takeEarly, form: loadForm().catch(() => null) };
}

function loadForm() {
  return api(`${url}/form?brief`);
}

async function open() {
  const toolset = await chosenToolset();
  if (toolset !== "guided" || language !== guess) {
    link.socket.close();
    link = connect(toolset);
  }
  const { socket } = link;
  // Asked again if it failed, now that there are words to say why.
  let form = (await link.form) ?? (await loadForm());
  while (!socket.view && !socket.ended) {
    if (socket.state === "offline")
      redraw(page.main, "waiting", () => notice("warning", t("page.connecting")));
    await new Promise((changed) => socket.addEventListener("change", changed, { once: true }));
  }
  // Opening a filing can move it to a newer version of its form.
  if (socket.view && socket.view.form.digest !== form.digest) form = await loadForm();
  if (socket.ended) return showEnding(socket.state);
  if (socket.view?.role !== "applicant") {
    socket.close();
    return showEnding("missing");
  }
  const filing = new Filing(id, page.site, new Layout(form), socket);
  // Drawn first, since the finder must be in the page before its tool is offered.
  const steps = draw(filing);
  listen(filing, link.takeEarly());
  guardLeaving(filing);
  await steps.begin();
  const { view } = filing;
  if (view.language !== language && !view.finish.certified)
    filing.send({ type: "set_language", language });
}

/** `?toolset=` names a toolset, some tools or none. A wrong one must not cost the applicant the form. */
async function chosenToolset() {
  const asked = new URLSearchParams(location.search).get("toolset");
  if (!asked) return "guided";
  try {
    await api(`${url}/tools?toolset=${encodeURIComponent(asked)}`);
    return asked;
  } catch (error) {
    toast(explain(error), "error");
    return "none";
  }
}

/** @param {Filing} filing */
function draw(filing) {
  const steps = new Steps(filing);
  const drawer = agentDrawer(filing);
  const exit = () => filing.attempt(async () => (await import("./leaving.js")).exit(filing));
  page.actions.append(
    button([icon("exit"), t("common.exit")], exit, "button small", { id: "exit" }),
  );
  document.body.classList.add("filing");
  page.main.className = "container workspace";
  fill(
    page.main,
    h("div", { class: "side" }, outline(filing, steps)),
    h(
      "div",
      { class: "work" },
      toolbar(filing, drawer.flip),
      banners(filing, steps),
      steps.element,
    ),
    h("div", { class: "about stack" }, expiry(filing), filing.slot("aside")),
    drawer.element,
    toasts,
  );
  return steps;
}

/** @param {Filing} filing @param {Event[]} early */
function listen(filing, early) {
  const { socket } = filing;
  const receive = (/** @type {Event} */ event) => {
    const message = /** @type {CustomEvent<Message>} */ (event).detail;
    if (message.type === "tools") filing.tools.receive(message);
    filing.attempt(async () => socketMessages[message.type]?.(filing, message));
  };
  for (const event of early) receive(event);
  socket.addEventListener("message", receive);
  let wasOffline = false;
  socket.addEventListener("change", () => {
    if (wasOffline && socket.state === "live") retractToast(t("common.unreachable"));
    wasOffline = socket.state === "offline";
    if (socket.ended) {
      filing.tools.close();
      if (socket.state !== "closed")
        showEnding(socket.state, filing.drafts.size + socket.abandoned);
    } else if (filing.view.form.digest !== filing.layout.form.digest) {
      socket.close();
      location.reload();
    }
  });
}

/** @param {Filing} filing */
function guardLeaving(filing) {
  addEventListener("beforeunload", (event) => {
    if (filing.socket.ended || !filing.unsaved) return;
    filing.drafts.saveAll();
    event.preventDefault();
  });
  // A phone may close a page that is out of sight without any warning.
  document.addEventListener("visibilitychange", () => document.hidden && filing.drafts.saveAll());
  page.beforeLanguageChange = async () => {
    await filing.settle();
    if (filing.socket.ended || (!filing.unsaved && filing.socket.state === "live")) return true;
    toast(t("page.language.wait"), "error");
    return false;
  };
}

/** Take every answer off the screen and say why. @param {string} why @param {number} [lost] */
function showEnding(why, lost = 0) {
  for (const gone of document.querySelectorAll("dialog, #exit, #announcements > *")) gone.remove();
  document.body.classList.remove("filing");
  showMessage(
    page,
    t(`page.ended.${why}.title`),
    lost > 0 && h("p", { class: "error-text", role: "alert" }, t("page.ended.lost")),
    h("p", null, t(`page.ended.${why}`)),
    h("div", null, h("a", { class: "button primary", href: "/" }, t("common.home"))),
  );
}
