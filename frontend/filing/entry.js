/** The control of one question, and the saving of what is entered in it. */

/** @import { Item, Value, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { createControl } from "../shared/controls/index.js";

const PAUSE_MS = 900;

/** @param {Value} one @param {Value} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {View} view @param {string} path */
export function savedAnswer(view, path) {
  return view.committed[path] ?? view.held[path] ?? null;
}

export class Entry {
  /** Whether the person has changed the text since they came into it. */
  editing = false;
  /** The saved answer that the control was last showing, which an edit means to replace.
   * @type {Value} */
  #base = null;
  #timer = 0;
  #filing;
  #path;

  /** @param {Filing} filing @param {Item} item @param {string} path @param {string} id */
  constructor(filing, item, path, id) {
    this.#filing = filing;
    this.#path = path;
    const options = filing.layout.options(item);
    const { lang } = filing.layout;
    this.control = createControl({ item, id, options, lang, onEdit: (how) => this.#edited(how) });
    const { element } = this.control;
    element.addEventListener("focusout", ({ relatedTarget }) => {
      // Taking a focused element out of the page fires this too, in the middle of a redraw.
      if (!element.contains(/** @type {Node} */ (relatedTarget)))
        queueMicrotask(() => this.#left());
    });
    element.addEventListener("keydown", ({ key, isComposing, target }) => {
      if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) this.#left();
    });
  }

  /** Whether the answer changed elsewhere while the caret kept the control from following. */
  get behind() {
    const { view, drafts } = this.#filing;
    return !drafts.has(this.#path) && !same(this.#base, savedAnswer(view, this.#path));
  }

  clear() {
    this.control.show(null);
    this.#edited("chosen");
  }

  /** @param {View} view */
  update(view) {
    const { control } = this;
    const draft = this.#filing.drafts.get(this.#path);
    const saved = savedAnswer(view, this.#path);
    const hasCaret = control.typed && control.element.contains(document.activeElement);
    if (hasCaret && (draft || document.hasFocus() || same(saved, this.#base))) return;
    if (!draft) this.#base = saved;
    const value = draft ? draft.value : (saved ?? view.fields[this.#path].value ?? null);
    control.show(value);
  }

  /** @param {"chosen" | "typed" | "partial"} progress */
  #edited(progress) {
    const { drafts, touched } = this.#filing;
    clearTimeout(this.#timer);
    this.editing = progress !== "chosen";
    if (!this.editing) touched.add(this.#path);
    drafts.edit(this.#path, {
      value: this.control.read(),
      expected: this.#base,
      onSaved: (saved) => {
        this.#base = saved;
      },
    });
    if (progress === "chosen") this.#save();
    else if (progress === "typed") this.#timer = setTimeout(() => this.#save(), PAUSE_MS);
  }

  #left() {
    clearTimeout(this.#timer);
    if (this.editing) {
      this.#filing.touched.add(this.#path);
      this.#save();
    }
    this.editing = false;
    this.#filing.refresh();
  }

  #save() {
    const { drafts } = this.#filing;
    if (drafts.get(this.#path)?.error?.code !== "CONFLICT") drafts.save(this.#path);
  }
}
