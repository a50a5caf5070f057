/* What needs a reviewer. */
/* exported needsReview, isForReviewer */

/** @type {(cell: ReviewCell) => boolean} Nobody can judge the translation of a number, or of a name that needs none. */
function needsReview({ isOriginal, state, detail }) {
  return !isOriginal && !["source", "unlocalized"].includes(state) && !detail.isWordless;
}

/** @type {(line: ReviewLine) => boolean} A name that is cut off, or has a remark, is worth a look too. */
function isForReviewer({ cells }) {
  return cells.some((cell) => needsReview(cell) || cell.isProblem || cell.remark !== undefined);
}
