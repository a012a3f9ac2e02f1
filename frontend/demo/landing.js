/** The demo's first page. */

/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/widgets.js" */
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, setTitle } from "../shared/page.js";
import { icon } from "../shared/widgets.js";
import { showFailure } from "./stage.js";

/** @type {Record<string, IconName>} */
const ROLES = { applicant: "check", caseworker: "comment", auditor: "clock" };

const page = await openPage("demo");
setTitle(t("demo.landing.name"));
try {
  const cast = await api("/api/demo");
  const roles = Object.keys(ROLES).map((role) => roleCard(role, cast[role], cast.clients));
  fill(
    page.main,
    h("div", { class: "opening" }, pitch(), journey(cast.sample)),
    h(
      "section",
      { class: "stack" },
      h("h2", null, t("demo.landing.roles")),
      h("ul", { class: "plain roles" }, roles),
      h(
        "p",
        { class: "muted" },
        t("demo.landing.blank"),
        " ",
        h("a", { href: "/" }, t("demo.landing.blank.go")),
      ),
    ),
  );
} catch (error) {
  showFailure(page, error);
}

function pitch() {
  const watch = [icon("spark"), t("demo.watch.title")];
  return h(
    "div",
    { class: "stack pitch" },
    h(
      "h1",
      { tabindex: -1 },
      t("demo.landing.title"),
      " ",
      h("span", null, t("demo.landing.title.end")),
    ),
    h("p", { class: "lead" }, t("demo.landing.lead")),
    h(
      "div",
      { class: "cluster" },
      h("a", { class: "button primary", href: "/demo/watch" }, watch),
      h("a", { class: "button", href: "/demo/compare" }, t("demo.compare.title")),
    ),
    h("p", { class: "small muted" }, t("demo.landing.needs")),
  );
}

/** @param {{tool: string, key: string, label: string, value: string}} sample */
function journey({ tool, key, label, value }) {
  /** @param {string} name @param {Child} picture */
  const stop = (name, picture) =>
    h("li", null, h("p", { class: "label" }, t(`demo.landing.journey.${name}`)), picture);
  /** @param {string} look @param {IconName} sign @param {string} name */
  const answer = (look, sign, name) =>
    h(
      "div",
      { class: `sample ${look}` },
      h("p", null, h("span", { class: "small muted" }, label), h("strong", null, value)),
      h("p", { class: "state" }, icon(sign), t(`demo.landing.journey.${name}`)),
    );
  return h(
    "ol",
    { class: "card plain journey", "aria-label": t("demo.landing.journey") },
    stop(
      "call",
      h("pre", { class: "sample call" }, h("b", null, tool), `\n{ "${key}": "${value}" }`),
    ),
    stop("wait", answer("waiting", "spark", "suggested")),
    stop("decide", answer("accepted", "check", "accepted")),
  );
}

/** @param {string} role @param {string} name @param {number} count of clients */
function roleCard(role, name, count) {
  return h(
    "li",
    { class: "card stack tight" },
    h(
      "div",
      { class: "who" },
      icon(ROLES[role]),
      h(
        "div",
        null,
        h("h3", null, t(`demo.landing.${role}`)),
        h("p", { class: "small muted" }, name),
      ),
    ),
    h("p", null, t(`demo.landing.${role}.about`, { count })),
    h("a", { class: "button", href: `/demo/${role}` }, t(`demo.landing.${role}.go`), icon("next")),
  );
}
