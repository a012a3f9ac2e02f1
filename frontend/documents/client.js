// The form's client for the vault: one shape over native cross-origin tools and the bridge.

import { CHECK_TOOL, isDay, LIST_TOOL, STATUSES } from "../vault/protocol.js";
import { Bridge } from "./bridge.js";

/** @typedef {import("../vault/protocol.js").Standing} Standing */
/** @typedef {"connecting" | "native" | "bridge" | "unreachable"} Transport */
/** @typedef {{id: string, kind?: string, otherKinds?: string[], label: string, expiredServes?: boolean}} Line */

const LOAD_TIMEOUT_MS = 20_000;
const CONNECT_TIMEOUT_MS = 5000;
const CALL_TIMEOUT_MS = 3000;

/** Fires "change" when the documents or the transport change. */
export class VaultClient extends EventTarget {
  /** @type {Transport} */
  transport = "connecting";
  #frame;
  #origin;
  #bridge;
  /** @type {((name: string, input: object) => Promise<any>) | null} */
  #call = null;
  #settled = Promise.withResolvers();

  /**
   * @param {HTMLIFrameElement} frame
   * @param {string} origin
   * @param {AbortSignal} signal
   */
  constructor(frame, origin, signal) {
    super();
    this.#frame = frame;
    this.#origin = origin;
    /** @param {any} notice */
    const onNotice = ({ type, height }) => {
      if (type === "ready") this.#connect();
      if (type === "failed") this.#become("unreachable");
      if (type === "change") this.dispatchEvent(new Event("change"));
      if (type === "resize" && height > 0) frame.height = String(height);
    };
    this.#bridge = new Bridge(frame, origin, onNotice, signal);
    // A vault that is only slow still connects afterwards.
    const giveUp = () => this.#call || this.#become("unreachable");
    setTimeout(giveUp, LOAD_TIMEOUT_MS);
    // The browser's error page loads too, and then says nothing.
    frame.addEventListener("load", () => setTimeout(giveUp, CONNECT_TIMEOUT_MS), { signal });
  }

  /** Resolves once the transport is known. */
  get settled() {
    return this.#settled.promise;
  }

  /**
   * Resolves checklist lines in the vault. Null means "not checked": it is unreachable or empty.
   * @param {Line[]} lines
   * @param {string} [today] The filing's own date; otherwise this device's.
   * @returns {Promise<Record<string, Standing> | null>}
   */
  async check(lines, today) {
    await this.#settled.promise;
    const call = this.#call;
    try {
      if (!call || (await call(LIST_TOOL, { today })).documents.length === 0) return null;
      const results = await Promise.all(
        lines.map(({ kind, otherKinds, label, expiredServes }) =>
          call(CHECK_TOOL, { kind, otherKinds, requirement: label, expiredServes, today }),
        ),
      );
      // Only a known status and a date go further, whatever the other origin sends.
      return Object.fromEntries(
        results.flatMap(({ status, expires }, index) =>
          STATUSES.includes(status)
            ? [[lines[index].id, { status, expires: isDay(expires) ? expires : null }]]
            : [],
        ),
      );
    } catch {
      return null;
    }
  }

  /**
   * Removes every document that was not kept, and resolves to whether the vault confirmed it.
   * This always crosses by message: as a tool, it would be open to an agent.
   */
  async clear() {
    await this.#settled.promise;
    if (!this.#call) return false;
    return this.#bridge.request("clear").then(
      () => true,
      () => false,
    );
  }

  async #connect() {
    const contexts = { native: /** @type {any} */ (document).modelContext, bridge: this.#bridge };
    for (const transport of /** @type {const} */ (["native", "bridge"])) {
      const call = await callerFor(contexts[transport], this.#frame, this.#origin).catch(
        () => null,
      );
      if (call) {
        this.#call = call;
        return this.#become(transport);
      }
    }
  }

  /** @param {Transport} transport */
  #become(transport) {
    this.transport = transport;
    this.#settled.resolve(null);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Rejects unless the vault's tools can really be found and run through `context`: some browsers
 * offer only part of the API, or only within one origin.
 * @param {any} context
 * @param {HTMLIFrameElement} frame
 * @param {string} origin
 */
async function callerFor(context, frame, origin) {
  /** @type {import("./bridge.js").ListedTool[]} */
  const listed = await context.getTools({ fromOrigins: [origin] });
  // The list also has this page's own tools, and those of any other frame of the vault.
  const tools = listed.filter((tool) => tool.window === frame.contentWindow);
  /** @param {string} name @param {object} input */
  const call = async (name, input) => {
    const tool = tools.find((each) => each.name === name);
    const signal = AbortSignal.timeout(CALL_TIMEOUT_MS);
    const result = JSON.parse(await context.executeTool(tool, input, { signal }));
    if (result.error) throw new Error(result.error.message);
    return result;
  };
  await call(LIST_TOOL, {});
  return call;
}
