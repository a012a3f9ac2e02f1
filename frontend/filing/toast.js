/** A short message at the foot of the window about something that the applicant just did. */

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button, icon, notice } from "../shared/widgets.js";

const SHOWN_MS = 8000;

export const toasts = h("div", { class: "toasts", role: "status" });
let timer = 0;

/** Take a message away once it is no longer true. @param {string} message */
export function retractToast(message) {
  if (toasts.textContent === message) fill(toasts);
}

/** An error stays until it is dismissed. @param {string} message @param {"success" | "error"} [tone] */
export function toast(message, tone = "success") {
  const dismiss = () => fill(toasts);
  const box = notice(tone, h("p", { class: "written" }, message));
  box.append(
    button(icon("close"), dismiss, "button quiet small", { "aria-label": t("common.close") }),
  );
  fill(toasts, box);
  clearTimeout(timer);
  if (tone !== "error") timer = setTimeout(dismiss, SHOWN_MS);
}
