/* What the review asks about its lines: which to show, which are done, and which remarks have served their purpose. */
/* global one, all, stamp, simplified, remarks, ReviewCell, needsReview, isForReviewer */
/* exported reviewLines */

/**
 * @typedef {{problems: boolean, unreviewed: boolean, news: boolean, all: boolean, state: string,
 *   text: string}} ReviewFilter
 */

const reviewLines = (() => {
  /** @type {(line: ReviewLine) => ReviewCell[]} The translations, or the original where it stands alone. */
  const translations = ({ cells }) => (cells.length > 1 ? cells.slice(1) : cells);

  /** @type {(line: ReviewLine) => ReviewCell[]} */
  const cellsToReview = ({ cells }) => cells.filter(needsReview);

  /** @type {(cell: ReviewCell) => boolean} */
  const isReviewed = (cell) => cell.isApproved || Boolean(cell.remark?.suggestion);

  /** @type {(line: ReviewLine) => ReviewCell | undefined} */
  const firstUnreviewed = (line) => cellsToReview(line).find((cell) => !isReviewed(cell));

  /** @type {Record<"problems" | "unreviewed" | "news", (line: ReviewLine) => boolean>} */
  const tests = {
    problems: ({ cells }) => cells.some((cell) => cell.isProblem),
    unreviewed: (line) => firstUnreviewed(line) !== undefined,
    news: (line) => translations(line).some(({ detail }) => detail.since === "new" || detail.since === "outdated"),
  };

  /** @type {(line: ReviewLine, state: string) => boolean} The menu also has what is no state of a table. */
  function isInState(line, state) {
    if (state === "cut") return line.cells.some((cell) => cell.isCut);
    if (state === "remarked") return line.cells.some((cell) => cell.element.hasAttribute("data-remarked"));
    if (state === "approved") return line.cells.some((cell) => cell.isApproved);
    return translations(line).some((cell) => cell.state === state || cell.detail.since === state);
  }

  /** @type {(line: ReviewLine, filter: ReviewFilter) => boolean} */
  function passes(line, filter) {
    const asksForCertainLines = filter.state || filter.text || filter.news;
    if (!filter.all && !asksForCertainLines && !isForReviewer(line)) return false;
    if (filter.problems && !tests.problems(line)) return false;
    if (filter.unreviewed && !tests.unreviewed(line)) return false;
    if (filter.news && !tests.news(line)) return false;
    if (filter.state && !isInState(line, filter.state)) return false;
    if (!filter.text) return true;
    const texts = [line.cells[0].key.source, ...line.cells.map((cell) => cell.text)];
    return simplified(texts.join("\n")).includes(filter.text);
  }

  /** @type {(lines: ReviewLine[]) => void} A choice says little without the title of its row. */
  function keepChoicesWithTheirRows(lines) {
    for (const title of all(".row-title")) title.remove();
    if (!one("[data-row-title]")) return;
    let titleAbove = "";
    for (const { element, cells } of lines.filter((line) => !line.element.hidden)) {
      const title = element.dataset.under;
      const needsTitle = title !== undefined && title !== titleAbove;
      for (const cell of needsTitle ? cells : []) {
        cell.element.prepend(stamp("template[data-row-title]", { bdi: cell.column.texts.shown[Number(title)] }));
      }
      titleAbove = title ?? element.dataset.text ?? "";
    }
  }

  /** @type {(key: RemarkKey) => string} */
  const identify = ({ language, table, source }) => JSON.stringify([language, table, source]);

  /** @type {Set<string>} */
  const madeInOtherTabs = new Set();

  /** @type {(cell: ReviewCell) => boolean} Another tab or site may show a newer build than this one does. */
  const isOursToClear = ({ remark, key }) =>
    !madeInOtherTabs.has(identify(key)) && (remark?.site ?? ReviewCell.site) === ReviewCell.site;

  /** @type {(cell: ReviewCell, original: string) => boolean} */
  function hasSpentRemark({ remark, state, column, id }, original) {
    const shown = column.texts.shown[id];
    const withLineFeeds = (/** @type {string} */ text) => text.replace(/\r\n?/g, "\n");
    if (remark?.suggestion) return ["translated", "same"].includes(state) && remark.suggestion === withLineFeeds(shown);
    // A spreadsheet may have lost the columns that say what was approved.
    if (!remark?.approved || !remark.original || !remark.shown) return false;
    const approvedPair = withLineFeeds(`${remark.original}\n${remark.shown}`);
    return approvedPair !== withLineFeeds(`${original}\n${shown}`);
  }

  return {
    tests,
    firstUnreviewed,
    needsReview: (/** @type {ReviewLine} */ line) => cellsToReview(line).length > 0,

    /** @type {(lines: ReviewLine[], test: (line: ReviewLine) => boolean) => number} Each text counts once. */
    count: (lines, test) => new Set(lines.filter(test).map(({ element }) => element.dataset.text)).size,

    /** @type {(lines: ReviewLine[], filter: ReviewFilter) => void} */
    show(lines, filter) {
      // Where nothing needs a reviewer, as with the original alone, the texts are still there to be seen.
      const showsAll = (filter.all ?? true) || !lines.some((line) => cellsToReview(line).length > 0);
      for (const line of lines) line.element.hidden = !passes(line, { ...filter, all: showsAll });
      for (const group of [...all(".lines"), ...all(".sheet")]) group.hidden = !one("[data-text]:not([hidden])", group);
      keepChoicesWithTheirRows(lines);
    },

    /** @type {(lines: ReviewLine[], keys: RemarkKey[]) => ReviewLine[]} The lines that change. */
    takeFromOtherTab(lines, keys) {
      const ids = new Set(keys.map(identify));
      for (const id of ids) madeInOtherTabs.add(id);
      const isChanged = (/** @type {ReviewCell} */ cell) => ids.has(identify(cell.key));
      const changedLines = lines.filter(({ cells }) => cells.some(isChanged));
      for (const cell of changedLines.flatMap(({ cells }) => cells.filter(isChanged))) {
        cell.showText();
        one(".remark", cell.element)?.dispatchEvent(new Event("prefdoc:remark"));
      }
      return changedLines;
    },

    /** @type {(lines: ReviewLine[]) => void} Suggestions that the table now has, and approvals of other words. */
    clearSpentRemarks(lines) {
      const spent = lines.flatMap(({ cells }) => {
        const original = cells[0].column.texts.shown[cells[0].id];
        return cells.filter((cell) => hasSpentRemark(cell, original) && isOursToClear(cell));
      });
      if (spent.length === 0) return;
      const commented = spent.flatMap(({ remark }) => (remark?.approved && remark.comment ? [remark] : []));
      remarks.remove(...spent.map((cell) => cell.key));
      for (const remark of commented) remarks.set({ ...remark, approved: "" });
      for (const cell of spent) cell.showText();
    },
  };
})();
