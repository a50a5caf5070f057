/* Puts the cases into the test plan. All languages share their markup, and each has its own texts for the gaps. */
/* global one, all, currentLanguage */
(() => {
  const place = one("[data-cases]");
  if (!place) return;

  /** @typedef {string | number | [text: number, ...gaps: any[][]]} Part Each gap lists parts again. */

  const data = /** @type {any} */ (window).prefdocData;
  /** @type {{layout: number, texts: string[]}} prefdoc has escaped the texts. */
  const { layout, texts } = data[`plan/${currentLanguage()}`];

  /** @type {(part: Part) => string} */
  function markupOf(part) {
    if (typeof part === "string") return part;
    if (typeof part === "number") return texts[part];
    const [text, ...gaps] = part;
    return texts[text].replace(/<(\d+)>/g, (_, position) => gaps[Number(position)].map(markupOf).join(""));
  }

  // A document without a window loads no image, so there is time to correct the addresses.
  const cases = document.implementation
    .createHTMLDocument()
    .createRange()
    .createContextualFragment(data.plan[layout].map(markupOf).join(""));
  // They count from a language's folder, which the site's own plan is outside of.
  for (const element of all("a[href], img[src]", cases)) {
    const attribute = element.hasAttribute("href") ? "href" : "src";
    const address = element.getAttribute(attribute) ?? "";
    const isRelative = !/^([a-z][a-z\d+.-]*:|[/#])/i.test(address);
    if (isRelative) element.setAttribute(attribute, place.dataset.cases + address);
  }
  place.replaceWith(cases);
})();
