/** Real tool calls, one at a time, into a queue that the visitor decides. */

/** @import { Run } from "./types.js" */
import { api } from "../shared/api.js";
import { fill, h, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { openPage, setTitle } from "../shared/page.js";
import { button, icon, tag } from "../shared/widgets.js";
import { applicantTurn } from "./applicant-turn.js";
import { callEntry, stepLog } from "./log.js";
import { frameFor, pane, Stage, showFailure } from "./stage.js";
import { until } from "./until.js";

const READING_MS = 5000;

class Player {
  /** Someone who has asked for less motion moves it on themselves. */
  #playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  #nudged = false;
  #nudge = () => {
    this.#nudged = true;
  };
  #toggle = button(null, () => this.#play(!this.#playing), "button small");
  #next = button([t("demo.watch.next"), icon("next")], this.#nudge, "button primary small", {
    "aria-disabled": "true",
  });
  /** Apart from Next, so that someone clicking through does not skip their own turn. */
  #skip = button(t("demo.watch.skip"), this.#nudge, "link small", { hidden: true });
  element = h("div", { class: "cluster" }, this.#next, this.#toggle, this.#skip);

  constructor() {
    this.#play(this.#playing);
  }

  /** Resolves when the next call is due. */
  async cue() {
    const due = performance.now() + READING_MS;
    this.#next.ariaDisabled = null;
    await this.#untilNudgedOr(() => this.#playing && performance.now() > due);
    this.#next.ariaDisabled = "true";
  }

  /** Resolves to false if the visitor skips the wait. @param {() => boolean} holds */
  async waitFor(holds) {
    this.#skip.hidden = false;
    await this.#untilNudgedOr(holds);
    if (document.activeElement === this.#skip) this.#next.focus();
    this.#skip.hidden = true;
    return holds();
  }

  /** @param {() => boolean} holds */
  #untilNudgedOr(holds) {
    this.#nudged = false;
    return until(() => this.#nudged || holds());
  }

  /** @param {boolean} playing */
  #play(playing) {
    this.#playing = playing;
    setText(this.#toggle, t(playing ? "demo.watch.pause" : "demo.watch.play"));
  }
}

class Walkthrough {
  #player = new Player();
  #log = stepLog();
  #count = h("p", { class: "eyebrow" });
  #meter = h("progress", { class: "meter", value: 0, "aria-label": t("demo.watch.progress") });
  #words = h("p", { class: "narration" });
  #status = h("div", { class: "stack tight", role: "status", tabindex: -1 }, this.#words);
  #tools = tag("neutral", "");
  #run;
  #stage;

  /** @param {HTMLElement} main @param {Run} run */
  constructor(main, run) {
    const [id] = run.filings;
    const { name, about, caseworker, steps } = run;
    this.#run = run;
    this.#stage = new Stage(`/f/${id}#suggestions`, t("demo.watch.applicant.frame"));
    this.#meter.max = steps.length;
    setText(this.#count, t("demo.watch.calls", { count: steps.length }));
    setText(this.#words, t("demo.watch.intro", { name, about }));
    const desk = frameFor(`/staff/clients/${id}`, t("demo.watch.caseworker.frame"));
    const title = h("h1", { tabindex: -1 }, t("demo.watch.title"));
    const story = [title, this.#count, this.#meter, this.#player.element, this.#status];
    fill(
      main,
      h("div", { class: "card stack tight", id: "story" }, story),
      pane(
        "applicant",
        t("demo.watch.applicant", { name }),
        tag("waiting", t("demo.watch.you")),
        this.#stage.frame,
      ),
      pane(
        "caseworker",
        t("demo.watch.caseworker", { name: caseworker }),
        tag("success", t("demo.watch.live")),
        desk,
      ),
      pane("calls", t("demo.watch.log"), this.#tools, this.#log.element),
    );
  }

  async play() {
    const filing = await this.#stage.opened;
    const { offered } = filing.tools;
    const { steps } = this.#run;
    filing.watch(() => setText(this.#tools, t("demo.watch.tools", { count: offered.size })));
    for (const [index, { say, tool, input }] of steps.entries()) {
      await this.#player.cue();
      setText(this.#count, t("demo.watch.call", { number: index + 1, count: steps.length }));
      if (!offered.has(tool)) {
        setText(this.#words, t("demo.watch.absent", { tool }));
        if (!(await this.#visitorsTurn(this.#player.waitFor(() => offered.has(tool))))) continue;
      }
      setText(this.#words, say);
      const calling = filing.tools.call(tool, input, { via: "walkthrough" });
      const asking = until(
        () => filing.tools.calls[0]?.state !== "running" || filing.view.finish.request,
      );
      const output = await ((await asking) === true ? calling : this.#visitorsTurn(calling));
      this.#meter.value = index + 1;
      this.#log.add(callEntry(tool, input, output), true);
      await this.#showNewest(
        output.proposed?.length && filing.layout.section(output.proposed[0].path)?.id,
      );
    }
    if (filing.view.finish.packet) await this.#stage.show("finish");
    this.#end();
  }

  /** @template Result @param {Promise<Result>} waiting */
  #visitorsTurn(waiting) {
    return applicantTurn(this.#stage, this.#run.name, this.#status, waiting);
  }

  /** The page holds still for a visitor who is about to press something on it.
   * @param {string | undefined} section */
  async #showNewest(section) {
    const { frame, document: framed } = this.#stage;
    if (section && framed.location.hash === "#finish") await this.#stage.show("suggestions");
    if (section && !frame.matches(":hover") && !framed.querySelector(":focus-visible"))
      this.#stage.reveal(framed.querySelector(`[data-section="${CSS.escape(section)}"]`));
  }

  #end() {
    const hadFocus = this.#player.element.contains(document.activeElement);
    this.#meter.value = this.#meter.max;
    setText(this.#count, t("demo.watch.done"));
    this.#status.append(h("p", { class: "muted" }, t("demo.watch.end")));
    const audit = `/demo/auditor?filing=${this.#run.filings[0]}`;
    fill(
      this.#player.element,
      h("a", { class: "button primary small", href: audit }, t("demo.watch.audit")),
      h("a", { class: "button small", href: "/demo/watch" }, t("demo.watch.again")),
    );
    if (hadFocus) this.#status.focus();
  }
}

const page = await openPage("demo");
setTitle(t("demo.watch.title"));
try {
  await new Walkthrough(page.main, await api("/api/demo/watch", { body: {} })).play();
} catch (error) {
  showFailure(page, error);
}
