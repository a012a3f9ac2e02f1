/** What the applicant has entered and the server has not yet confirmed. It is never thrown away
 * unless they say so or its question is gone. */

/** @import { Failure, Value } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { toast } from "./toast.js";

/**
 * @typedef {object} Draft
 * @property {Value} value
 * @property {Value} expected the saved answer that it is meant to replace
 * @property {(saved: Value) => void} onSaved
 * @property {boolean} [sending]
 * @property {boolean} [due] it should go as soon as the one before it is confirmed
 * @property {Failure} [error] a refusal that waits for the applicant
 */

/** @extends {Map<string, Draft>} */
export class Drafts extends Map {
  #filing;

  /** @param {Filing} filing */
  constructor(filing) {
    super();
    this.#filing = filing;
    filing.socket.addEventListener("change", () => this.#retryUnblocked());
  }

  /** @param {string} path @param {Draft} entered */
  edit(path, entered) {
    const draft = this.get(path);
    if (draft) Object.assign(draft, { value: entered.value, due: false });
    else this.set(path, entered);
    this.#filing.refresh();
  }

  /** One command a question is in flight, since the next must name the answer that it replaces.
   * @param {string} path @param {string[]} [accept] suggestions to accept along with it */
  async save(path, accept) {
    const draft = this.get(path);
    if (!draft) return;
    draft.due = draft.sending;
    if (draft.sending) return;
    const { value, expected } = draft;
    draft.sending = true;
    const result = await this.#filing.send({ type: "answer", path, value, expected, accept });
    draft.sending = false;
    draft.error = result.error;
    if (this.#filing.socket.ended) return;
    if (!result.error) {
      draft.expected = result.value ?? null;
      draft.onSaved(draft.expected);
      if (draft.value === value) this.delete(path);
      else if (draft.due) await this.save(path);
    } else if (!this.#filing.view.fields[path]) {
      this.delete(path);
      toast(result.error.message, "error");
    }
    this.#filing.refresh();
  }

  saveAll() {
    for (const [path, draft] of this) if (!draft.error) this.save(path);
  }

  /** Save over an answer that was changed somewhere else. @param {string} path */
  insist(path) {
    const draft = this.get(path);
    if (draft) draft.expected = draft.error?.current ?? null;
    return this.save(path);
  }

  /** @param {string} path */
  discard(path) {
    this.delete(path);
    this.#filing.refresh();
  }

  /** A refused answer gets another try once what held it up has been decided or has gone. */
  #retryUnblocked() {
    const { view } = this.#filing;
    for (const [path, { error, sending }] of this) {
      if (!error || sending) continue;
      const awaited = error.code === "DEPENDS_ON" ? error.proposals : [];
      const waits = (/** @type {string} */ id) => view.queue.some((other) => other.id === id);
      if (!view.fields[path] || !awaited.every(waits)) this.save(path);
    }
  }
}
