/* A reviewer's remarks. They are known by language, table and source text, so they outlive a rebuild. */
/* global storage, downloadCSV */
/* exported remarks */

/** @typedef {{language: string, table: string, source: string}} RemarkKey */
/**
 * @typedef {RemarkKey & {app: string, page: string, original: string, shown: string, state: string,
 *   suggestion: string, comment: string}} Remark
 */

const remarks = (() => {
  /** @type {(key: RemarkKey) => string} */
  const identify = ({ language, table, source }) => JSON.stringify([language, table, source]);

  /** @type {Map<string, Remark>} */
  let known = new Map();
  let isKept = true;

  /** Another tab may have saved since, so this runs before each change. */
  function load() {
    const text = storage.get("remarks");
    if (text === null || !isKept) return;
    try {
      /** @type {{formatVersion: number, remarks: Remark[]}} */
      const saved = JSON.parse(text);
      if (saved.formatVersion !== 1) throw new Error("unknown format");
      known = new Map(saved.remarks.map((remark) => [identify(remark), remark]));
    } catch {
      // What cannot be read is not ours to overwrite.
      isKept = false;
    }
  }

  /** @type {(change: () => void) => void} */
  function save(change) {
    load();
    change();
    isKept &&= storage.set("remarks", JSON.stringify({ formatVersion: 1, remarks: [...known.values()] }));
  }

  load();
  return {
    count: () => known.size,
    /** Whether the browser keeps them past this visit. */
    areKept: () => isKept,
    /** @type {(key: RemarkKey) => Remark | undefined} */
    get: (key) => (known.size ? known.get(identify(key)) : undefined),
    /** @type {(remark: Remark) => void} */
    set: (remark) => save(() => known.set(identify(remark), remark)),
    /** @type {(key: RemarkKey) => void} */
    remove: (key) => save(() => known.delete(identify(key))),
    download() {
      load();
      /** @type {(keyof Remark)[]} */
      const columns = [
        "app",
        "language",
        "page",
        "table",
        "source",
        "original",
        "shown",
        "state",
        "suggestion",
        "comment",
      ];
      const records = [columns, ...Array.from(known.values(), (remark) => columns.map((column) => remark[column]))];
      downloadCSV("remarks.csv", records);
    },
  };
})();
