/* Search over pages, rows, keys and notes. Words match anywhere, so scripts without spaces work too. */
/* global one, all, stamp, currentLanguage, addressOf, loadData, say, simplified */
(() => {
  /** @type {HTMLInputElement | null} */
  const field = one("input[type=search]");
  const results = one("[data-results]");
  if (!field || !results) return;

  /**
   * @typedef {{title: string, key: string, page: string, href: string, others: string[], main: string,
   *   rest: string, isLicense?: boolean}} Entry
   */

  const mostResults = 50;

  /** @type {Map<string, Promise<Entry[]>>} */
  const indexes = new Map();

  /** @type {(language: string) => Promise<[PageEntry[], Texts]>} */
  const loadLanguage = (language) => Promise.all([loadData(`pages/${language}`), loadData(`texts/${language}`)]);

  /** @type {(page: PageEntry) => string} */
  function distinctTitle([, title, , , , , qualifier]) {
    return qualifier ? say("text.withDetail", { text: title, detail: qualifier }) : title;
  }

  /** @type {(fields: Omit<Entry, "main" | "rest">, originalTitle: string) => Entry} */
  function entry(fields, originalTitle) {
    const others = [originalTitle, ...fields.others].filter((text) => text && text !== fields.title);
    const main = simplified([fields.title, fields.key, originalTitle].join("\n"));
    return { ...fields, others, main, rest: simplified(others.join("\n")) };
  }

  /** @type {(language: string) => Promise<Entry[]>} A ticket may name a setting in the development language. */
  async function buildIndex(language) {
    /** @type {[[PageEntry[], Texts], [number, string, string, number, number[]][]]} */
    const [[pages, texts], rows] = await Promise.all([loadLanguage(language), loadData("rows")]);
    const [originalPages, originalTexts] = await loadLanguage(texts.development);

    const ofRows = rows.map(([pageNumber, anchor, key, title, otherNumbers]) => {
      const page = pages[pageNumber];
      const otherTexts = otherNumbers.flatMap((number) => [texts.shown[number], originalTexts.shown[number]]);
      const note = texts.notes[`key:${key}`] ?? texts.notes[`row:${page[0]}#${anchor}`] ?? "";
      const others = [...new Set([...otherTexts, note])];
      const href = addressOf(page[0], anchor);
      const fields = { title: texts.shown[title] ?? "", key, page: distinctTitle(page), href, others };
      return entry(fields, originalTexts.shown[title] ?? "");
    });
    const ofPages = pages.map((page, pageNumber) => {
      const [slug, , , , , isLicense] = page;
      const label = say(isLicense ? "search.licensePage" : "search.page");
      const others = [texts.notes[`page:${slug}`] ?? ""];
      const fields = { title: distinctTitle(page), key: "", page: label, href: addressOf(slug), others, isLicense };
      return entry(fields, distinctTitle(originalPages[pageNumber]));
    });
    return [...ofRows, ...ofPages];
  }

  function index() {
    const language = currentLanguage();
    const entries = indexes.get(language) ?? buildIndex(language);
    indexes.set(language, entries);
    return entries;
  }

  /** @type {(text: string) => string} Latin text keeps its own direction in a right-to-left page. */
  function isolated(text) {
    return document.dir === "rtl" ? `\u2068${text}\u2069` : text;
  }

  /** @type {(entry: Entry, words: string[]) => HTMLElement} */
  function result(entry, words) {
    const visible = simplified(`${entry.title}\n${entry.key}`);
    const word = words.find((each) => !visible.includes(each));
    const text = (word && entry.others.find((other) => simplified(other).includes(word))) ?? "";
    const start = Math.max(0, simplified(text).indexOf(word ?? "") - 24);
    const excerpt = text && `${start ? "…" : ""}${text.slice(start, start + 100)}`;
    const item = stamp(".search template", {
      bdi: entry.title || entry.key || say("search.untitled"),
      code: entry.key,
      small: [entry.page, excerpt].filter(Boolean).map(isolated).join(" · "),
    });
    item.firstElementChild?.setAttribute("href", entry.href);
    return item;
  }

  const update = async () => {
    const entries = await index();
    const words = simplified(field.value).split(/\s+/).filter(Boolean);
    /** @type {(entry: Entry) => number} */
    const rank = (entry) => {
      if (entry.isLicense) return 3;
      if (entry.main.startsWith(words[0])) return 0;
      return words.every((word) => entry.main.includes(word)) ? 1 : 2;
    };
    /** @type {(entry: Entry) => boolean} */
    const hasEveryWord = (entry) => words.every((word) => entry.main.includes(word) || entry.rest.includes(word));
    const found = words.length === 0 ? [] : entries.filter(hasEveryWord);
    const best = found.sort((left, right) => rank(left) - rank(right)).slice(0, mostResults);
    const count = found.length;
    const tally = say(count > mostResults ? "search.firstResults" : "search.results", { count, shown: mostResults });
    results.hidden = words.length === 0;
    one("p", results)?.replaceChildren(tally);
    one("ul", results)?.replaceChildren(...best.map((entry) => result(entry, words)));
  };

  field.addEventListener("focus", update);
  field.addEventListener("input", update);
  field.parentElement?.addEventListener("keydown", (event) => {
    const stops = [field, ...all("a", results)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step) % stops.length)?.focus();
    } else if (event.key === "Enter" && event.target === field) {
      stops[1]?.click();
    } else if (event.key === "Escape") {
      field.value = "";
      field.focus();
      results.hidden = true;
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/") return;
    const target = /** @type {Element} */ (event.target);
    const isTyping = target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
    if (isTyping) return;
    event.preventDefault();
    field.focus();
  });
  document.addEventListener("click", ({ target }) => {
    if (target !== field) results.hidden = true;
  });
})();
