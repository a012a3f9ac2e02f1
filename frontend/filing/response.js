/** The committed answers as a file that other Formspec programs read. */

/** @import { Filing } from "./filing.js" */
import { request } from "../shared/api.js";
import { h } from "../shared/dom.js";

/** @param {Filing} filing */
export async function download(filing) {
  await filing.settle();
  const href = URL.createObjectURL(await (await request(`${filing.url}/response`)).blob());
  h("a", { href, download: `${filing.layout.form.id}-response.json` }).click();
  URL.revokeObjectURL(href);
}
