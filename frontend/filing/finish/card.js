/** @import { Child } from "../../shared/dom.js" */
/** @import { View } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { h, redraw } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { outsideLink } from "../../shared/widgets.js";

/** A message that speaks of filing and signing has a twin for forms that have no official paper.
 * @param {Filing} filing @param {string} key */
export function worded({ view }, key) {
  return view.finish.official === "none" ? `${key}.plain` : key;
}

/** A titled card of the last step. @param {string} name @param {Child[]} body */
export function card(name, ...body) {
  return titledCard(name, `finish.${name}.title`, body);
}

/** @param {string} name @param {string} titleKey @param {Child} body */
function titledCard(name, titleKey, body) {
  const title = h("h2", { id: `${name}-title` }, t(titleKey));
  const attributes = { class: "card stack", id: name, "aria-labelledby": title.id, tabindex: -1 };
  return h("section", attributes, title, body);
}

/**
 * A card that is drawn again when what `read` gives changes, and hidden while it gives nothing.
 * @template Data
 * @param {Filing} filing @param {string} name
 * @param {(view: View) => Data | null | false} read @param {(data: Data) => Child} draw
 */
export function liveCard(filing, name, read, draw, titleKey = `finish.${name}.title`) {
  const body = h("div", { class: "stack" });
  const element = titledCard(name, titleKey, body);
  filing.watch((view) => {
    const data = read(view);
    element.hidden = !data;
    redraw(body, data, () => data && draw(data));
  });
  return element;
}

/** The form's own words, in which a closing web address becomes a link. One that came out of an
 * answer stays text. @param {View} view @param {string} words */
export function linked({ pending }, words) {
  const [, before, url, site] = /^(.*\s)(https:\/\/(?:www\.)?([^\s/]+)\S*)$/s.exec(words) ?? [];
  if (!url || JSON.stringify(pending).includes(site)) return words;
  return [before, outsideLink(url, site)];
}
