/** One filing's whole history, for an auditor. */

/** @import { Page } from "../shared/page.js" */
/** @import { Audit, Overview, Point } from "./types.js" */
import { actions, Outcome, paragraph } from "../account/parts.js";
import { announce } from "../shared/announce.js";
import { api } from "../shared/api.js";
import { fill, h, loadStyles, redraw } from "../shared/dom.js";
import { Layout } from "../shared/layout.js";
import { LiveSocket } from "../shared/live.js";
import { t } from "../shared/messages.js";
import { setTitle } from "../shared/page.js";
import { button, notice } from "../shared/widgets.js";
import { clientName, daysBetween } from "../staff/facts.js";
import {
  homeLink,
  isEnding,
  offlineNotice,
  reference,
  runStaffPage,
  showEnding,
  showFailure,
} from "../staff/session.js";
import { certificationsPane } from "./certifications.js";
import { comparePane } from "./compare.js";
import { eventsPane } from "./events.js";
import { pointPane } from "./point.js";
import { exportPane, readingsPane } from "./records.js";
import { slider, within } from "./slider.js";
import { tabs } from "./tabs.js";
import { circumstances } from "./telling.js";

const id = location.pathname.split("/")[2];
/** By the digest of the form version. @type {Map<string, Layout>} */
const layouts = new Map();

/** @param {number} seq */
async function layoutAt(seq) {
  const form = await api(`/api/filings/${id}/form?as=staff&at=${seq}`);
  const layout = layouts.get(form.digest) ?? new Layout(form);
  layouts.set(form.digest, layout);
  return layout;
}

await runStaffPage("auditor", ["audit"], async (page) => {
  /** @type {Audit["ask"]} */
  const ask = async (path, query = {}) => {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    try {
      return await api(`/api/audit/filings/${id}${path}?${new URLSearchParams(pairs)}`);
    } catch (error) {
      if (isEnding(error)) await showFailure(page, error);
      throw error;
    }
  };
  /** @type {[Overview, unknown]} */
  const [overview] = await Promise.all([ask(""), loadStyles("/static/audit/audit.css")]);
  draw(page, overview, await layoutAt(overview.seq), ask);
});

/** The socket shows the applicant that an auditor is looking, and clears the page on erasure.
 * @param {Page} page @param {Overview} overview */
function news(page, overview) {
  const element = h("div", { role: "status" });
  const socket = new LiveSocket(`/api/filings/${id}/live?as=staff`);
  const reload = () => {
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  socket.addEventListener("change", () => {
    if (socket.ended) return showEnding(page, socket.state);
    const count = (socket.view?.seq ?? 0) - overview.seq;
    const load = button(t("audit.newer.load"), reload, "button small", { id: "latest" });
    redraw(
      element,
      count,
      () => count > 0 && notice("info", paragraph("audit.newer", { count }), actions(load)),
    );
  });
  return [offlineNotice(socket), element];
}

/** @param {Page} page @param {Overview} overview @param {Layout} layout @param {Audit["ask"]} ask */
function draw(page, overview, layout, ask) {
  let [wanted, shown, loading] = [0, 0, false];
  /** @type {Audit} */
  const audit = {
    overview,
    layout,
    ask,
    layoutAt,
    get seq() {
      return wanted;
    },
    goTo(seq) {
      pick(seq);
      panes.show("point", true);
    },
    showEventsOn(path) {
      events.narrowTo(path);
      panes.show("events", true);
    },
  };
  const [point, events] = [pointPane(audit), eventsPane(audit)];
  const panes = tabs({
    point,
    events,
    compare: comparePane(audit),
    certified: certificationsPane(audit),
    readings: readingsPane(audit),
    export: exportPane(audit),
  });
  const control = slider(overview.seq, (seq) => {
    pick(seq);
    panes.show("point");
  });
  const outcome = new Outcome();
  const current = h("div", { class: "current" });

  /** @param {number} seq */
  function pick(seq) {
    wanted = within(overview.seq, seq);
    control.show(wanted);
    if (!loading) outcome.of(catchUp);
  }

  /** One request at a time, and always for where the slider is now. */
  async function catchUp() {
    loading = true;
    try {
      while (shown !== wanted) {
        /** @type {Point} */
        const found = await ask("/point", { at: wanted });
        const { seq, summary, by, at } = found.event;
        point.update(found, layouts.get(found.view.form.digest) ?? (await layoutAt(seq)));
        fill(current, h("p", { class: "label" }, summary), circumstances(by, at));
        if (shown) announce(`${t("audit.event", { seq })}: ${summary}`, "point");
        shown = seq;
      }
      history.replaceState(null, "", `#${shown}`);
    } catch (error) {
      // The slider must never name one point while the page shows another.
      wanted = shown || wanted;
      control.show(wanted);
      throw error;
    } finally {
      loading = false;
    }
  }

  const about = [
    overview.title,
    t("staff.reference", { reference: reference(id) }),
    daysBetween(overview.startedAt, overview.latestAt),
  ];
  const title = h(
    "div",
    null,
    h("h1", { tabindex: -1, dir: "auto" }, clientName(overview)),
    h("p", { class: "muted" }, about.join(" · ")),
  );
  const timeline = h(
    "div",
    { class: "card stack tight timeline" },
    control.element,
    current,
    outcome.element,
  );
  setTitle(t("audit.title"));
  page.main.classList.add("stack");
  fill(page.main, homeLink("auditor"), title, news(page, overview), timeline, panes.elements);
  const linked = () => pick(Number.parseInt(location.hash.slice(1), 10));
  addEventListener("hashchange", linked);
  linked();
  panes.show("point");
}
