/** Keeping `document.modelContext` in step with the tools on offer, as far as the browser lets us. */

/** @import { Tool, Value } from "../../shared/types.js" */
/** @import { Tools } from "./tools.js" */

const SYNTHESIS_MS = 1500;

export class Mirror {
  /** Any of its methods may be missing. @type {Value} */
  context = /** @type {Value} */ (document).modelContext;
  /** Why the browser turned each tool down. @type {Map<string, string>} */
  refused = new Map();
  /** The tools that the browser made from a form. @type {Set<string>} */
  synthesised = new Set();
  /** Resolves when every change so far has reached the browser. @type {Promise<unknown>} */
  settled = Promise.resolve();

  /** @type {Map<string, {signature: string, control: AbortController}>} */
  #registered = new Map();
  /** @type {Map<string, HTMLFormElement>} */
  #forms = new Map();
  /** @type {string[]} */
  #running = [];
  #tools;
  #changed;

  /** @param {Tools} tools @param {() => void} changed */
  constructor(tools, changed) {
    this.#tools = tools;
    this.#changed = changed;
  }

  /** @returns {"insecure" | "absent" | "refused" | "partial" | "native"} */
  get state() {
    if (!this.context?.registerTool) return isSecureContext ? "absent" : "insecure";
    if (this.refused.size) return "refused";
    return this.context.getTools && this.context.executeTool ? "native" : "partial";
  }

  /** Let the browser make the named tool from this form, if it can.
   * @param {string} name @param {HTMLFormElement} form */
  declare(name, form) {
    this.#forms.set(name, form);
  }

  /** Touches only the tools that changed. */
  sync() {
    if (!this.context?.registerTool) return;
    const work = [];
    const { offered } = this.#tools;
    // Other implementations lose the result of a tool that is replaced while it runs.
    const fragile = this.context.executeTool?.length !== 1;
    for (const name of new Set([...this.#registered.keys(), ...offered.keys()])) {
      const tool = offered.get(name);
      const signature = JSON.stringify(tool);
      if (this.#registered.get(name)?.signature === signature) continue;
      if (fragile && this.#running.includes(name)) continue;
      this.#unregister(name);
      if (!tool) continue;
      const control = new AbortController();
      this.#registered.set(name, { signature, control });
      work.push(this.#register(tool, control.signal));
    }
    this.settled = Promise.all([this.settled, ...work]).then(this.#changed);
  }

  /** @param {string} name */
  #unregister(name) {
    const registration = this.#registered.get(name);
    if (!registration) return;
    try {
      if (!this.refused.has(name)) this.context.unregisterTool?.(name);
    } catch {
      // The signal below is the standard way.
    }
    registration.control.abort();
    for (const kept of [this.#registered, this.refused, this.synthesised]) kept.delete(name);
  }

  /** @param {Tool} tool @param {AbortSignal} signal */
  async #register(tool, signal) {
    const { name } = tool;
    /** @param {Value} input @param {{signal?: AbortSignal}} [options] */
    const execute = async (input, options) => {
      this.#running.push(name);
      const output = await this.#tools.call(name, input ?? {}, { signal: options?.signal });
      this.#running.splice(this.#running.indexOf(name), 1);
      setTimeout(() => this.sync());
      return output;
    };
    try {
      const form = this.#forms.get(name);
      if (form && this.context.getTools && (await this.#synthesise(tool, form, signal))) return;
      if (!signal.aborted) await this.context.registerTool({ ...tool, execute }, { signal });
    } catch (error) {
      if (!signal.aborted) this.refused.set(name, String(error));
    }
  }

  /** Nothing marks a tool as synthesised but its name turning up without our registering it.
   * @param {Tool} tool @param {HTMLFormElement} form @param {AbortSignal} signal */
  async #synthesise({ name, description }, form, signal) {
    const withdraw = () => form.removeAttribute("toolname");
    form.setAttribute("tooldescription", description);
    form.setAttribute("toolname", name);
    signal.addEventListener("abort", withdraw);
    const deadline = performance.now() + SYNTHESIS_MS;
    while (!signal.aborted && performance.now() < deadline) {
      /** @type {Tool[]} */
      const listed = await this.context.getTools().catch(() => []);
      if (listed.some((tool) => tool.name === name)) return this.synthesised.add(name);
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    withdraw();
    return false;
  }
}
