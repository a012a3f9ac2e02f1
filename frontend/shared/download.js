import { request } from "./api.js";
import { h } from "./dom.js";

const LINK_LIFE_MS = 60_000;

/** Save what the server sends as a file. A refusal is thrown, where a link would show it as a page.
 * @param {string} address */
export async function download(address) {
  const response = await request(address);
  const [, name] = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
