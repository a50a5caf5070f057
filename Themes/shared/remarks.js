/* One app's remarks and approvals. They are known by language, table and key, so they outlive a rebuild. */
/* global one, storage, appName, downloadCSV */
/* exported remarks */

/** @typedef {{language: string, table: string, source: string}} RemarkKey */
/**
 * @typedef {RemarkKey & {app: string, page: string, original: string, shown: string, state: string,
 *   suggestion: string, comment: string, approved?: string}} Remark `approved` is "yes" or empty, as in the CSV.
 */

const remarks = (() => {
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
    "approved",
  ];
  const storageKey = `remarks:${appName}`;
  /** Version 1.0 kept the remarks on all apps here. It is read until this app has a store of its own. */
  const sharedStorageKey = "remarks";
  const displayName = one("[data-review]")?.dataset.app ?? "";

  /** @type {(key: RemarkKey) => string} */
  const identify = ({ language, table, source }) => JSON.stringify([language, table, source]);

  /** @type {(remark: Remark) => boolean} An app whose name was not known went by "Settings". */
  const isForThisApp = ({ app }) => !app || app === displayName || app === "Settings";

  /** @type {Map<string, Remark>} */
  let known = new Map();
  let isKept = true;

  /** Another tab may have saved since, so this runs before each change. */
  function load() {
    const own = storage.get(storageKey);
    const text = own ?? storage.get(sharedStorageKey);
    if (text === null || !isKept) return;
    try {
      /** @type {{formatVersion: number, remarks: Remark[]}} */
      const saved = JSON.parse(text);
      if (saved.formatVersion !== 1) throw new Error("unknown format");
      const list = own === null ? saved.remarks.filter(isForThisApp) : saved.remarks;
      known = new Map(list.map((remark) => [identify(remark), { ...remark, app: displayName }]));
    } catch {
      // What cannot be read is not ours to overwrite.
      isKept = own === null;
    }
  }

  /** @type {(change: () => void) => void} */
  function save(change) {
    load();
    change();
    isKept &&= storage.set(storageKey, JSON.stringify({ formatVersion: 1, remarks: [...known.values()] }));
  }

  /** @type {(fields: Record<string, unknown>) => Remark} With every field, and no other. */
  function whole(fields) {
    const entries = columns.map((column) => [column, String(fields[column] ?? "")]);
    const isApproved = /^(yes|y|x|true|1)$/i.test(String(fields.approved).trim());
    return { ...Object.fromEntries(entries), approved: isApproved ? "yes" : "" };
  }

  /** @type {(comment: string, more: string) => string} Says nothing twice. */
  function withAdded(comment, more) {
    if (comment.includes(more)) return comment;
    return more.includes(comment) ? more : `${comment} ${more}`;
  }

  load();
  return {
    count: () => known.size,
    /** Whether the browser keeps them past this visit. */
    areKept: () => isKept,
    all: () => [...known.values()],
    /** @type {(key: RemarkKey) => Remark | undefined} */
    get: (key) => (known.size ? known.get(identify(key)) : undefined),
    /** @type {(remark: Remark) => void} */
    set: (remark) => save(() => known.set(identify(remark), remark)),
    /** @type {(...keys: RemarkKey[]) => void} */
    remove: (...keys) => save(() => keys.forEach((key) => known.delete(identify(key)))),

    /** @type {(records: Record<string, unknown>[]) => number} How many of them were for this app. */
    add(records) {
      const own = records.map(whole).filter(isForThisApp);
      // A blank record must not erase what this browser has, and an approval must not erase a suggestion.
      const merge = (/** @type {Remark} */ loaded) => {
        const earlier = known.get(identify(loaded));
        const hasVerdict = loaded.suggestion || (loaded.approved && !earlier?.suggestion);
        const isReplaced = loaded.suggestion && earlier?.suggestion && earlier.suggestion !== loaded.suggestion;
        const replaced = isReplaced ? `Also suggested: “${earlier.suggestion}”` : "";
        const comment = [loaded.comment, replaced].reduce(withAdded, earlier?.comment ?? "");
        if (!hasVerdict && !loaded.comment) return;
        known.set(identify(loaded), { ...(hasVerdict ? loaded : (earlier ?? loaded)), comment, app: displayName });
      };
      save(() => own.forEach(merge));
      return own.length;
    },

    download() {
      load();
      const records = Array.from(known.values(), (remark) => columns.map((column) => remark[column] ?? ""));
      downloadCSV("remarks.csv", [columns, ...records]);
    },
  };
})();
