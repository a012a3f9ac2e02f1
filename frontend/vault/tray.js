// Where documents lie when the browser denies storage to frames: in memory, until the page closes.

import { Refusal } from "./files.js";

/** @typedef {import("./shelf.js").Stored} Stored */

export class Tray {
  canKeep = false;
  /** @type {Map<string, {stored: Stored, bytes: ArrayBuffer}>} */
  #held = new Map();

  async list() {
    return [...this.#held.values()].map(({ stored }) => stored);
  }

  /** @param {Stored} stored */
  async file({ id, type }) {
    return new Blob([this.#bytesOf(id)], { type });
  }

  /**
   * @param {Stored} stored
   * @param {ArrayBuffer} [bytes] left out to keep the file that is there
   */
  async save(stored, bytes = this.#bytesOf(stored.id)) {
    this.#held.set(stored.id, { stored, bytes });
  }

  /** @param {string[]} ids */
  async remove(ids) {
    for (const id of ids) this.#held.delete(id);
  }

  async clearUnkept() {
    this.#held.clear();
  }

  /** @param {string} id */
  #bytesOf(id) {
    const held = this.#held.get(id);
    if (!held) throw new Refusal("gone");
    return held.bytes;
  }
}
