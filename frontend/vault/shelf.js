// Where documents are stored. Each is encrypted under its own key in IndexedDB. A kept document's
// key lies beside it; any other's is in sessionStorage, so closing the tab destroys it.

import { Refusal } from "./files.js";

/** @typedef {{kind: string, expires: string | null, name: string, type: string}} Details */
/** @typedef {Details & {id: string, kept: boolean}} Stored */
/** @typedef {{iv: Uint8Array<ArrayBuffer>, data: ArrayBuffer}} Sealed */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} form the origin that embeds the vault
 * @property {string} applicant
 * @property {string} tab
 * @property {number} savedAt
 * @property {JsonWebKey | null} key
 * @property {Sealed} details
 */

const SCHEMA_VERSION = 1;
const STORES = ["entries", "files"];
const CIPHER = { name: "AES-GCM", length: 256 };
// A tab that is on another page for a while still finds its documents when it comes back.
const ABANDONED_AFTER_MS = 24 * 3_600_000;

export class Shelf {
  canKeep = true;
  #database;
  #owner;

  /**
   * @param {IDBDatabase} database
   * @param {{form: string, applicant: string, tab: string}} owner
   */
  constructor(database, owner) {
    this.#database = database;
    this.#owner = owner;
  }

  /**
   * @param {string} form
   * @param {string} applicant
   */
  static async open(form, applicant) {
    const tab = sessionStorage.getItem("tab") ?? crypto.randomUUID();
    sessionStorage.setItem("tab", tab);
    // Held for as long as the page lives, to show other tabs that its documents are in use.
    navigator.locks.request(tab, { mode: "shared" }, () => new Promise(() => {}));
    const opening = indexedDB.open("vault", SCHEMA_VERSION);
    opening.onupgradeneeded = () => {
      for (const name of STORES) opening.result.createObjectStore(name);
    };
    const shelf = new Shelf(await outcome(opening), { form, applicant, tab });
    await shelf.#sweep();
    return shelf;
  }

  /** @returns {Promise<Stored[]>} */
  async list() {
    const { form, applicant } = this.#owner;
    const own = (await this.#entries()).filter(
      (entry) => entry.form === form && entry.applicant === applicant && keyOf(entry),
    );
    return Promise.all(
      own.map(async (entry) => ({
        ...(await new Response(await unseal(entry, entry.details)).json()),
        id: entry.id,
        kept: entry.key !== null,
      })),
    );
  }

  /** @param {Stored} stored */
  async file({ id, type }) {
    const [entry, sealed] = await Promise.all(STORES.map((name) => this.#read(name, id)));
    return new Blob([await unseal(entry, sealed)], { type });
  }

  /**
   * Adds or changes a document in one transaction, so a failure leaves the old one whole.
   * @param {Stored} stored
   * @param {ArrayBuffer} [bytes] left out to keep the file that is there
   */
  async save({ id, kept, ...details }, bytes) {
    const earlier = await this.#read("entries", id);
    const known = earlier && keyOf(earlier);
    if (!known && !bytes) throw new Refusal("gone");
    const key = known || (await newKey());
    const sealed = await seal(key, new TextEncoder().encode(JSON.stringify(details)));
    const file = bytes && (await seal(key, bytes));
    await this.#write((entries, files) => {
      const savedAt = Date.now();
      entries.put({ id, ...this.#owner, savedAt, key: kept ? key : null, details: sealed }, id);
      if (file) files.put(file, id);
    });
    if (kept) sessionStorage.removeItem(id);
    else sessionStorage.setItem(id, JSON.stringify(key));
  }

  /** @param {string[]} ids */
  async remove(ids) {
    await this.#write((...stores) => {
      for (const store of stores) for (const id of ids) store.delete(id);
    });
    for (const id of ids) sessionStorage.removeItem(id);
  }

  /** Exit signs the whole browser out, so this reaches the documents of its other tabs too. */
  clearUnkept() {
    return this.#removeUnkept((entry) => entry.form === this.#owner.form);
  }

  /** Frees the space of closed tabs, and drops what the previous person left in this one. */
  async #sweep() {
    const { applicant, tab } = this.#owner;
    const { held = [] } = await navigator.locks.query();
    await this.#removeUnkept((entry) =>
      entry.tab === tab
        ? entry.applicant !== applicant
        : Date.now() - entry.savedAt > ABANDONED_AFTER_MS &&
          !held.some((lock) => lock.name === entry.tab),
    );
  }

  /** @param {(entry: Entry) => boolean} chosen */
  async #removeUnkept(chosen) {
    const entries = (await this.#entries()).filter((entry) => !entry.key && chosen(entry));
    await this.remove(entries.map((entry) => entry.id));
  }

  /** @returns {Promise<Entry[]>} */
  #entries() {
    return outcome(this.#database.transaction("entries").objectStore("entries").getAll());
  }

  /**
   * @param {string} store
   * @param {string} id
   */
  #read(store, id) {
    return outcome(this.#database.transaction(store).objectStore(store).get(id));
  }

  /** @param {(...stores: IDBObjectStore[]) => void} change */
  #write(change) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(STORES, "readwrite", { durability: "strict" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      change(...STORES.map((name) => transaction.objectStore(name)));
    });
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {Entry} entry
 * @returns {JsonWebKey} null for a document of another tab
 */
function keyOf(entry) {
  return entry.key ?? JSON.parse(sessionStorage.getItem(entry.id) ?? "null");
}

async function newKey() {
  const key = await crypto.subtle.generateKey(CIPHER, true, ["encrypt", "decrypt"]);
  return crypto.subtle.exportKey("jwk", key);
}

/** @param {JsonWebKey} key */
function usable(key) {
  return crypto.subtle.importKey("jwk", key, CIPHER, false, ["encrypt", "decrypt"]);
}

/**
 * @param {JsonWebKey} key
 * @param {BufferSource} plain
 * @returns {Promise<Sealed>}
 */
async function seal(key, plain) {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  return { iv, data: await crypto.subtle.encrypt({ ...CIPHER, iv }, await usable(key), plain) };
}

/**
 * @param {Entry} entry
 * @param {Sealed} sealed
 */
async function unseal(entry, { iv, data }) {
  return crypto.subtle.decrypt({ ...CIPHER, iv }, await usable(keyOf(entry)), data);
}
