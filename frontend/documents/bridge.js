// The form's end of the postMessage bridge. Its `getTools` and `executeTool` have the shape of
// `document.modelContext`'s, so that callers need not know which of the two they hold.

import { CHANNEL } from "../vault/protocol.js";

/** @typedef {{name: string, window: Window | null}} ListedTool */

const REPLY_TIMEOUT_MS = 3000;

export class Bridge {
  #frame;
  #origin;
  /** @type {Map<number, (result: any) => void>} */
  #waiting = new Map();
  #lastId = 0;

  /**
   * @param {HTMLIFrameElement} frame
   * @param {string} origin
   * @param {(notice: any) => void} onNotice Gets what the vault says unasked.
   * @param {AbortSignal} signal
   */
  constructor(frame, origin, onNotice, signal) {
    this.#frame = frame;
    this.#origin = origin;
    /** @param {MessageEvent} event */
    const receive = ({ origin: from, source, data }) => {
      if (from !== origin || source !== frame.contentWindow || data?.channel !== CHANNEL) return;
      if (data.type === "reply") this.#waiting.get(data.id)?.(data.result);
      else onNotice(data);
    };
    window.addEventListener("message", receive, { signal });
  }

  /** @returns {Promise<ListedTool[]>} */
  async getTools() {
    /** @type {ListedTool[]} */
    const tools = await this.request("getTools");
    return tools.map((tool) => ({ ...tool, window: this.#frame.contentWindow }));
  }

  /**
   * @param {{name: string}} tool
   * @param {object} input
   * @returns {Promise<string>}
   */
  executeTool({ name }, input) {
    return this.request("executeTool", { name, input });
  }

  /**
   * @param {string} type
   * @param {object} [details]
   * @returns {Promise<any>}
   */
  request(type, details) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, resolve);
      setTimeout(reject, REPLY_TIMEOUT_MS, new Error("The vault did not reply"));
      const message = { channel: CHANNEL, type, id, ...details };
      this.#frame.contentWindow?.postMessage(message, this.#origin);
    }).finally(() => this.#waiting.delete(id));
  }
}
