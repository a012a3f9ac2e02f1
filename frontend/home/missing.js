/** For an address that leads nowhere. */

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, showMessage } from "../shared/page.js";

const page = await openPage("home");
const home = h("a", { class: "button primary", href: "/" }, t("common.home"));
showMessage(page, t("home.missing.title"), h("p", null, t("home.missing")), h("div", null, home));
