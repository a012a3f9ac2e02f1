/** The strip that leads from role to role, and the way past every request for a staff passkey. */

import { h, loadStyles } from "../shared/dom.js";
import { loadMessages, t } from "../shared/messages.js";
import { notice } from "../shared/widgets.js";
import { until } from "./until.js";

/** Each link, and the pages that count as being there. @type {[string, string, RegExp][]} */
const PLACES = [
  ["home", "/demo", /^\/demo$/],
  ["watch", "/demo/watch", /^\/demo\/watch/],
  ["compare", "/demo/compare", /^\/demo\/compare/],
  ["applicant", "/demo/applicant", /^\/f\//],
  ["caseworker", "/demo/caseworker", /^\/staff/],
  ["auditor", "/demo/auditor", /^\/audit/],
];
/** @type {Record<string, string[]>} */
const WAYS_PAST = {
  "/staff/sign-in": ["caseworker", "auditor"],
  "/staff/in-person": ["caseworker"],
};

export async function addBar() {
  // The page's language is settled by the time it has a header.
  const [header] = await Promise.all([
    until(() => document.querySelector(".site-header")),
    loadStyles("/static/demo/bar.css"),
  ]);
  await loadMessages("demo_bar");
  const links = PLACES.map(([name, href, here]) => {
    const current = here.test(location.pathname) && "true";
    return h("a", { href, "aria-current": current }, t(`demo_bar.${name}`));
  });
  header.before(
    h(
      "nav",
      { class: "demo-bar", "aria-label": t("demo_bar.name") },
      h("div", { class: "container" }, links, h("p", null, t("demo_bar.invented"))),
    ),
  );
  const roles = WAYS_PAST[location.pathname];
  const card = () => document.querySelector("main .card:not([hidden])");
  if (roles) (await until(card)).append(wayPast(roles));
}

/** @param {string[]} roles */
function wayPast(roles) {
  const links = roles.map((role) =>
    h("a", { class: "button small", href: `/demo/${role}` }, t(`demo_bar.go.${role}`)),
  );
  return notice(
    "info",
    h("p", null, t("demo_bar.no_passkey")),
    h("div", { class: "cluster" }, links),
  );
}
