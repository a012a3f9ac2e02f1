/** The open filing, as every part of the page shares it. */

/** @import { Layout } from "../shared/layout.js" */
/** @import { LiveSocket } from "../shared/live.js" */
/** @import { Message, Result, Site, View } from "../shared/types.js" */
import { api, explain } from "../shared/api.js";
import { proposalList } from "../shared/changes.js";
import { confirmDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { Tools } from "./agent/tools.js";
import { Drafts } from "./drafts.js";
import { afterSave, mounted } from "./extensions.js";
import { toast } from "./toast.js";

export class Filing {
  /** The questions and lists that have been visited, and so may show that they lack an answer.
   * @type {Set<string>} */
  touched = new Set();
  /** Go to the question at a path. Set by the page. @type {(path: string) => void} */
  showQuestion = () => {};
  /** Go to the first thing to do in a section. Set by the page. @type {(id: string) => void} */
  showSection = () => {};
  /** Go to a step: "finish", "suggestions" or "section-" and an id. Set by the page.
   * @type {(step: string) => unknown} */
  showStep = () => {};

  /** @type {Set<(view: View) => void>} */
  #watchers = new Set();
  /** @type {(() => void)[]} */
  #afterRefresh = [];
  #pressing = false;

  /** @param {string} id @param {Site} site @param {Layout} layout @param {LiveSocket} socket */
  constructor(id, site, layout, socket) {
    this.id = id;
    this.site = site;
    this.layout = layout;
    this.socket = socket;
    this.url = `/api/filings/${id}`;
    this.drafts = new Drafts(this);
    this.tools = new Tools(this);
    socket.addEventListener("change", () => this.refresh());
    this.#holdStillWhilePressed();
  }

  get view() {
    return /** @type {View} */ (this.socket.view);
  }

  /** How many changes the server has not confirmed. */
  get unsaved() {
    const commands = [...this.socket.unconfirmed.values()].map(({ command }) => command.type);
    return this.drafts.size + commands.filter((type) => !["tool", "answer"].includes(type)).length;
  }

  /** Call `watcher` now and after every change. Returns a function that stops it.
   * @param {(view: View) => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    watcher(this.view);
    return () => this.#watchers.delete(watcher);
  }

  refresh() {
    if (this.#pressing || this.socket.ended) return;
    for (const watcher of this.#watchers) watcher(this.view);
    for (const action of this.#afterRefresh.splice(0)) action();
  }

  /** Run `action` once the page shows the latest view. @param {() => void} action */
  afterRefresh(action) {
    this.#afterRefresh.push(action);
    this.refresh();
  }

  /** Resolves to the result or to `{error}`. @param {Message} command */
  send(command) {
    return this.socket.send(command);
  }

  /** Send a command and tell the applicant if it is refused, in which case this gives null.
   * @param {Message} command @returns {Promise<Result | null>} */
  async run(command) {
    return this.#reported(await this.send(command));
  }

  /** Like `run`, but offers to accept first the suggestions that the command depends on.
   * @param {Message} command @returns {Promise<Result | null>} */
  async runTogether(command) {
    const result = await this.send(command);
    if (result.error?.code !== "DEPENDS_ON") return this.#reported(result);
    const { proposals } = result.error;
    if (!(await this.agreeTo(proposals))) return null;
    return (await this.run({ type: "accept", proposals })) && this.run(command);
  }

  /** Show suggestions that something else depends on, and ask. @param {string[]} ids */
  agreeTo(ids) {
    return confirmDialog({
      title: t("page.together.title"),
      body: [h("p", null, t("page.together.body")), proposalList(this, ids)],
      confirm: t("page.accept.together"),
    });
  }

  /** @param {Result} result */
  #reported(result) {
    if (!result.error) return result;
    if (!this.socket.ended) toast(result.error.message, "error");
    return null;
  }

  /** Send what has been typed. Resolves once the server has answered, or cannot be reached. */
  async settle() {
    this.drafts.saveAll();
    const waiting = () => [...this.drafts.values()].some((draft) => draft.sending);
    while (this.socket.state === "live" && waiting()) await new Promise((go) => setTimeout(go, 20));
  }

  /** Keep the filing beyond this visit. Resolves to whether it is now kept. */
  async save() {
    if (!(await this.run({ type: "save" }))) return false;
    // The reply to this makes the cookie outlast the browser.
    await this.attempt(() => api("/api/filings"));
    for (const hook of afterSave) await this.attempt(() => hook(this));
    return true;
  }

  /** For features that need a kept filing: asks first if it is not. @param {string} why */
  async ensureSaved(why) {
    if (this.view.keeping.saved) return true;
    const days = this.site.keeping.savedDays;
    const body = [h("p", null, why), h("p", null, t("page.keep.terms", { count: days }))];
    const question = { title: t("page.keep.title"), body, confirm: t("page.keep.yes") };
    return (await confirmDialog(question)) && this.save();
  }

  /** Run something that may fail, such as loading a module while offline, and say so if it does.
   * @param {() => Promise<unknown>} action */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      toast(this.socket.state === "offline" ? t("common.unreachable") : explain(error), "error");
    }
  }

  /** An element that holds the extensions of a slot. @param {(typeof mounted)[0]["slot"]} name */
  slot(name) {
    const element = h("div", { class: "stack" });
    const waiting = new Set(mounted.filter(({ slot }) => slot === name));
    this.watch(() => {
      for (const piece of waiting) {
        if (piece.when && !piece.when(this)) continue;
        waiting.delete(piece);
        this.attempt(async () => {
          const made = await piece.create(this);
          if (made) element.append(made);
        });
      }
    });
    return element;
  }

  /** Leaving a field can bring up its error. That must not move a button away mid-click. */
  #holdStillWhilePressed() {
    const release = () => {
      if (!this.#pressing) return;
      this.#pressing = false;
      this.refresh();
    };
    const press = (/** @type {MouseEvent} */ { button, target }) => {
      // An open list swallows the release of the button.
      this.#pressing = button === 0 && !(target instanceof HTMLSelectElement);
    };
    addEventListener("mousedown", press, true);
    for (const type of ["mouseup", "dragend", "keydown", "contextmenu"]) {
      addEventListener(type, () => setTimeout(release), true);
    }
    addEventListener("blur", release);
  }
}
