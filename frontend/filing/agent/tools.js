/** The tools that the server offers now, and the calls made to them from this page. */

/** @import { Message, Tool, Value } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { announce } from "../../shared/announce.js";
import { t } from "../../shared/messages.js";
import { beforeTool } from "../extensions.js";
import { Mirror } from "./webmcp.js";

/**
 * @typedef {object} CallOptions
 * @property {"webmcp" | "panel" | "walkthrough"} [via]
 * @property {boolean} [declarative] it came through a form that the browser made into a tool
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Call
 * @property {number} number
 * @property {string} name
 * @property {Value} input
 * @property {string} via
 * @property {boolean} [declarative]
 * @property {string} at
 * @property {"running" | "done" | "refused"} state
 * @property {Value} [output]
 */

const CALLS_KEPT = 50;

export class Tools {
  /** @type {Map<string, Tool>} */
  offered = new Map();
  /** Newest first. @type {Call[]} */
  calls = [];
  #filing;

  /** @param {Filing} filing */
  constructor(filing) {
    this.#filing = filing;
    this.mirror = new Mirror(this, () => filing.refresh());
  }

  /** @param {Message} message the server's changes to the list */
  receive({ reset, set, removed }) {
    const names = () => [...this.offered.keys()].sort().join();
    const before = names();
    if (reset) this.offered.clear();
    for (const name of removed) this.offered.delete(name);
    for (const tool of set) this.offered.set(tool.name, tool);
    if (before && before !== names()) {
      announce(t("page.heard.tools", { count: this.offered.size }), "tools");
    }
    this.mirror.sync();
    this.#filing.refresh();
  }

  close() {
    this.offered.clear();
    this.calls = [];
    this.mirror.sync();
  }

  /**
   * Resolves to what the agent reads, once the browser's tool list shows the call's effect.
   * @param {string} name @param {Value} input @param {CallOptions} [options]
   * @returns {Promise<Value>}
   */
  async call(name, input, { via = "webmcp", declarative, signal } = {}) {
    const number = (this.calls[0]?.number ?? 0) + 1;
    /** @type {Call} */
    const call = {
      number,
      name,
      input,
      via,
      declarative,
      at: new Date().toJSON(),
      state: "running",
    };
    this.calls = [call, ...this.calls.slice(0, CALLS_KEPT - 1)];
    this.#filing.refresh();
    await beforeTool[name]?.(this.#filing, input, signal).catch(() => {});
    const result = await this.#filing.socket.send({ type: "tool", name, input, via }, signal);
    call.output = result.error ? { error: result.error } : result.output;
    call.state = result.error || result.isError ? "refused" : "done";
    announce(t(`page.heard.call.${call.state}`, { name }), "calls");
    this.#filing.refresh();
    await this.mirror.settled;
    return call.output;
  }
}
