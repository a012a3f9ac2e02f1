/** What the pages that a link or a code leads to have in common. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Page } from "../shared/page.js" */
import { api, explain } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, showMessage } from "../shared/page.js";
import { button, notice } from "../shared/widgets.js";
import { actions, mayPass } from "./parts.js";
import { newRecoveryCode } from "./recovery.js";

/** The code follows the `#`, so that it reaches no server's log. */
export const linkedCode = location.hash.slice(1);

export function openDoorway() {
  addEventListener("hashchange", () => location.reload());
  return openPage("account");
}

/** Take a spent code out of the address and the browser's Back list. */
export function forgetLink() {
  history.replaceState(null, "", location.pathname);
}

/** @param {string} href @param {string} key @param {string} [look] */
export function link(href, key, look) {
  return h("a", { href, class: look }, t(key));
}

/** @param {Page} page @param {unknown} error @param {Child} [onward] */
export function showFailure(page, error, onward) {
  showMessage(
    page,
    t("account.link.failed"),
    notice("error", h("p", null, explain(error))),
    actions(
      mayPass(error)
        ? button(t("common.retry"), () => location.reload(), "button primary")
        : onward,
      link("/", "common.home", "button"),
    ),
  );
}

/** @param {string | null} filing */
export function goTo(filing) {
  location.replace(filing ? `/f/${filing}` : "/");
}

/** Open the filing, after showing a recovery code to someone who has none, or has lost theirs.
 * @param {Page} page @param {string | null} filing @param {boolean} [lost] */
export async function goOnSafely(page, filing, lost = false) {
  try {
    const { recoveryCodeMadeAt } = await api("/api/account");
    if (recoveryCodeMadeAt && !lost) return goTo(filing);
    const kept = button(t("account.recovery.kept"), () => goTo(filing), "button primary");
    showMessage(page, t("account.recovery.title"), await newRecoveryCode(kept));
  } catch {
    // They are in, and can make a code from the form's menu.
    goTo(filing);
  }
}
