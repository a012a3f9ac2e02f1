/** Waiting, for scripts that can be stopped. */

const POLL_MS = 40;

/** @param {number} milliseconds @param {AbortSignal} [signal] */
export async function pause(milliseconds, signal) {
  await new Promise((go) => setTimeout(go, milliseconds));
  signal?.throwIfAborted();
}

/**
 * Resolves to the first thing that `look` finds.
 * @template Found
 * @param {() => Found | Promise<Found>} look @param {AbortSignal} [signal]
 * @returns {Promise<NonNullable<Found>>}
 */
export async function until(look, signal) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await pause(POLL_MS, signal);
  }
}
