/* Finds the texts that are cut off. Laying out a large bundle takes a second, so lines come in a few at a time. */
/* exported measuring */

/** @typedef {{element: HTMLElement, cells: ReviewCell[]}} ReviewLine */

const measuring = (() => {
  const linesPerBatch = 20;
  // A page of usual length is quick enough to appear whole.
  const linesAtOnce = 80;
  /** @type {ReviewLine[]} */
  let waiting = [];
  let timer = 0;

  /** @param {ReviewLine[]} lines */
  function now(lines) {
    // What a filter hides has no size, so it shows for as long as this takes.
    const hidden = lines
      .flatMap(({ element }) => [element, element.closest(".lines"), element.closest(".sheet")])
      .filter((part) => part?.hasAttribute("hidden"));
    for (const part of hidden) part?.removeAttribute("hidden");
    for (const { element } of lines) element.dataset.fit = "measuring";
    // All reads come before all writes, so the lines are laid out once.
    for (const cell of lines.flatMap((line) => line.cells)) cell.measure();
    for (const { element, cells } of lines) {
      element.dataset.fit = "known";
      for (const cell of cells) cell.showFlags();
    }
    for (const part of hidden) part?.setAttribute("hidden", "");
  }

  /** @param {() => void} afterBatch */
  function nextBatch(afterBatch) {
    waiting.sort((left, right) => Number(left.element.hidden) - Number(right.element.hidden));
    now(waiting.splice(0, waiting.length <= linesAtOnce ? linesAtOnce : linesPerBatch));
    afterBatch();
    if (waiting.length) timer = window.setTimeout(() => nextBatch(afterBatch));
  }

  return {
    now,
    isBusy: () => waiting.length > 0,
    /** @type {(lines: ReviewLine[], afterBatch: () => void) => void} Starts over, with the lines that show. */
    inBatches(lines, afterBatch) {
      clearTimeout(timer);
      waiting = [...lines];
      for (const { element } of lines) delete element.dataset.fit;
      nextBatch(afterBatch);
    },
  };
})();
