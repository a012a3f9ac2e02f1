// The vault's side of the origin boundary. Everything that leaves the vault goes through here.

import { CHANNEL } from "./protocol.js";
import { formOrigin } from "./settings.js";

/** @typedef {import("./tools.js").Tool} Tool */

/** @param {Record<string, unknown>} message */
export function tellForm(message) {
  if (formOrigin) window.parent.postMessage({ channel: CHANNEL, ...message }, formOrigin);
}

/**
 * Offers the tools natively where the browser can, and over the bridge always.
 * @param {Tool[]} tools
 * @param {() => Promise<void>} clear For the form's page, never an agent.
 */
export async function openDoor(tools, clear) {
  /** @type {Map<unknown, (request: any) => unknown>} */
  const handlers = new Map(
    Object.entries({
      clear,
      getTools: () => tools.map(({ execute, ...rest }) => ({ ...rest, origin: location.origin })),
      executeTool: async (/** @type {any} */ { name, input }) =>
        JSON.stringify(await tools.find((tool) => tool.name === name)?.execute(input)),
    }),
  );
  window.addEventListener("message", async ({ origin, source, data }) => {
    // Anyone else gets no reply at all, not even an error to show that a vault is here.
    if (origin !== formOrigin || source !== window.parent || data?.channel !== CHANNEL) return;
    const handler = handlers.get(data.type);
    if (handler) tellForm({ type: "reply", id: data.id, result: await handler(data) });
  });

  const context = /** @type {any} */ (document).modelContext;
  // Registration is refused where the frame lacks allow="tools"; the bridge then serves alone.
  await Promise.allSettled(
    tools.map(async (tool) => context?.registerTool(tool, { exposedTo: [formOrigin] })),
  );
  tellForm({ type: "ready" });
}
