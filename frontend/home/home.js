/** The home page: the applicant's filings, and the forms that can be started. */

/** @import { FormSummary } from "../shared/types.js" */
import { api, explain } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { formatAge, formatDay, formatMoment } from "../shared/format.js";
import { chooseLanguage, foreignLanguage, t } from "../shared/messages.js";
import { openPage, setTitle } from "../shared/page.js";
import { button, icon, notice, tag } from "../shared/widgets.js";

/**
 * @typedef {{id: string, title: string, saved: boolean, expiresAt: string, lastActivity: string,
 *   answered: number, waiting: number}} Listing
 */

const page = await openPage("home");
const status = h("div", { role: "status", tabindex: -1, class: "narrow" });
const mine = h("section", { class: "stack", "aria-labelledby": "mine", hidden: true });
const leave = () => attempt(async () => (await import("../filing/leaving.js")).exit(null));
const exit = button([icon("exit"), t("common.exit")], leave, "button small", { hidden: true });
page.actions.append(exit);
setTitle(t("home.title"));
tellOutcome();
await attempt(listFilings);
page.main.className = "container stack loose";
fill(
  page.main,
  status,
  h(
    "div",
    { class: "stack narrow hero" },
    h("h1", { tabindex: -1 }, t("home.title")),
    h("p", { class: "lead" }, t("home.lead")),
  ),
  mine,
  section("forms", h("ul", { class: "plain tiles" }, readableFirst().map(formTile))),
  waysBack(),
  section("how", h("ol", { class: "plain tiles how" }, ["answer", "decide", "print"].map(howTile))),
);

function readableFirst() {
  const foreign = (/** @type {FormSummary} */ form) => Number(Boolean(foreignLanguage(form)));
  return [...page.site.forms].sort((one, other) => foreign(one) - foreign(other));
}

function waysBack() {
  const links = [
    ["/join", "home.join"],
    ["/recover", "home.recover"],
    ["/staff/sign-in", "home.staff"],
  ];
  return section(
    "back",
    h(
      "ul",
      { class: "stack tight" },
      links.map(([href, key]) => h("li", null, h("a", { href }, t(key)))),
    ),
  );
}

/** @param {string} name @param {Element} body */
function section(name, body) {
  const title = h("h2", { id: name }, t(`home.${name}`));
  return h("section", { class: "stack", "aria-labelledby": name }, title, body);
}

/** @param {() => Promise<unknown>} action */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    fill(status, notice("error", explain(error)));
    status.focus();
  }
}

function tellOutcome() {
  const outcome = location.search.slice(1);
  if (outcome !== "left" && outcome !== "deleted") return;
  fill(status, notice("success", t(`home.${outcome}`)));
  history.replaceState(null, "", "/");
  // Even the language would say something about whoever was here last.
  if (outcome === "left") chooseLanguage(null);
}

async function listFilings() {
  /** @type {{filings: Listing[], signedIn: boolean}} */
  const { filings, signedIn } = await api("/api/filings");
  filings.sort((one, other) => other.lastActivity.localeCompare(one.lastActivity));
  mine.hidden = !filings.length;
  exit.hidden = !signedIn;
  const title = h("h2", { id: "mine" }, t("home.mine"));
  fill(mine, title, h("ul", { class: "plain tiles" }, filings.map(filingTile)));
}

/** @param {Listing} filing */
function filingTile({ id, title, saved, expiresAt, lastActivity, answered, waiting }) {
  const described = { "aria-describedby": `filing-${id}` };
  const remove = () =>
    attempt(async () => {
      if (!(await (await import("../filing/leaving.js")).confirmDeletion(title))) return;
      await api(`/api/filings/${id}`, { method: "DELETE" });
      await listFilings();
      fill(status, notice("success", t("home.deleted")));
      status.focus();
    });
  const date = (saved ? formatDay : formatMoment)(expiresAt);
  const resume = { class: "button primary", href: `/f/${id}`, ...described };
  return h(
    "li",
    { class: "card stack tight" },
    h("h3", { id: `filing-${id}` }, title),
    h("p", null, t("home.answered", { count: answered, age: formatAge(lastActivity) })),
    waiting > 0 && h("p", null, tag("waiting", t("home.waiting", { count: waiting }))),
    h(
      "p",
      { class: "small muted" },
      t(saved ? "common.kept_until" : "common.temporary_until", { date }),
    ),
    h(
      "div",
      { class: "cluster" },
      h("a", resume, t("home.continue"), icon("next")),
      button(t("home.delete"), remove, "button quiet", described),
    ),
  );
}

/** @param {FormSummary} form */
function formTile({ id, title, description, languages }) {
  const lang = foreignLanguage({ languages });
  const link = {
    class: "button primary",
    href: `/start/${encodeURIComponent(id)}`,
    "aria-describedby": `form-${id}`,
  };
  return h(
    "li",
    { class: "card stack tight" },
    h("h3", { id: `form-${id}`, lang }, title),
    h("p", { class: "hint", lang }, description),
    lang && h("p", null, tag("neutral", t("home.untranslated"))),
    h("div", { class: "cluster" }, h("a", link, t("home.begin"), icon("next"))),
  );
}

/** @param {string} name */
function howTile(name) {
  const words = h("p", { class: "hint" }, t(`home.how.${name}`));
  return h("li", { class: "stack tight" }, h("h3", null, t(`home.how.${name}.title`)), words);
}
