/** Who can get into the open filing, kept current for every part of the page that shows it. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { AccessView } from "./types.js" */
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { h, redraw } from "../shared/dom.js";

export class Access {
  /** @type {Set<(view: AccessView) => void>} */
  #watchers = new Set();
  #asked = 0;
  #answered = 0;
  /** @type {AccessView} */
  view = {
    account: null,
    auditable: false,
    caseworkers: [],
    handoffs: [],
    agents: [],
    watching: [],
    readings: [],
    moreReadings: false,
  };

  /** @param {Filing} filing */
  constructor(filing) {
    this.filing = filing;
    const { socket } = filing;
    // One that fails is made good when the socket comes back.
    const catchUp = () => this.refresh().catch(() => {});
    let state = socket.state;
    socket.addEventListener("change", () => {
      if (socket.state === "live" && state !== "live") catchUp();
      state = socket.state;
    });
    socket.addEventListener("message", (event) => {
      if (/** @type {CustomEvent} */ (event).detail.type === "access") catchUp();
    });
  }

  async refresh() {
    const turn = ++this.#asked;
    const view = await api(`${this.filing.url}/access`);
    if (turn < this.#answered) return;
    this.#answered = turn;
    this.view = view;
    for (const watcher of this.#watchers) watcher(view);
  }

  /** Call `watcher` now and after every change. Returns a function that stops it.
   * @param {(view: AccessView) => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    watcher(this.view);
    return () => this.#watchers.delete(watcher);
  }

  /**
   * A dialog whose body follows the changes.
   * @param {string} title @param {(view: AccessView) => Child} draw @param {Child} above
   */
  dialog(title, draw, above) {
    const body = h("div", { class: "stack" });
    const dialog = openDialog({ title, body: [above, body] });
    const stop = this.watch((view) => {
      const focused = body.contains(document.activeElement);
      redraw(body, view, () => draw(view));
      if (focused && !body.contains(document.activeElement)) dialog.querySelector("h2")?.focus();
    });
    dialog.addEventListener("close", stop);
    return dialog;
  }
}

/** @type {Access | undefined} */
let shared;

/** With the words and styles for showing it. @param {Filing} filing */
export async function accessOf(filing) {
  shared ??= new Access(filing);
  await Promise.all([shared.refresh(), import("./parts.js").then((parts) => parts.loadParts())]);
  return shared;
}

/** Resolves once there is a new device or a hand-over to tell of, which most visits never have.
 * @param {Filing} filing */
export async function firstNews(filing) {
  shared ??= new Access(filing);
  const access = shared;
  await access.refresh();
  await new Promise((arrived) =>
    access.watch(({ account, handoffs }) => {
      if (account?.newcomers.length || handoffs.length) arrived(null);
    }),
  );
}
