/** A view that the server keeps up to date, over a socket that mends itself. */

/** @import { Message, Result, Value } from "./types.js" */
import { language, t } from "./messages.js";
import { applyPatch } from "./patch.js";

/** @typedef {"connecting" | "live" | "offline" | "signed_out" | "erased" | "damaged" | "closed"} LiveState */

/** @type {Record<number, LiveState>} */
const ENDINGS = { 4401: "signed_out", 4410: "erased", 4422: "damaged" };
const RESEND_CODES = ["UNAVAILABLE", "TOO_FAST"];
// The server drops a socket that sends far more, so such a command would be resent for ever.
const MOST_BYTES = 256_000;
const RESEND_MS = 1500;
const HEARTBEAT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** `crypto.randomUUID` is missing on plain-http addresses. */
function commandId() {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((id, n) => id + n.toString(36), "");
}

/** A refusal made in the page. @param {"cancelled" | "too_large"} why */
function refusal(why) {
  return { error: { code: why.toUpperCase(), message: t(`common.${why}`) } };
}

/** Half a surrogate pair would make the whole message unreadable. @param {Value} message */
function encode(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
}

/**
 * Events: "change" when the view, the state or the unconfirmed commands change, and "message"
 * (a CustomEvent) for each message that is not a view, a patch or a result.
 * @template [Shown=import("./types.js").View]
 */
export class LiveSocket extends EventTarget {
  /** @type {LiveState} */
  state = "connecting";
  /** @type {Shown | null} */
  view = null;
  /** @type {Map<string, {command: Message, resolve: (result: Result) => void}>} */
  unconfirmed = new Map();
  /** How many commands were still unconfirmed when the socket ended for good. */
  abandoned = 0;

  #url;
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #heartbeat = 0;
  #heard = true;
  #listening = new AbortController();

  /** @param {string} path */
  constructor(path) {
    super();
    this.#url = new URL(path, location.origin.replace("http", "ws"));
    this.#url.searchParams.set("lang", language);
    const { signal } = this.#listening;
    addEventListener("online", () => this.#socket || this.#connect(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    this.#connect();
  }

  get ended() {
    return this.#listening.signal.aborted;
  }

  /**
   * Resolves to the result, or to `{error}`; never rejects. Until then the command is sent again
   * under the same id after every reconnection. Aborting `signal` asks the server to cancel it.
   * @param {Message} command @param {AbortSignal} [signal]
   * @returns {Promise<Result>}
   */
  send(command, signal) {
    if (this.ended) return Promise.resolve(this.#ending());
    if (signal?.aborted) return Promise.resolve(refusal("cancelled"));
    if (new Blob([encode(command)]).size > MOST_BYTES) return Promise.resolve(refusal("too_large"));
    const id = commandId();
    return new Promise((resolve) => {
      this.unconfirmed.set(id, { command: { ...command, id }, resolve });
      this.#transmit(id);
      signal?.addEventListener("abort", () => this.#cancel(id));
      this.#changed();
    });
  }

  /** @param {LiveState} [state] */
  close(state = "closed") {
    if (this.ended) return;
    this.#listening.abort();
    this.#release();
    this.state = state;
    this.abandoned = this.unconfirmed.size;
    for (const { resolve } of this.unconfirmed.values()) resolve(this.#ending());
    this.unconfirmed.clear();
    this.#changed();
  }

  #connect() {
    this.#release();
    const socket = new WebSocket(this.#url);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => (ENDINGS[code] ? this.close(ENDINGS[code]) : this.#drop());
    this.#socket = socket;
    this.#heard = true;
    // A connection can die without closing, as when a laptop sleeps or a phone changes network.
    this.#heartbeat = setInterval(() => {
      if (!this.#heard) return this.#drop();
      this.#heard = false;
      this.#write({ type: "ping", id: commandId() });
    }, HEARTBEAT_MS);
  }

  #release() {
    clearTimeout(this.#retry);
    clearInterval(this.#heartbeat);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #drop() {
    this.#release();
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.state = "offline";
    this.#changed();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard = true;
    if (message.type === "view") {
      const returning = this.state !== "live";
      this.view = message.view;
      this.state = "live";
      this.#retryMs = FIRST_RETRY_MS;
      if (returning) for (const id of this.unconfirmed.keys()) this.#transmit(id);
    } else if (message.type === "patch") {
      applyPatch(this.view, message.ops);
    } else if (message.type === "result") {
      if (!this.unconfirmed.has(message.id)) return;
      if (RESEND_CODES.includes(message.error?.code)) {
        setTimeout(() => this.#transmit(message.id), RESEND_MS);
      } else this.#settle(message.id, message);
    } else {
      this.dispatchEvent(new CustomEvent("message", { detail: message }));
      return;
    }
    this.#changed();
  }

  /** @param {string} id @param {Result} result */
  #settle(id, result) {
    this.unconfirmed.get(id)?.resolve(result);
    this.unconfirmed.delete(id);
  }

  /** @param {string} id */
  #cancel(id) {
    if (!this.unconfirmed.has(id)) return;
    this.#write({ type: "cancel", id: commandId(), call: id });
    this.#settle(id, refusal("cancelled"));
    this.#changed();
  }

  /** @param {string} id */
  #transmit(id) {
    const waiting = this.unconfirmed.get(id);
    if (waiting) this.#write(waiting.command);
  }

  /** @param {Value} message */
  #write(message) {
    if (this.state === "live") this.#socket?.send(encode(message));
  }

  #ending() {
    return { error: { code: this.state.toUpperCase(), message: t(`common.ended.${this.state}`) } };
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
