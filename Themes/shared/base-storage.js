/* Work that people do in the browser, which every open tab of the site shares through local storage. */
/* global one, storage, appName, siteAddress, isSingleFile */
/* exported SharedEntries, formerAppNames */

/** What the app went by while less was known of it. Only the site's path cannot be another site's name too. */
const formerAppNames = [
  { name: (isSingleFile ? location : siteAddress).pathname, isOwn: true },
  { name: document.documentElement.dataset.formerApp ?? "", isOwn: false },
].filter(({ name }) => name && name !== appName);

/**
 * Entries under one storage key. A tab writes only its own changes, over what is stored at that moment.
 * @template Entry
 */
class SharedEntries {
  /**
   * @param {string} storageKey
   * @param {object} options
   * @param {(text: string | null) => Map<string, Entry>} options.parse Throws on what it cannot read.
   * @param {(entries: Map<string, Entry>) => string} options.serialize
   * @param {string} options.warning What the page says while the browser refuses to store them.
   * @param {(ids: string[]) => void} options.onOtherTab Called with what another tab has changed.
   */
  constructor(storageKey, options) {
    this.storageKey = storageKey;
    this.options = options;
    /** @type {Map<string, Entry>} */
    this.entries = new Map();
    /** @type {Map<string, Entry | null>} Changes that the browser has refused so far. Null is a removal. */
    this.unsaved = new Map();
    /** @type {string | null | undefined} */
    this.storedText = undefined;
    this.isReadable = true;
    this.hasWarned = false;
    this.read();
    // A page that was frozen or in the history has missed its events, so it looks again before it acts.
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => this.catchUp());
    addEventListener("pointerdown", () => this.catchUp(), { capture: true });
  }

  get areKept() {
    return this.isReadable && this.unsaved.size === 0;
  }

  read() {
    this.storedText = storage.get(this.storageKey);
    try {
      this.entries = this.options.parse(this.storedText);
      this.isReadable = true;
    } catch {
      // What cannot be read is not ours to overwrite.
      this.isReadable = false;
    }
    this.applyUnsaved();
  }

  applyUnsaved() {
    for (const [id, entry] of this.unsaved) {
      if (entry === null) this.entries.delete(id);
      else this.entries.set(id, entry);
    }
  }

  catchUp() {
    if (storage.get(this.storageKey) === this.storedText) return;
    const before = new Map(this.entries);
    this.read();
    const ids = [...new Set([...before.keys(), ...this.entries.keys()])];
    const changed = ids.filter((id) => JSON.stringify(before.get(id)) !== JSON.stringify(this.entries.get(id)));
    this.options.onOtherTab(changed);
  }

  /** @type {(changes: Iterable<[string, Entry | null]>) => void} Null removes an entry. */
  save(changes) {
    for (const [id, entry] of changes) this.unsaved.set(id, entry);
    this.catchUp();
    this.applyUnsaved();
    const text = this.options.serialize(this.entries);
    if (this.isReadable && storage.set(this.storageKey, text)) {
      this.storedText = text;
      this.unsaved.clear();
    }
    this.showWarning();
  }

  /**
   * Takes the entries that were kept under an earlier key. Those that are here already stay.
   * @param {string} formerKey
   * @param {boolean} isOwn Whether they move. What another site may still use is only copied, into an empty store.
   */
  takeOver(formerKey, isOwn) {
    const text = storage.get(formerKey);
    if (text === null || !this.isReadable || (!isOwn && this.storedText !== null)) return;
    let former;
    try {
      former = this.options.parse(text);
    } catch {
      return;
    }
    // Before the first save, the entries are only those of an older format.
    const isNew = (/** @type {string} */ id) => this.storedText === null || !this.entries.has(id);
    this.save([...former].filter(([id]) => isNew(id)));
    // A browser that has kept them lets the old ones be removed too.
    if (isOwn && this.areKept) localStorage.removeItem(`prefdoc:${formerKey}`);
  }

  showWarning() {
    const notice = one("[data-unsaved]");
    notice?.toggleAttribute("hidden", this.areKept);
    notice?.replaceChildren(this.areKept ? "" : this.options.warning);
    // A template of the user's own may have no place for it.
    if (!notice && !this.areKept && !this.hasWarned) alert(this.options.warning);
    this.hasWarned = !this.areKept;
  }
}
