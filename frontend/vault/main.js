import { translate } from "./dom.js";
import { openDoor, tellForm } from "./door.js";
import { applicant, formOrigin, say } from "./settings.js";
import { Shelf } from "./shelf.js";
import { vaultTools } from "./tools.js";
import { Tray } from "./tray.js";
import { VaultView } from "./view.js";

/** @param {string} form */
async function start(form) {
  const shelf = await Shelf.open(form, applicant).catch(() => new Tray());
  const otherTabs = new BroadcastChannel("changes");
  const refresh = async () => {
    await view.refresh();
    tellHeight();
    tellForm({ type: "change" });
  };
  const changed = () => {
    otherTabs.postMessage(null);
    return refresh();
  };
  const view = new VaultView(shelf, changed);
  otherTabs.onmessage = refresh;
  await view.refresh();
  tellHeight();
  const tools = vaultTools(() => shelf.list());
  await openDoor(tools, async () => {
    await shelf.clearUnkept();
    view.closeEditor();
    await changed();
  });
}

function tellHeight() {
  tellForm({ type: "resize", height: Math.ceil(document.body.getBoundingClientRect().height) });
}

// An observer alone would not do: it sleeps while the frame is off screen, and the page would then
// jump as the frame scrolled into view.
new ResizeObserver(tellHeight).observe(document.body);

translate(document);
if (formOrigin) await start(formOrigin).catch(() => tellForm({ type: "failed" }));
else document.body.replaceChildren(say("problem.alone"));
