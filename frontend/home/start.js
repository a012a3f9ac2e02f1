/** What an applicant is told before their first answer, and the button that opens a filing. */

/** @import { FormSummary } from "../shared/types.js" */
/** @import { IconName } from "../shared/widgets.js" */
import { api, explain } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { formatDays } from "../shared/format.js";
import { foreignLanguage, language, t } from "../shared/messages.js";
import { openPage, setTitle, showMessage } from "../shared/page.js";
import { button, icon, notice } from "../shared/widgets.js";

const page = await openPage("home");
const named = decodeURIComponent(location.pathname.split("/")[2]);
const form = page.site.forms.find(({ id }) => id === named);
if (form) draw(form);
else {
  const home = h("a", { class: "button primary", href: "/" }, t("common.home"));
  showMessage(page, t("home.unknown.title"), h("p", null, t("home.unknown")), h("div", null, home));
}

/** @param {FormSummary} form */
function draw({ id, title, description, agency, edition, disclaimer, languages }) {
  const { organisation, keeping } = page.site;
  const lang = foreignLanguage({ languages });
  const failure = h("div", { role: "alert" });
  const earlier = h("div");
  async function start() {
    try {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const body = { form: id, timeZone, language, cookie: true };
      const filing = await api("/api/filings", { body });
      location.assign(`/f/${filing.id}${location.search}`);
    } catch (error) {
      fill(failure, notice("error", explain(error)));
    }
  }
  const times = {
    hours: keeping.temporaryHours,
    saved: formatDays(keeping.savedDays),
    shared: formatDays(keeping.sharedDays),
  };
  const holder = organisation
    ? t("common.run_by", { organisation })
    : t("home.start.unnamed", { host: location.host });
  setTitle(title);
  page.main.className = "container";
  fill(
    page.main,
    h(
      "div",
      { class: "stack narrow centred" },
      edition && h("p", { class: "eyebrow" }, t("home.start.edition", { edition })),
      h("h1", { tabindex: -1, lang }, title),
      h("p", { class: "lead", lang }, description),
      earlier,
      h(
        "section",
        { class: "card stack", "aria-labelledby": "before" },
        h("h2", { id: "before" }, t("home.start.before")),
        fact(
          "info",
          "independent",
          disclaimer
            ? h("span", { lang }, disclaimer)
            : t(`home.start.independent${agency ? ".of" : ""}`, { agency: agency ?? "" }),
        ),
        fact("lock", "held", `${holder} ${t("home.start.held")}`),
        fact("clock", "kept", t("home.start.kept", times)),
        fact("spark", "agent", t("home.start.agent")),
        language !== "en" &&
          fact("info", "language", t(lang ? "common.untranslated" : "common.translated")),
      ),
      failure,
      h("div", null, button([t("home.start"), icon("next")], start, "button primary large")),
    ),
  );
  offerEarlier(id, earlier);
}

/** @param {IconName} sign @param {string} name @param {Node | string} words */
function fact(sign, name, words) {
  const title = h("h3", null, t(`home.start.${name}.title`));
  return h(
    "div",
    { class: "fact" },
    icon(sign),
    h("div", null, title, h("p", { class: "hint" }, words)),
  );
}

/** @param {string} formId @param {Element} place */
async function offerEarlier(formId, place) {
  /** @type {{filings: {id: string, form: string}[]}} */
  const { filings } = await api("/api/filings").catch(() => ({ filings: [] }));
  const begun = filings.filter((filing) => filing.form === formId);
  if (!begun.length) return;
  const href = begun.length === 1 ? `/f/${begun[0].id}${location.search}` : "/";
  const link = h("a", { href }, t("home.start.resume"));
  fill(place, notice("info", h("p", null, t("home.start.begun"), " ", link)));
}
