/* Which lines a review has. Firefox gives each file on disk its own storage, so there one file serves all pages. */
/* global all, storage, remarks, isSingleFile */
/* exported reviewPages */

const reviewPages = (() => {
  const hasOwnStorage = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
  const handOver = "#remarks=";

  return {
    /** @type {(slug: string | undefined) => boolean} Whether this page's document gives way to the whole bundle's. */
    leaveForWholeBundle(slug) {
      if (!slug || !hasOwnStorage || isSingleFile) return false;
      const address = new URL(`../bundle/index.html${location.search}`, location.href);
      address.searchParams.set("page", slug);
      // What this file's storage has from before goes along, once.
      if (remarks.count() > 0 && storage.get("remarks-handed-over") === null) {
        address.hash = handOver + encodeURIComponent(JSON.stringify(remarks.all()));
        storage.set("remarks-handed-over", "yes");
      }
      location.replace(address);
      return true;
    },

    takeHandedOverRemarks() {
      if (!hasOwnStorage || !location.hash.startsWith(handOver)) return;
      try {
        /** @type {Remark[]} */
        const handed = JSON.parse(decodeURIComponent(location.hash.slice(handOver.length)));
        remarks.add(handed.filter((remark) => !remarks.get(remark)));
      } catch {
        // An address that was cut short must not keep the review from opening.
        return;
      }
      history.replaceState(null, "", location.pathname + location.search);
    },

    /** @type {(slug: string | null) => void} Leaves one page's lines, or for the whole bundle each text's first. */
    narrow(slug) {
      const sheets = all(".sheet");
      const wanted = sheets.filter((sheet) => sheet.dataset.slug === slug);
      for (const sheet of wanted.length ? sheets : []) {
        if (!wanted.includes(sheet)) sheet.remove();
      }
      if (wanted.length) return;
      const seen = new Set();
      for (const line of all(".sheet [data-text]")) {
        if (seen.has(line.dataset.text)) line.remove();
        seen.add(line.dataset.text);
      }
    },
  };
})();
