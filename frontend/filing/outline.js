/** The list of sections, with how far each has come. On a narrow screen it folds away. */

/** @import { SectionState, View } from "../shared/types.js" */
/** @import { IconName } from "../shared/widgets.js" */
/** @import { Filing } from "./filing.js" */
/** @import { Steps } from "./steps.js" */
import { h, redraw, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon } from "../shared/widgets.js";

/** @typedef {{step: string, title: string, look: string, status: string}} Line */

/** @type {Record<string, IconName>} */
const SIGNS = {
  complete: "check",
  locked: "lock",
  waiting: "spark",
  trouble: "warning",
  comment: "comment",
};

/** @param {Filing} filing @param {Steps} steps */
export function outline(filing, steps) {
  const { form, lang } = filing.layout;
  const meter = h("progress", { class: "meter", "aria-labelledby": "progress" });
  const progress = h("span", { class: "small muted", id: "progress" });
  const list = h("ol", { class: "plain outline-list", id: "outline" });
  /** @param {boolean} open */
  const unfold = (open) => {
    fold.ariaExpanded = String(open);
    list.classList.toggle("open", open);
  };
  const fold = button(
    [t("page.sections"), icon("down")],
    () => unfold(fold.ariaExpanded !== "true"),
    "button small fold",
    { "aria-expanded": "false", "aria-controls": list.id },
  );

  /** @param {Line} line */
  function draw({ step, title, look, status }) {
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      unfold(false);
      filing.showStep(step);
    };
    const current = step === steps.name && "step";
    return h(
      "li",
      null,
      h(
        "a",
        { href: `#${step}`, id: `to-${step}`, class: look, "aria-current": current, onclick },
        h("span", { class: "sign" }, look in SIGNS && icon(SIGNS[look])),
        h(
          "span",
          null,
          h("span", { lang: step !== "finish" && lang }, title),
          h("small", null, status),
        ),
      ),
    );
  }

  filing.watch((view) => {
    const lines = view.sections
      .filter(
        (state) =>
          state.state !== "not_applicable" || state.waiting || steps.name === `section-${state.id}`,
      )
      .map((state) => sectionLine(filing, state));
    const done = lines.filter(({ look }) => look === "complete").length;
    const count = lines.filter(
      ({ look }) => look !== "optional" && look !== "not_applicable",
    ).length;
    Object.assign(meter, { max: count || 1, value: done });
    setText(progress, count ? t("page.progress", { done, count }) : "");
    meter.hidden = !count;
    lines.push(finishLine(view));
    redraw(list, [lines, steps.name], () => lines.map(draw));
  });
  return h(
    "nav",
    { class: "stack tight", "aria-label": t("page.sections") },
    h("p", { class: "label", lang }, form.title),
    meter,
    h("div", { class: "cluster spread" }, progress, fold),
    list,
  );
}

/** @param {Filing} filing @param {SectionState} state @returns {Line} */
function sectionLine({ layout, view, drafts }, { id, state, answered, total, waiting }) {
  const section = layout.form.sections.find((each) => each.id === id);
  /** @param {string} path */
  const here = (path) => layout.section(path) === section;
  const lastWords = new Map(view.comments.map(({ path, by }) => [path, by.role]));
  const trouble =
    [...drafts].some(([path, { error }]) => error && here(path)) ||
    view.conflicts.some(
      ({ severity, paths }) =>
        severity === "error" && paths.some((path) => here(path) && path in view.pending),
    );
  /** @type {string} */
  let look = state;
  if (waiting) look = "waiting";
  else if (trouble) look = "trouble";
  else if (
    [...lastWords].some(([path, role]) => role !== "applicant" && view.fields[path] && here(path))
  )
    look = "comment";
  else if (state === "complete" && !answered) look = "optional";
  else if (state === "open" && !answered) look = "new";
  const status = t(`page.state.${look}`, { count: waiting, answered, total });
  return { step: `section-${id}`, title: section?.title ?? id, look, status };
}

/** @param {View} view @returns {Line} */
function finishLine({ finish: { ready, packet }, guidance: { window, fee } }) {
  const early = window || fee ? "early" : "early.plain";
  const status = t(`page.finish.${packet ? "packet" : ready ? "ready" : early}`);
  return { step: "finish", title: t("page.finish"), look: packet ? "complete" : "last", status };
}
