// The list of documents, and the form that adds or changes one.

import { documentCard } from "./card.js";
import { find } from "./dom.js";
import { ACCEPTED_TYPES, MAX_MEGABYTES, Refusal, readScan } from "./files.js";
import { byKindThenLife } from "./matching.js";
import { kindLabel, kinds, say, spellDay } from "./settings.js";

/** @typedef {import("./shelf.js").Stored} Stored */

export class VaultView {
  #shelf;
  #changed;
  /** @type {ReturnType<typeof documentCard>[]} */
  #cards = [];
  /** @type {Stored | null} */
  #editing = null;
  #saving = false;

  /**
   * @param {import("./shelf.js").Shelf | import("./tray.js").Tray} shelf
   * @param {() => Promise<void>} changed
   */
  constructor(shelf, changed) {
    this.#shelf = shelf;
    this.#changed = changed;
    find(".tick").hidden = find("#keep-hint").hidden = !shelf.canKeep;
    find("#fleeting").hidden = shelf.canKeep;
    find("#file").accept = ACCEPTED_TYPES.join();
    const options = kinds.map(({ id }) => new Option(kindLabel(id), id));
    find("#kind").append(new Option(say("kind_choose"), ""), ...options);
    // The browser, not the page's language, decides whether the day or the month comes first.
    find("#expires").oninput = () => {
      const { value, validity } = find("#expires");
      find("#expires-words").value = value && validity.valid ? spellDay(value) : "";
    };
    find("#add").onclick = () => this.#openEditor(null);
    find("#cancel").onclick = () => {
      this.closeEditor();
      find("#add").focus();
    };
    find("#editor").onsubmit = async (event) => {
      event.preventDefault();
      if (this.#saving) return;
      this.#saving = true;
      await this.#attempt(() => this.#save());
      this.#saving = false;
    };
  }

  async refresh() {
    const documents = (await this.#shelf.list()).sort(byKindThenLife);
    for (const card of this.#cards) card.closePreview();
    this.#cards = documents.map((stored) =>
      documentCard(stored, {
        file: () => this.#attempt(() => this.#shelf.file(stored)),
        change: () => this.#openEditor(stored),
        remove: () => this.#attempt(() => this.#remove(stored)),
      }),
    );
    find("#documents").replaceChildren(...this.#cards.map((card) => card.element));
    find("#empty").hidden = documents.length > 0;
    find("main").hidden = false;
  }

  closeEditor() {
    this.#editing = null;
    find("#file").form?.reset();
    find("#editor").hidden = true;
    find("#add").hidden = false;
    find("#problem").textContent = "";
  }

  /** @param {Stored | null} stored */
  #openEditor(stored) {
    this.closeEditor();
    this.#editing = stored;
    find("#editor-title").textContent = stored ? kindLabel(stored.kind) : say("add");
    const values = { megabytes: MAX_MEGABYTES, name: stored?.name ?? "" };
    find("#file-hint").textContent = say(stored ? "file_replace_hint" : "file_hint", values);
    find("#kind").value = stored?.kind ?? "";
    find("#expires").value = stored?.expires ?? "";
    find("#keep").checked = stored?.kept ?? false;
    find("#news").textContent = "";
    find("#add").hidden = true;
    find("#editor").hidden = false;
    find("#file").focus();
  }

  async #save() {
    const file = find("#file").files?.[0];
    const scan = file && (await readScan(file));
    const { name, type } = scan ?? this.#editing ?? {};
    if (!name || !type) throw new Refusal("no_file");
    const kind = find("#kind").value;
    if (!kind) throw new Refusal("no_kind");
    // A half-typed date reads as empty, which would be taken for "never expires".
    if (!find("#expires").validity.valid) throw new Refusal("bad_date");
    const id = this.#editing?.id ?? crypto.randomUUID();
    const expires = find("#expires").value || null;
    const kept = find("#keep").checked;
    await this.#shelf.save({ id, kind, expires, kept, name, type }, scan?.bytes);
    this.closeEditor();
    await this.#announce("saved", kind);
  }

  /** @param {Stored} stored */
  async #remove({ id, kind }) {
    await this.#shelf.remove([id]);
    if (this.#editing?.id === id) this.closeEditor();
    await this.#announce("removed", kind);
  }

  /**
   * @param {string} key
   * @param {string} kind
   */
  async #announce(key, kind) {
    await this.#changed();
    find("#news").textContent = say(key, { kind: kindLabel(kind) });
    find("#add").focus();
  }

  /**
   * Says why an action failed, and leaves what the person entered in place.
   * @template T
   * @param {() => Promise<T>} action
   */
  async #attempt(action) {
    find("#problem").textContent = "";
    try {
      return await action();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = error instanceof Refusal ? error.message : full ? "full" : "storage";
      find("#problem").textContent = say(`problem.${cause}`, { megabytes: MAX_MEGABYTES });
    }
  }
}
