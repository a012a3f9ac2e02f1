// What the vault and the form agree on. Both pages load this file, each from its own origin.

export const LIST_TOOL = "vault-list-documents";
export const CHECK_TOOL = "vault-check-requirement";

/** Marks the vault's messages among any others that a window gets, and versions them. */
export const CHANNEL = "ombuds-vault/1";

export const STATUSES = /** @type {const} */ (["on_file", "expiring", "expired", "missing"]);

/** @typedef {(typeof STATUSES)[number]} Status */
/** @typedef {{status: Status, expires: string | null}} Standing */

/**
 * Whether a value is a real calendar day, written as 2027-01-31.
 * @param {unknown} value
 * @returns {value is string}
 */
export function isDay(value) {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  return new Date(value).toJSON()?.startsWith(value) ?? false;
}
