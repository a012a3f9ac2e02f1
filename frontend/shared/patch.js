/** @import { Value } from "./types.js" */

/**
 * Apply RFC 6902 add, remove and replace operations in place.
 * @param {Value} target @param {{op: string, path: string, value?: Value}[]} operations
 */
export function applyPatch(target, operations) {
  for (const { op, path, value } of operations) {
    const steps = path
      .split("/")
      .slice(1)
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = /** @type {string} */ (steps.pop());
    const parent = steps.reduce((part, step) => part[step], target);
    if (Array.isArray(parent)) {
      const index = last === "-" ? parent.length : Number(last);
      parent.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
}
