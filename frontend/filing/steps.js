/** Which step is on show. The address holds it, so Back and reloading work. */

/** @import { Section, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { arrange, h, setAttributes, setText } from "../shared/dom.js";
import { setTitle } from "../shared/page.js";
import { finderCard } from "./finder.js";
import { keepQuestion } from "./keeping.js";
import { sectionStep, unfinished } from "./section.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} [eyebrow]
 * @property {string} [description]
 * @property {Section} [section]
 * @property {HTMLElement} element
 * @property {HTMLElement} [footer]
 * @property {boolean} [lasting] it stays in the page, hidden, while other steps are shown
 * @property {(view: View) => void} [update]
 */

const CONTROLS = ":is(input, select, textarea, .button):not([hidden] *, [hidden])";

export class Steps {
  name = "";
  /** @type {Step | undefined} */
  #step;
  /** @type {Promise<Step> | undefined} */
  #finish;
  #turn = 0;
  #filing;
  #eyebrow = h("p", { class: "eyebrow" });
  #title = h("h1", { tabindex: -1 });
  #description = h("p", { class: "lead" });
  #above = h("div", { class: "stack" });
  #body = h("div", { class: "stack" });
  #below = h("div", { class: "stack" });
  #footer = h("div", { class: "stack" });
  #finder;
  #keep;

  /** @param {Filing} filing */
  constructor(filing) {
    this.#filing = filing;
    const { finder } = filing.layout.form;
    this.#finder = finder && finderCard(filing, finder);
    this.#keep = keepQuestion(filing);
    const top = h("div", { class: "stack tight" }, this.#eyebrow, this.#title, this.#description);
    const parts = [this.#above, top, this.#finder, this.#body, this.#below, this.#footer];
    this.element = h("div", { class: "stack step", hidden: true }, parts);

    filing.showStep = (name) => this.#go(name || this.#firstToDo());
    filing.showQuestion = (path) => this.#showQuestion(path);
    filing.showSection = (id) => this.#showSection(id);
    filing.watch((view) => this.#step?.update?.(view));
    addEventListener("popstate", () => filing.socket.ended || this.#show(this.#named(), true));
  }

  /** Show the step in the address, or else the one where the applicant left off. */
  async begin() {
    const name = this.#named();
    history.replaceState(null, "", `#${name}`);
    await this.#show(name, false);
  }

  #named() {
    const name = location.hash.slice(1);
    const known = name === "finish" || name === "suggestions" || this.#section(name);
    return known ? name : this.#leftOff();
  }

  /** @param {string} name */
  #section(name) {
    return this.#filing.layout.form.sections.find(({ id }) => name === `section-${id}`);
  }

  #leftOff() {
    const { view, layout } = this.#filing;
    if (view.queue.length) return "suggestions";
    const latest = view.undo?.changes[0]?.path;
    if (!latest) {
      const first = view.sections.find(({ state }) => state !== "not_applicable");
      return first ? `section-${first.id}` : "finish";
    }
    return this.#firstToDo(view.sections.findIndex(({ id }) => id === layout.section(latest)?.id));
  }

  #firstToDo(from = 0) {
    const { sections } = this.#filing.view;
    const next = [...sections.slice(from), ...sections].find(({ state }) => state === "open");
    return next ? `section-${next.id}` : "finish";
  }

  /** @param {string} name */
  async #go(name) {
    await this.#show(name, true);
    if (location.hash !== `#${this.name}`) history.pushState(null, "", `#${this.name}`);
  }

  /** @param {string} name @param {boolean} focus */
  async #show(name, focus) {
    const turn = ++this.#turn;
    this.#filing.drafts.saveAll();
    if (name !== this.name) {
      await this.#filing.attempt(async () => {
        const step = await this.#make(name);
        if (turn === this.#turn) this.#put(name, step);
      });
    }
    if (!focus || turn !== this.#turn) return;
    scrollTo(0, 0);
    this.#title.focus({ preventScroll: true });
  }

  /** @param {string} name @returns {Promise<Step>} */
  async #make(name) {
    const filing = this.#filing;
    const section = this.#section(name);
    if (section) return sectionStep(filing, section);
    if (name === "suggestions") return (await import("./suggestions.js")).suggestionsStep(filing);
    const { finishStep } = await import("./finish/step.js");
    this.#finish ??= finishStep(filing).catch((error) => {
      this.#finish = undefined;
      throw error;
    });
    return this.#finish;
  }

  /** @param {string} name @param {Step} step */
  #put(name, step) {
    const { layout, view } = this.#filing;
    const previous = this.#step;
    if (previous?.lasting) previous.element.hidden = true;
    else previous?.element.remove();
    this.name = name;
    this.#step = step;
    step.update?.(view);
    step.element.hidden = false;
    if (!step.element.parentNode) this.#body.append(step.element);
    arrange(this.#footer, step.footer);
    for (const words of [this.#title, this.#description])
      setAttributes(words, { lang: step.section && layout.lang });
    setText(this.#eyebrow, step.eyebrow ?? "");
    setText(this.#title, step.title);
    setText(this.#description, step.description ?? "");
    setTitle(`${step.title} – ${layout.form.title}`);
    if (this.#finder) {
      this.#finder.hidden = layout.section(layout.form.finder?.path ?? "") !== step.section;
    }
    // When it first comes up it must not push aside the question that is being answered.
    (this.#keep.hidden ? this.#below : this.#above).append(this.#keep);
    this.element.hidden = false;
    this.#filing.refresh();
  }

  /** @param {string} path */
  async #showQuestion(path) {
    const section = this.#filing.layout.section(path);
    if (!section) return;
    if (section !== this.#step?.section) await this.#go(`section-${section.id}`);
    this.#filing.afterRefresh(() => {
      const place = this.element.querySelector(`[data-path="${CSS.escape(path)}"]`);
      const inputs = place?.querySelector(".control:not([hidden])") ?? place;
      const control = inputs?.querySelector("input:checked") ?? inputs?.querySelector(CONTROLS);
      place?.scrollIntoView({ block: "center" });
      /** @type {HTMLElement | null} */ (control ?? place)?.focus();
    });
  }

  /** @param {string} id */
  async #showSection(id) {
    const section = this.#section(`section-${id}`);
    const left = section ? unfinished(this.#filing, section) : [];
    for (const path of left) this.#filing.touched.add(path);
    await (left.length ? this.#showQuestion(left[0]) : this.#go(`section-${id}`));
  }
}
