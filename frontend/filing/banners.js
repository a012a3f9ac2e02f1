/** What the applicant must know whichever step they are on. */

/** @import { Child } from "../shared/dom.js" */
/** @import { View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
/** @import { Steps } from "./steps.js" */
import { announce } from "../shared/announce.js";
import { focusAtTop, h, redraw } from "../shared/dom.js";
import { formatAuthor } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { alerts } from "./alerts.js";

const URGENT_DAYS = 14;

/** @param {Filing} filing @param {Steps} steps */
export function banners(filing, steps) {
  /** @param {(view: View) => unknown} read @param {(data: any) => Child} draw */
  const banner = (read, draw) => {
    const element = h("div", { role: "status" });
    filing.watch((view) => {
      const data = read(view);
      redraw(element, data, () => Boolean(data) && draw(data));
    });
    return element;
  };
  /** @param {string} key @param {string} target */
  const toFinish = (key, target) => {
    const go = async () => {
      await filing.showStep("finish");
      focusAtTop(target);
    };
    return h("div", null, button(t(key), go, "button small"));
  };
  const { unsupported } = filing.layout.form;
  announceArrivals(filing);
  return h(
    "div",
    { class: "banners" },
    alerts(filing, steps),
    banner(
      () =>
        filing.socket.state === "offline" &&
        t(filing.unsaved ? "page.offline.unsaved" : "page.offline"),
      (words) => notice("warning", words),
    ),
    banner(
      ({ finish }) => finish.request,
      () => notice("waiting", t("page.request"), toFinish("page.request.go", "request")),
    ),
    banner(
      (view) => steps.name !== "finish" && urgentWindow(view),
      (summary) => notice("warning", summary, toFinish("page.window.go", "window")),
    ),
    filing.layout.lang && notice("neutral", t("common.untranslated")),
    unsupported.length > 0 &&
      notice(
        "neutral",
        h(
          "details",
          { id: "unsupported" },
          h("summary", null, t("page.unsupported", { count: unsupported.length })),
          h(
            "ul",
            null,
            unsupported.map((words) => h("li", null, words)),
          ),
        ),
      ),
    filing.slot("banner"),
  );
}

/** @param {View} view */
function urgentWindow({ guidance: { window } }) {
  if (!window?.binding) return null;
  const shut = window.state === "closed" || window.state === "not_yet";
  return (shut || (window.daysLeft ?? Infinity) <= URGENT_DAYS) && window.summary;
}

/** @param {Filing} filing */
function announceArrivals(filing) {
  const queued = () => filing.view.queue.map(({ id }) => id).join();
  let [queue, comments] = [queued(), filing.view.comments.length];
  filing.watch((view) => {
    if (queued() !== queue) announce(t("page.heard.queue", { count: view.queue.length }), "queue");
    for (const { by, path } of view.comments.slice(comments)) {
      const values = { author: formatAuthor(by), label: filing.layout.label(path) };
      if (by.role !== "applicant") announce(t("page.heard.comment", values));
    }
    [queue, comments] = [queued(), view.comments.length];
  });
}
