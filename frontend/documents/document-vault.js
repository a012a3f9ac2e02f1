import { VaultClient } from "./client.js";

/**
 * `<document-vault origin applicant lang label>` embeds the vault and fires "change" when its
 * documents or its transport change.
 */
export class DocumentVault extends HTMLElement {
  static observedAttributes = ["origin", "applicant", "lang"];
  /** @type {VaultClient | null} */
  #client = null;
  #embedding = new AbortController();

  get transport() {
    return this.#client?.transport ?? "connecting";
  }

  get settled() {
    return this.#client?.settled;
  }

  /** @type {VaultClient["check"]} */
  async check(lines, today) {
    return this.#client?.check(lines, today) ?? null;
  }

  /** @type {VaultClient["clear"]} */
  async clear() {
    return this.#client?.clear() ?? false;
  }

  connectedCallback() {
    this.disconnectedCallback();
    const origin = this.getAttribute("origin");
    const applicant = this.getAttribute("applicant");
    if (!origin || applicant === null) return;
    const frame = document.createElement("iframe");
    frame.allow = "tools";
    frame.title = this.getAttribute("label") ?? "";
    // The form's address holds a filing's id, which the vault's server has no need to see.
    frame.referrerPolicy = "no-referrer";
    const asked = new URLSearchParams({ form: location.origin, applicant, lang: this.lang });
    frame.src = `${origin}/#${asked}`;
    this.#embedding = new AbortController();
    const { signal } = this.#embedding;
    this.#client = new VaultClient(frame, origin, signal);
    this.#client.addEventListener("change", () => this.dispatchEvent(new Event("change")), {
      signal,
    });
    this.append(frame);
  }

  disconnectedCallback() {
    this.#embedding.abort();
    this.#client = null;
    this.replaceChildren();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.connectedCallback();
  }
}

customElements.define("document-vault", DocumentVault);
