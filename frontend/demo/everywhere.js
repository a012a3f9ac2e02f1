/** What `ombuds demo` adds to every page. It runs before the page's own script. */

import { mounted } from "../filing/extensions.js";
import { loadStyles } from "../shared/dom.js";

const filingId = /^\/f\/(\w+)/.exec(location.pathname)?.[1];

if (frameElement) joinStage(frameElement);
else import("./bar.js").then(({ addBar }) => addBar());

document.addEventListener("visibilitychange", () => {
  if (filingId && !document.hidden)
    fetch(`/api/demo/filings/${filingId}/resume`, { method: "POST" }).catch(() => {});
});

/** Hands the open filing to the demo page around this one. @param {Element} frame */
function joinStage(frame) {
  document.documentElement.dataset.onlyLanguage = "en";
  const styled = loadStyles("/static/demo/framed.css");
  mounted.push({
    slot: "aside",
    create: async (filing) => {
      await styled;
      if (frame.hasAttribute("data-redesign"))
        await (await import("./redesign.js")).redesign(filing);
      frame.dispatchEvent(new CustomEvent("filing", { detail: filing }));
    },
  });
}
