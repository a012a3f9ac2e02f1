/** What every page has: its language and messages, a skip link, the header and the footer. */

/** @import { Child } from "./dom.js" */
/** @import { Site } from "./types.js" */
import { announcements } from "./announce.js";
import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { chooseLanguage, language, loadMessages, settleLanguage, t } from "./messages.js";

/**
 * @typedef {object} Page
 * @property {Site} site
 * @property {HTMLElement} main
 * @property {HTMLElement} actions the end of the header, for buttons such as Exit
 * @property {(code: string) => Promise<unknown>} beforeLanguageChange false stops it
 */

/**
 * Frame the document's `<main>`. If the server cannot be reached there are no messages either,
 * so the document's own `#unreachable` is shown.
 * @param {string[]} topics message topics beside `common`
 * @returns {Promise<Page>}
 */
export async function openPage(...topics) {
  forgetOnLeaving();
  const site = await loadSite(["common", ...topics]).catch((error) => {
    document.getElementById("unreachable")?.removeAttribute("hidden");
    throw error;
  });
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.id = "main";
  main.tabIndex = -1;
  const actions = h("div", { class: "cluster" });
  /** @type {Page} */
  const page = { site, main, actions, beforeLanguageChange: async () => {} };
  if (site.languages.length > 1) actions.append(languageSwitch(page));
  document.body.prepend(skipLink(main), header(actions));
  document.body.append(footer(site));
  return page;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} – Ombuds`;
}

/**
 * Replace everything in `<main>` with one message, such as "You are signed out".
 * @param {Page} page @param {string} title @param {Child[]} body
 */
export function showMessage({ main }, title, ...body) {
  const heading = h("h1", { tabindex: -1 }, title);
  main.className = "container";
  fill(main, h("div", { class: "card narrow stack" }, heading, body));
  setTitle(title);
  heading.focus();
}

/** @param {string[]} topics @returns {Promise<Site>} */
async function loadSite(topics) {
  const load = async () => (await Promise.all([api("/api/site"), loadMessages(...topics)]))[0];
  const guess = language;
  const site = await load();
  const { onlyLanguage } = document.documentElement.dataset;
  const languages = onlyLanguage ? [onlyLanguage] : site.languages;
  settleLanguage(languages);
  return { ...(language === guess ? site : await load()), languages };
}

/** The Back button must not bring a page out of the browser's memory with answers still on it. */
function forgetOnLeaving() {
  addEventListener("pagehide", () => document.body.replaceChildren());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** @param {HTMLElement} main */
function skipLink(main) {
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    /** @type {HTMLElement} */ (main.querySelector("h1[tabindex]") ?? main).focus();
  };
  return h("a", { class: "skip-link", href: "#main", onclick }, t("common.skip"));
}

/** @param {HTMLElement} actions */
function header(actions) {
  const mark = h("img", { src: "/static/icon.svg", alt: "", width: 32, height: 32 });
  const brand = h("a", { class: "brand", href: "/" }, mark, "Ombuds");
  return h(
    "header",
    { class: "site-header" },
    h("div", { class: "container cluster spread" }, brand, actions),
  );
}

/** @param {Site} site */
function footer({ organisation }) {
  const runBy = organisation && h("p", null, t("common.run_by", { organisation }));
  const translated = language !== "en" && h("p", null, t("common.translated"));
  return h(
    "footer",
    { class: "site-footer" },
    h(
      "div",
      { class: "container stack tight" },
      h("p", null, t("common.independent")),
      translated,
      runBy,
    ),
    announcements,
  );
}

/** Each other language is offered in its own words. @param {Page} page */
function languageSwitch(page) {
  const buttons = page.site.languages
    .filter((code) => code !== language)
    .map((code) => {
      const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
      const onclick = async () => {
        if ((await page.beforeLanguageChange(code)) === false) return;
        chooseLanguage(code);
        location.reload();
      };
      const attributes = { type: "button", class: "button quiet small", lang: code, onclick };
      return h("button", attributes, name[0].toLocaleUpperCase(code) + name.slice(1));
    });
  return h("div", { role: "group", "aria-label": t("common.language") }, buttons);
}
