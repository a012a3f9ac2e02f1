/** An answer that the server would not take until the applicant decides something. */

/** @import { Failure, Value } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { answerText, proposalList } from "../shared/changes.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";

/** @param {Failure} error */
const handles = ({ code }) => code === "CONFLICT" || code === "DEPENDS_ON";

/** @param {Filing} filing @param {string} path */
export function heldUp(filing, path) {
  const { drafts, layout } = filing;
  const element = h("div", { role: "alert" });

  /** @param {string} key @param {() => unknown} action @param {string} [look] */
  const choice = (key, action, look = "") => {
    const act = () => {
      /** @type {HTMLElement} */ (element.closest(".question")).focus();
      return action();
    };
    return button(t(key), act, `button small ${look}`);
  };
  /** @param {string} key @param {Value} value @param {HTMLElement} keep */
  const side = (key, value, keep) =>
    h(
      "div",
      { class: "version" },
      h("p", { class: "muted small" }, t(key)),
      h("p", null, h("strong", null, answerText(layout, path, value))),
      keep,
    );
  const discard = () => drafts.discard(path);

  /** @param {Failure} error @param {Value} mine */
  const draw = (error, mine) =>
    error.code === "CONFLICT"
      ? notice(
          "warning",
          h("p", null, error.message),
          h(
            "div",
            { class: "versions" },
            side(
              "page.conflict.mine",
              mine,
              choice("page.conflict.keep_mine", () => drafts.insist(path)),
            ),
            side(
              "page.conflict.theirs",
              error.current,
              choice("page.conflict.keep_theirs", discard),
            ),
          ),
        )
      : notice(
          "waiting",
          h("p", null, t("page.depends")),
          proposalList(filing, error.proposals),
          h(
            "div",
            { class: "cluster" },
            choice("page.depends.accept", () => drafts.save(path, error.proposals), "primary"),
            choice("page.depends.discard", discard),
          ),
        );

  function update() {
    const { error, value } = drafts.get(path) ?? {};
    const data = error && handles(error) && [error, error.code === "CONFLICT" && value];
    redraw(element, data, () => data && draw(error, value));
  }
  return { element, update, handles };
}
