/** What sharing with a caseworker means, said before the applicant agrees. */

/** @import { Site } from "../shared/types.js" */
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";

const DAYS_A_YEAR = 365;

/** @param {Site} site @param {string} name the caseworker */
export function sharingTerms({ keeping, organisation }, name) {
  const years = keeping.sharedDays / DAYS_A_YEAR;
  const values = {
    name,
    organisation: organisation || t("account.terms.organisation"),
    period: Number.isInteger(years)
      ? t("account.years", { count: years })
      : t("account.days", { count: keeping.sharedDays }),
  };
  const terms = ["caseworker", "auditors", "kept", "you"].map((topic) =>
    h(
      "div",
      null,
      h("dt", null, t(`account.terms.${topic}.title`, values)),
      h("dd", null, t(`account.terms.${topic}`, values)),
    ),
  );
  return h("dl", { class: "terms" }, terms);
}
