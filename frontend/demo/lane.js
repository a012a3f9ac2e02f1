/** One agent's half of the comparison: its counters, its page and its steps. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Ending, Entry, Run } from "./types.js" */
import { fill, h, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { notice, tag } from "../shared/widgets.js";
import { stepLog } from "./log.js";
import { pane, Stage } from "./stage.js";
import { pause } from "./until.js";

const PACE_MS = 900;
const REFUSAL_MS = 3500;
const TONES = /** @type {const} */ ({ finished: "success", stuck: "error", denied: "neutral" });

export class Lane {
  figures = { steps: 0, characters: 0, right: 0 };
  status = h("div", { class: "lane-status", role: "status", tabindex: -1 });
  way = tag("info", "");
  #shown = { steps: h("dd"), characters: h("dd"), right: h("dd") };
  #detail = h("p", { class: "small muted detail" });
  #log = stepLog();
  #hurried;

  /**
   * @param {"snapshot" | "tools"} name @param {Run} run @param {string} address
   * @param {{redesigned: boolean, signal: AbortSignal, hurried: () => boolean}} settings
   */
  constructor(name, run, address, { redesigned, signal, hurried }) {
    this.name = name;
    this.run = run;
    this.signal = signal;
    this.#hurried = hurried;
    this.stage = new Stage(address, t(`demo.${name}.frame`), redesigned);
    // Its page takes focus at every step, which would pull it from the visitor.
    this.stage.frame.inert = true;
    const counters = Object.entries(this.#shown).map(([figure, value]) =>
      h("div", { "data-figure": figure }, h("dt", null, t(`demo.figure.${figure}`)), value),
    );
    this.element = pane(
      name,
      t(`demo.${name}.title`),
      this.way,
      h(
        "div",
        { class: "lane-top" },
        h("p", { class: "muted" }, t(`demo.${name}.about`)),
        h("dl", { class: "counters" }, counters),
        this.#detail,
      ),
      this.status,
      this.stage.frame,
      this.#log.element,
    );
    this.say(t("demo.lane.ready"));
    this.#draw();
    this.stage.opened.then((filing) => filing.watch(() => this.#mark(filing)));
  }

  /** @param {string} words */
  say(words) {
    fill(this.status, words && h("p", { class: "muted" }, words));
  }

  /** @param {number} characters sent or read @param {string} detail */
  charge(characters, detail) {
    this.figures.characters += characters;
    setText(this.#detail, detail);
    this.#draw();
  }

  /** Count a step, and leave time to see it. @param {Entry} entry */
  async note(entry) {
    this.figures.steps++;
    this.#log.add(entry);
    this.#draw();
    const pace = entry.refusal ? REFUSAL_MS : PACE_MS;
    await pause(this.#hurried() ? 0 : pace, this.signal);
  }

  /** @param {Ending} ending */
  end(ending) {
    this.stage.frame.inert = false;
    this.element.dataset.ending = ending;
    const words = t(ending === "finished" ? `demo.${this.name}.finished` : `demo.lane.${ending}`);
    fill(this.status, notice(TONES[ending], words));
  }

  /** By what the server holds, not by what the agent believes. @param {Filing} filing */
  #mark({ layout, view }) {
    this.figures.right = this.run.facts.filter(
      ({ path, value }) => layout.format(path, view.pending[path]) === layout.format(path, value),
    ).length;
    this.#draw();
  }

  #draw() {
    const { steps, characters, right } = this.figures;
    setText(this.#shown.steps, String(steps));
    setText(this.#shown.characters, characters.toLocaleString("en"));
    setText(this.#shown.right, `${right}/${this.run.facts.length}`);
  }
}
