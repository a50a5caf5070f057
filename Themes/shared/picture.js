/* Runs only in the browser that draws pictures: it finishes the screen, and finds where each text stands. */
/* global one, all, RowControl */
/* exported preparePicture */

/** @typedef {{owner: string, shown: string}} WantedText */
/** @typedef {{left: number, top: number, right: number, bottom: number, isCutOff: boolean}} TextBox */

/** @type {(texts: WantedText[]) => Promise<{height: number, boxes: (TextBox | null)[]}>} */
const preparePicture = (() => {
  /** @type {(element: Element) => DOMRect} */
  function boundsOfText(element) {
    const text = document.createRange();
    text.selectNodeContents(element);
    return text.getBoundingClientRect();
  }

  /** InAppSettingsKit makes a label's type smaller, to about 70%, before it cuts the label off. */
  function shrinkLabels() {
    const smallestScale = 0.7;
    const scales = all(".shrinks .label").map((label) => {
      // Type does not get narrower quite in step with its size.
      const room = label.getBoundingClientRect().width * 0.98;
      return { label, scale: isCutOff(label) ? room / boundsOfText(label).width : 1 };
    });
    for (const { label, scale } of scales) {
      if (scale < 1) label.style.fontSize = `${Math.max(scale, smallestScale)}em`;
    }
  }

  /** @type {(element: HTMLElement) => boolean} */
  function isCutOff(element) {
    if (getComputedStyle(element).textOverflow !== "ellipsis") return false;
    const layoutPrecision = 1 / 32;
    return boundsOfText(element).width - element.getBoundingClientRect().width > layoutPrecision;
  }

  /** @type {(field: HTMLInputElement | HTMLTextAreaElement) => TextBox} */
  function boxOfPlaceholder(field) {
    const { left, top, right, bottom } = field.getBoundingClientRect();
    // A placeholder cannot be measured, but the same words as a value can.
    field.value = field.placeholder;
    const isTooLong = field.scrollWidth > field.clientWidth;
    field.value = "";
    return { left, top, right, bottom, isCutOff: isTooLong };
  }

  /** @type {(element: HTMLElement) => TextBox} */
  function boxOf(element) {
    if (isField(element)) return boxOfPlaceholder(element);
    const text = boundsOfText(element);
    const room = element.getBoundingClientRect();
    const left = Math.max(text.left, room.left);
    const right = Math.min(text.right, room.right);
    return { left, top: text.top, right, bottom: text.bottom, isCutOff: isCutOff(element) };
  }

  /** @type {(element: Element) => element is HTMLInputElement | HTMLTextAreaElement} */
  const isField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

  /** @type {(element: HTMLElement) => string} Empty for an element that draws no text of its own. */
  function wordsOf(element) {
    const isInClosedList = element.closest("details:not([open]) > :not(summary)") !== null;
    if (isInClosedList || element.getClientRects().length === 0) return "";
    if (isField(element)) return element.value ? "" : element.placeholder;
    return element.childElementCount > 0 ? "" : (element.dataset.format ?? element.textContent ?? "");
  }

  /** @type {(words: string) => string} As HTML has them, which keeps no control characters. */
  const comparable = (words) => words.replace(/[\p{Cc}\s]/gu, "");

  /** @type {(texts: WantedText[]) => (TextBox | null)[]} Each element stands for one text. */
  function boxesOf(texts) {
    /** @type {Map<string, HTMLElement[]>} */
    const unclaimed = new Map();
    for (const part of all("[data-texts-of]")) {
      for (const element of all("*", part)) {
        const words = comparable(wordsOf(element));
        const name = JSON.stringify([part.dataset.textsOf, words]);
        if (words) unclaimed.set(name, [...(unclaimed.get(name) ?? []), element]);
      }
    }
    return texts.map(({ owner, shown }) => {
      const element = unclaimed.get(JSON.stringify([owner, comparable(shown)]))?.shift();
      return element ? boxOf(element) : null;
    });
  }

  return async (texts) => {
    await document.fonts.ready;
    for (const slider of /** @type {HTMLInputElement[]} */ (all("[type=range]"))) RowControl.fillTrack(slider);
    shrinkLabels();
    const screen = one(".pictured") ?? document.body;
    return { height: screen.getBoundingClientRect().bottom, boxes: boxesOf(texts) };
  };
})();
