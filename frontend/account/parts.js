/** Pieces that the screens for getting in and sharing have in common. */

/** @import { Child } from "../shared/dom.js" */
import { ApiError, explain } from "../shared/api.js";
import { fill, h, loadStyles } from "../shared/dom.js";
import { loadMessages, t } from "../shared/messages.js";
import { button, labelled, notice, textInput } from "../shared/widgets.js";

export function loadParts() {
  return Promise.all([loadMessages("account"), loadStyles("/static/account/account.css")]);
}

/** Says how an action went, beside the button that started it. */
export class Outcome {
  element = h("div", { class: "outcome", role: "status" });

  /** `action` may resolve to words that report its success. @param {() => Promise<unknown>} action */
  async of(action) {
    fill(this.element);
    try {
      const words = await action();
      if (typeof words === "string") this.#show("success", words);
    } catch (error) {
      this.#show("error", explain(error));
    }
  }

  /** @param {Child} label @param {() => Promise<unknown>} action @param {string} [look] @param {string} [id] */
  button(label, action, look, id) {
    return button(label, () => this.of(action), look, { id });
  }

  /** A form that runs `action` once at a time. @param {() => Promise<unknown>} action
   * @param {Child} fields @param {string} label @param {string} [look] */
  form(action, fields, label, look = "button primary") {
    const submit = this.button(label, action, look);
    submit.type = "submit";
    const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
    return h(
      "form",
      { class: "stack", novalidate: true, onsubmit },
      fields,
      this.element,
      actions(submit),
    );
  }

  /** @param {"success" | "error"} tone @param {string} words */
  #show(tone, words) {
    fill(this.element, notice(tone, h("p", null, words)));
    this.element.scrollIntoView({ block: "nearest" });
  }
}

/** A refusal that the page makes itself. @param {string} key */
export function refusal(key) {
  return new ApiError(0, { code: key, message: t(key) });
}

/** Whether trying again could help. @param {unknown} error */
export function mayPass(error) {
  return error instanceof ApiError && Boolean(error.failure.retryable);
}

/** @param {string} key @param {Record<string, string | number>} [values] @param {string} [look] */
export function paragraph(key, values, look) {
  return h("p", { class: look }, t(key, values));
}

/** @param {Child[]} children */
export function actions(...children) {
  return h("div", { class: "cluster" }, children);
}

/** @param {string} title @param {Child[]} children */
export function part(title, ...children) {
  return h("section", { class: "stack part" }, h("h3", null, title), children);
}

/** @param {Child[]} rows @param {string} [none] the message to show in place of an empty list */
export function list(rows, none) {
  if (!rows.length) return none && paragraph(none, {}, "muted");
  return h("ul", { class: "plain entries" }, rows);
}

/** @param {Child} name @param {Child[]} details @param {Child} [action] */
export function entry(name, details, action) {
  const lines = details.map((line) => line && h("p", { class: "muted small" }, line));
  return h("li", null, h("div", null, h("p", { class: "entry-name" }, name), lines), action);
}

/** A button's words, with what it acts on added for screen readers.
 * @param {string} key @param {string} name */
export function naming(key, name) {
  return [t(key), h("span", { class: "visually-hidden" }, `: ${name}`)];
}

/** A code whose lines break only between its groups. @param {string} code */
export function shownCode(code) {
  const groups = code.split(/(?<=-)/).map((group) => h("span", null, group));
  return h("p", { class: "shown-code", translate: "no" }, groups);
}

/** @param {number} number */
export function checkNumber(number) {
  return h("p", { class: "shown-code check-number" }, number);
}

/** @param {Outcome} outcome @param {() => string} text @param {string} [look] */
export function copyButton(outcome, text, look) {
  const copy = async () => {
    await navigator.clipboard.writeText(text()).catch(() => {
      throw refusal("account.copy.failed");
    });
    return t("account.copy.done");
  };
  return outcome.button(t("account.copy"), copy, look);
}

/** @param {string} label @param {string} [hint] */
export function codeField(label, hint) {
  const input = textInput({
    class: "input code-input",
    autocapitalize: "characters",
    maxlength: 300,
  });
  const read = () => {
    if (input.value.trim()) return input.value;
    input.focus();
    throw refusal("account.code.needed");
  };
  return { element: labelled(label, input, hint), read };
}

/** @param {string} label @param {string} [hint] @param {import("../shared/dom.js").Attributes} [attributes] */
export function option(label, hint, attributes) {
  const input = h("input", { type: "checkbox", ...attributes });
  const words = h("span", null, label, hint && h("span", { class: "option-hint" }, hint));
  return { input, element: h("label", { class: "option" }, input, words) };
}

/** Show the next step in a dialog, and bring the reader back to its top.
 * @param {HTMLElement} stage @param {Child[]} children */
export function advance(stage, ...children) {
  fill(stage, children);
  stage.closest("dialog")?.querySelector("h2")?.focus();
}

/** @param {HTMLDialogElement} dialog @returns {Promise<unknown>} */
export function closing(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/** Ask about once a second until there is an answer, through any break in the connection.
 * @template T @param {() => Promise<T | null>} ask @param {() => boolean} wanted
 * @returns {Promise<T | null>} null once it is no longer wanted */
export async function poll(ask, wanted) {
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (!wanted()) return null;
    const answer = await ask().catch((error) => {
      if (mayPass(error)) return null;
      throw error;
    });
    if (answer) return answer;
  }
}
