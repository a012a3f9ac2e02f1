// Which files the vault takes.

export const MAX_MEGABYTES = 20;

/** A file is known by its first bytes, so a web page renamed to .pdf is never shown as one. */
const SIGNATURES = {
  "application/pdf": /^.{0,1024}%PDF-/s,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/png": /^\x89PNG\r\n/,
  "image/webp": /^RIFF.{4}WEBP/s,
  "image/heic": /^.{4}ftyp(hei[cx]|mif1)/s,
};

export const ACCEPTED_TYPES = Object.keys(SIGNATURES);

/** Something that the person can put right. Its message is a key of the catalogue. */
export class Refusal extends Error {}

/** @typedef {{name: string, type: string, bytes: ArrayBuffer}} Scan */

/**
 * @param {File} file
 * @returns {Promise<Scan>}
 */
export async function readScan(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal("too_large");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("unreadable");
  });
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 1100)));
  const [type] =
    Object.entries(SIGNATURES).findLast(([, signature]) => signature.test(start)) ?? [];
  if (!type) throw new Refusal("wrong_type");
  return { name: file.name, type, bytes };
}
