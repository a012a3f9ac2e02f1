// One document in the list, with its preview.

import { find, translate } from "./dom.js";
import { standingOf } from "./matching.js";
import { kindLabel, localToday, say, spellDay } from "./settings.js";

/** @typedef {import("./shelf.js").Stored} Stored */

/**
 * @param {Stored} stored
 * @param {{file(): Promise<Blob | void>, change(): void, remove(): void}} actions
 * @returns {{element: HTMLElement, closePreview(): void}}
 */
export function documentCard(stored, actions) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("document"));
  const card = find("li", document.importNode(template.content, true));
  translate(card);
  const { status } = standingOf(stored, localToday());
  const title = Object.assign(find("h2", card), { id: `title-${stored.id}` });
  title.textContent = kindLabel(stored.kind);
  find(".status", card).textContent = say(`status.${status}`);
  find(".status", card).dataset.status = status;
  find(".name", card).textContent = stored.name;
  const lifetime = say(stored.kept ? "kept" : "not_kept");
  find(".facts", card).textContent = `${expiry(stored.expires, status)} ${lifetime}`;

  const button = (/** @type {string} */ name) => find(`[name=${name}]`, card);
  for (const each of card.querySelectorAll("button")) {
    each.setAttribute("aria-describedby", title.id);
  }
  const askToRemove = (/** @type {boolean} */ asking) => {
    find(".actions", card).hidden = asking;
    find(".confirm", card).hidden = !asking;
    button(asking ? "spare" : "remove").focus();
  };

  let address = "";
  const closePreview = () => {
    URL.revokeObjectURL(address);
    address = "";
    find(".preview", card).replaceChildren();
    button("preview").ariaExpanded = "false";
  };
  button("preview").onclick = async () => {
    const file = address ? null : await actions.file();
    closePreview();
    if (!file) return;
    address = URL.createObjectURL(file);
    find(".preview", card).append(...preview(stored, address));
    button("preview").ariaExpanded = "true";
  };
  button("change").onclick = actions.change;
  button("remove").onclick = () => askToRemove(true);
  button("spare").onclick = () => askToRemove(false);
  button("confirm").onclick = actions.remove;
  return { element: card, closePreview };
}

/**
 * @param {string | null} expires
 * @param {string} status
 */
function expiry(expires, status) {
  if (!expires) return say("no_expiry");
  return say(status === "expired" ? "expired_on" : "expires_on", { date: spellDay(expires) });
}

/**
 * @param {Stored} stored
 * @param {string} src
 */
function preview({ kind, name, type }, src) {
  /** @param {string} tag @param {object} properties */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const title = say("preview_of", { kind: kindLabel(kind) });
  const copy = make("a", { href: src, download: name, textContent: say("save_copy") });
  const cannot = make("p", { className: "quiet", textContent: say("no_preview") });
  if (type === "application/pdf") {
    return [navigator.pdfViewerEnabled ? make("iframe", { src, title }) : cannot, copy];
  }
  const image = make("img", { src, alt: title, onerror: () => image.replaceWith(cannot) });
  return [image, copy];
}
