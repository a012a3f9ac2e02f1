/** The product's own pages, framed by a demo page. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Page } from "../shared/page.js" */
import { explain } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { showMessage } from "../shared/page.js";
import { button } from "../shared/widgets.js";
import { until } from "./until.js";

const ABOVE_PX = 64;

/** @param {string} src @param {string} title */
export function frameFor(src, title) {
  return h("iframe", { src, title, class: "screen" });
}

/** The applicant's page in a frame. */
export class Stage {
  /** The frame's, once it has opened. */
  document = new Document();

  /** @param {string} address @param {string} title @param {boolean} [redesigned] */
  constructor(address, title, redesigned = false) {
    this.frame = frameFor(address, title);
    this.frame.toggleAttribute("data-redesign", redesigned);
    /** Resolves once its first step is on show. @type {Promise<Filing>} */
    this.opened = new Promise((arrived) =>
      this.frame.addEventListener("filing", async (event) => {
        const framed = /** @type {Document} */ (this.frame.contentDocument);
        this.document = framed;
        await until(() => !this.frame.isConnected || framed.querySelector(".step:not([hidden])"));
        arrived(/** @type {CustomEvent<Filing>} */ (event).detail);
      }),
    );
  }

  /** Go to a step without taking the visitor's focus. @param {string} step */
  async show(step) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    await (await this.opened).showStep(step);
    if (focused !== this.frame) focused.focus({ preventScroll: true });
  }

  /** Scrolls the frame alone: `scrollIntoView` would move the demo's page too.
   * @param {Element | null | undefined} element */
  reveal(element) {
    if (!element) return;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const top = element.getBoundingClientRect().top - ABOVE_PX;
    this.frame.contentWindow?.scrollBy({ top, behavior: still ? "instant" : "smooth" });
  }
}

/** @param {Page} page @param {unknown} error */
export function showFailure(page, error) {
  const retry = button(t("common.retry"), () => location.reload(), "button primary");
  showMessage(page, t("demo.failed"), h("p", null, explain(error)), h("div", null, retry));
}

/** A titled part of a demo page.
 * @param {string} name @param {string} title @param {Child} aside @param {Child[]} body */
export function pane(name, title, aside, ...body) {
  const heading = h("h2", { id: `${name}-title` }, title);
  return h(
    "section",
    { class: "pane", id: name, "aria-labelledby": heading.id },
    h("div", { class: "pane-top" }, heading, aside),
    body,
  );
}
