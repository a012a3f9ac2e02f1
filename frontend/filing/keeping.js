/** Whether the filing outlasts this visit, and until when. */

/** @import { Filing } from "./filing.js" */
import { announce } from "../shared/announce.js";
import { h, setText } from "../shared/dom.js";
import { formatDay, formatMoment } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button } from "../shared/widgets.js";
import { toast } from "./toast.js";

/** Asked once, after the first answer. @param {Filing} filing */
export function keepQuestion(filing) {
  /** @param {Promise<unknown>} choosing @param {string} key */
  const choose = async (choosing, key) => {
    document.querySelector("h1")?.focus({ preventScroll: true });
    if (await choosing) toast(t(key));
  };
  const keep = () => choose(filing.save(), "page.keep.kept");
  const decline = () => choose(filing.run({ type: "keep_temporary" }), "page.keep.declined");
  const element = h(
    "section",
    { class: "card stack tight keep", "aria-labelledby": "keep-title", hidden: true },
    h("h2", { id: "keep-title" }, t("page.keep.title")),
    h("p", null, t("page.keep.terms", { count: filing.site.keeping.savedDays })),
    h("p", null, t("page.keep.shared")),
    h(
      "div",
      { class: "cluster" },
      button(t("page.keep.yes"), keep),
      button(t("page.keep.no"), decline),
    ),
  );
  filing.watch(({ keeping, undo }) => {
    const due = !keeping.asked && !keeping.saved && (undo !== null || !element.hidden);
    if (due && element.hidden) announce(t("page.keep.title"));
    element.hidden = !due;
  });
  return element;
}

/** @param {Filing} filing */
export function expiry(filing) {
  const words = h("p");
  const keep = button(t("page.keep.link"), () => filing.ensureSaved(t("page.keep.own")), "link");
  filing.watch(({ keeping: { saved, expiresAt } }) => {
    const date = (saved ? formatDay : formatMoment)(expiresAt);
    setText(words, t(saved ? "common.kept_until" : "common.temporary_until", { date }));
    keep.hidden = saved;
  });
  return h("div", { class: "small muted", id: "expiry" }, words, keep);
}
