/** The step for one section of the form. */

/** @import { Section, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
/** @import { Step } from "./steps.js" */
import { h, redraw, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon, notice } from "../shared/widgets.js";
import { acceptAll, cardList } from "./cards.js";
import { itemList } from "./items.js";
import { placeRemarks, remarkList, remarksOf } from "./remarks.js";

/** The questions and lists of a section that hold it up. @param {Filing} filing @param {Section} section */
export function unfinished(filing, section) {
  const { view, layout, drafts } = filing;
  const asked = [...layout.walk(section.items, view)].map(({ path }) => path);
  const lists = Object.keys(view.fields).filter(
    (path) => view.fields[path].rows && layout.section(path) === section,
  );
  const remarks = placeRemarks(filing, asked);
  const stopping = view.conflicts.filter(({ severity }) => severity === "error");
  return [...asked, ...lists].filter(
    (path) =>
      view.fields[path]?.problems ||
      drafts.get(path)?.error ||
      stopping.some((conflict) => remarks.get(path)?.includes(conflict)),
  );
}

/** @param {Filing} filing @param {Section} section @returns {Step} */
export function sectionStep(filing, section) {
  const { layout } = filing;
  const items = itemList(filing, section.items);
  const strays = cardList(filing, true);
  const all = acceptAll(filing);
  const waitingWords = h("p");
  const waiting = notice(
    "waiting",
    h("div", { class: "cluster spread" }, waitingWords, all.element),
  );
  const why = h("div");
  const news = remarkList(filing, "fresh-remarks");
  const known = new Set(remarksOf(filing.view).map(({ message }) => message));
  const summary = h("div", { tabindex: -1, id: "unfinished" });
  const sheet = h("div", { class: "card" }, items.element);
  let checked = false;

  /** @param {1 | -1} direction */
  function neighbour(direction) {
    const { sections } = filing.view;
    const here = sections.findIndex(({ id }) => id === section.id);
    const beyond = direction > 0 ? sections.slice(here + 1) : sections.slice(0, here).reverse();
    const found = beyond.find(({ state }) => state !== "not_applicable" && state !== "locked");
    return found && `section-${found.id}`;
  }
  const goOn = () => filing.showStep(neighbour(1) ?? "finish");
  async function check() {
    await filing.settle();
    const left = filing.socket.state === "live" ? unfinished(filing, section) : [];
    if (!left.length) return goOn();
    for (const path of left) filing.touched.add(path);
    checked = true;
    filing.afterRefresh(() => summary.focus());
  }
  const goBack = () => filing.showStep(neighbour(-1) ?? "");
  const back = button([icon("back"), t("page.back")], goBack);
  const next = button([t("page.continue"), icon("next")], check, "button primary");

  /** @param {string[]} left */
  function drawSummary(left) {
    const links = left.map((path) =>
      h(
        "li",
        null,
        button(layout.label(path, filing.view), () => filing.showQuestion(path), "link", {
          lang: layout.lang,
        }),
      ),
    );
    return notice(
      "error",
      h("p", { class: "label" }, t("page.unfinished", { count: left.length })),
      h("ul", { class: "stack tight" }, links),
      h("div", null, button(t("page.unfinished.later"), goOn, "button small")),
    );
  }

  /** @param {View} view */
  function update(view) {
    const state = view.sections.find(({ id }) => id === section.id);
    const paths = [...layout.walk(section.items, view)].map(({ path }) => path);
    const remarks = placeRemarks(filing, paths);
    items.update(view, { remarks });
    sheet.hidden = !items.element.hasChildNodes();
    redraw(why, state?.why, () => state?.why && notice("neutral", state.why));

    const proposals = view.queue.filter((proposal) => proposal.section === section.id);
    const elsewhere = proposals.filter(({ path }) => !paths.includes(path) || path.endsWith("]"));
    strays.update(elsewhere, view);
    all.update(proposals);
    waiting.hidden = !proposals.length;
    setText(waitingWords, t("page.waiting.here", { count: proposals.length }));

    // A warning that an answer here has just brought up is shown here, wherever else it belongs.
    const placed = [...remarks.values()].flat();
    news.update(
      remarksOf(view).filter(
        (remark) =>
          remark.severity !== "info" && !known.has(remark.message) && !placed.includes(remark),
      ),
    );
    const left = checked
      ? unfinished(filing, section).filter((path) => filing.touched.has(path))
      : [];
    redraw(summary, left, () => left.length > 0 && drawSummary(left));
    back.hidden = !neighbour(-1);
  }

  return {
    title: section.title,
    eyebrow: section.part,
    description: section.description,
    section,
    element: h("div", { class: "stack" }, why, waiting, strays.element, sheet, news.element),
    footer: h(
      "div",
      { class: "stack" },
      summary,
      h("div", { class: "cluster onward" }, next, back),
    ),
    update,
  };
}
