/* The review: which languages, which lines, and at what size. All of that is kept in the address. */
/* global one, all, stamp, loadData, say, saySentences, simplified, remarks, readRemarksFile */
/* global measuring, reviewLines, reviewPages, ReviewCell, isForReviewer, changeAddress */
(() => {
  /** @type {HTMLFormElement | null} */
  const form = one("[data-review]");
  const sheets = one(".sheets");
  if (!form || !sheets || reviewPages.leaveForWholeBundle(form.dataset.slug)) return;

  const query = new URLSearchParams(location.search);
  const onlyPage = query.get("page");
  reviewPages.takeHandedOverRemarks();
  if ("whole" in form.dataset) reviewPages.narrow(onlyPage);

  /** @type {(name: string) => HTMLInputElement} A template may lack one, which then stays as it starts. */
  const field = (name) => /** @type {any} */ (form.elements.namedItem(name)) ?? document.createElement("input");
  const usualValues = { state: "", text: "", width: "375", size: "17" };
  const switches = /** @type {const} */ (["problems", "unreviewed", "news", "all"]);
  const narrowWindow = matchMedia("(max-width: 899px)");
  const mostLanguages = () => (narrowWindow.matches ? 1 : 3);

  /** @type {HTMLOptionElement[]} */
  const options = all("[data-name]", form);
  const offered = new Map(options.map((option) => [option.value, option]));
  const development = form.dataset.development ?? "";
  const askedTags = (query.get("lang") ?? "").split(",").filter((tag) => tag && tag !== development);
  const unknownTags = askedTags.filter((tag) => !offered.has(tag));

  const lines = all("[data-text]", sheets).map((element) => ({
    element,
    drawn: /** @type {HTMLElement} */ (element.lastElementChild),
    /** @type {ReviewCell[]} */
    cells: [],
  }));
  /** @type {string[]} */
  let chosen = [];
  let rememberedSearch = "";
  let loadingReport = "";

  const openingTags = () => {
    const tags = [...new Set(askedTags.filter((tag) => offered.has(tag)))];
    // A count of the development language's own texts links here with that language alone.
    if (tags.length > 0 || query.has("state")) return tags;
    return (form.dataset.opening ?? "").split(",").filter(Boolean);
  };

  function remember() {
    const parts = [`lang=${chosen.join(",") || development}`];
    for (const name of switches) {
      if (field(name).checked) parts.push(`${name}=1`);
    }
    for (const [name, usual] of Object.entries(usualValues)) {
      if (field(name).value !== usual) parts.push(`${name}=${encodeURIComponent(field(name).value)}`);
    }
    const search = `?${parts.join("&")}`;
    if (search === rememberedSearch) return;
    rememberedSearch = search;
    const page = onlyPage ? `&page=${encodeURIComponent(onlyPage)}` : "";
    changeAddress((address) => (address.search = search + page));
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-keeps-view]"))) link.search = search;
  }

  /** @type {(selector: string, text: string | number) => void} */
  const write = (selector, text) => one(selector)?.replaceChildren(String(text));

  function showCounts() {
    const total = reviewLines.count(lines, reviewLines.needsReview);
    const unreviewed = reviewLines.count(lines, reviewLines.tests.unreviewed);
    write("[data-problem-count]", reviewLines.count(lines, reviewLines.tests.problems));
    write("[data-news-count]", reviewLines.count(lines, reviewLines.tests.news));
    write("[data-other-count]", reviewLines.count(lines, (line) => !isForReviewer(line)));
    write("[data-unreviewed-count]", unreviewed);
    write("[data-remark-count]", remarks.count());
    write("[data-progress]", say("review.progress", { part: total - unreviewed, total }));
    one(".review-bar progress")?.setAttribute("value", String(total ? 1 - unreviewed / total : 0));
    one("[data-next]")?.toggleAttribute("hidden", unreviewed === 0);

    const shownCount = reviewLines.count(lines, ({ element }) => !element.hidden);
    const sentences = [
      say("review.shown", { count: shownCount }),
      measuring.isBusy() && say("review.measuring"),
      unknownTags.length && say("review.unknownLanguage", { tags: unknownTags.join(", ") }),
      !remarks.areKept() && say("review.notKept"),
      loadingReport,
    ];
    write("[data-review-status]", saySentences(sentences));
  }

  const filter = () => {
    reviewLines.show(lines, {
      problems: field("problems").checked,
      unreviewed: field("unreviewed").checked,
      news: field("news").checked,
      all: field("all").checked || !field("all").isConnected,
      state: field("state").value,
      text: simplified(field("text").value.trim()),
    });
    const hasFilter = switches.some((name) => field(name).checked) || field("state").value || field("text").value;
    form.classList.toggle("filtered", Boolean(hasFilter));
    showCounts();
    sheets.setAttribute("aria-busy", String(measuring.isBusy()));
    remember();
  };

  /** Phones that do not fit are drawn smaller while that stays readable, and else scroll. */
  const fit = () => {
    const keyColumnWidth = 132;
    const gap = 12;
    const smallestReadableZoom = 0.6;
    const phoneWidth = Number(field("width").value);
    const sideBySide = keyColumnWidth + (chosen.length + 1) * (phoneWidth + gap);
    const share = form.clientWidth / (narrowWindow.matches ? phoneWidth : sideBySide);
    const isReadable = share >= smallestReadableZoom;
    sheets.style.setProperty("--zoom", String(isReadable ? Math.min(1, share) : 1));
    sheets.classList.toggle("scrolls", !isReadable);
  };

  const layOut = () => {
    sheets.style.setProperty("--phone", `${field("width").value}px`);
    sheets.style.setProperty("--text-size", `${field("size").value}px`);
    fit();
    // Filtering first lets the lines that it keeps come first.
    filter();
    measuring.inBatches(lines, filter);
  };

  /** @type {(column: Column, place: number) => HTMLElement} */
  function heading(column, place) {
    /** @type {(...states: string[]) => number} */
    const count = (...states) => reviewLines.count(lines, ({ cells }) => states.includes(cells[place].state));
    const problems = count("missing", "dropped", "fallback");
    const total = count("translated", "same") + problems;
    const done = column.texts.isRegionalForm ? total - problems : count("translated");
    const isOriginal = place === 0;
    const progress = isOriginal ? say("review.original") : say("overview.translated", { part: done, total });
    const element = stamp("template[data-column]", { b: column.name, small: progress });
    element.style.setProperty("--done", `${total ? (done * 100) / total : 100}%`);
    element.style.setProperty("--bad", `${total ? (problems * 100) / total : 0}%`);
    return element;
  }

  /** @type {(tag: string) => HTMLElement} */
  function chip(tag) {
    const element = stamp("template[data-chip]", { bdi: offered.get(tag)?.dataset.name ?? tag });
    element.setAttribute("aria-label", say("review.removeLanguage", { language: offered.get(tag)?.text ?? tag }));
    element.addEventListener("click", () => choose(chosen.filter((other) => other !== tag)));
    return element;
  }

  /** @type {(tag: string) => Promise<Column>} */
  const loadColumn = async (tag) => ({
    tag,
    name: offered.get(tag)?.dataset.name ?? form.dataset.developmentName ?? tag,
    direction: offered.get(tag)?.dataset.direction ?? lines[0]?.drawn.dir,
    texts: await loadData(`texts/${tag}`),
  });

  /** @type {(tags: string[]) => Promise<void>} */
  const choose = async (tags) => {
    chosen = tags;
    const columns = await Promise.all([development, ...tags].map(loadColumn));
    const isSuperseded = chosen !== tags;
    if (isSuperseded) return;

    for (const line of lines) {
      line.cells = columns.map((column) => new ReviewCell(line.element, line.drawn, column));
      line.element.replaceChildren(line.element.children[0], ...line.cells.map((cell) => cell.element));
    }
    reviewLines.clearSpentRemarks(lines);
    const top = /** @type {HTMLElement} */ (one(".columns", sheets));
    top.replaceChildren(top.children[0], ...columns.map(heading));
    one(".chips")?.replaceChildren(...tags.map(chip));
    for (const [tag, option] of offered) option.disabled = tags.includes(tag);
    sheets.style.setProperty("--columns", String(columns.length));
    layOut();
  };

  /** @type {(button: Element) => void} The line stays in view, whatever the filter, until that changes. */
  const answer = (button) => {
    const line = lines.find(({ element }) => element.contains(button));
    const cell = line?.cells.find(({ element }) => element.contains(button));
    if (!line || !cell) return;

    const context = { app: form.dataset.app ?? "", original: line.cells[0].column.texts.shown[cell.id] };
    const showChange = () => {
      const sameText = lines.filter(({ cells }) => cells[0].id === cell.id);
      for (const twin of sameText.flatMap(({ cells }) => cells)) twin.showText();
      measuring.now(sameText);
      showCounts();
    };
    if (!button.matches("[data-approve]")) return cell.edit(context, showChange);
    cell.toggleApproval(context);
    showChange();
  };

  /** @type {Element | null} Where the reviewer was, before the button for the next text took the focus. */
  let lastVisited = null;

  function goToNextUnreviewed() {
    const start = lines.findIndex(({ element }) => element.contains(lastVisited)) + 1;
    const inTurn = [...lines.slice(start), ...lines.slice(0, start)].filter(reviewLines.tests.unreviewed);
    const line = inTurn.find(({ element }) => !element.hidden);
    if (!line) return write("[data-review-status]", say("review.filtersHideRest"));
    measuring.now([line]);
    line.element.scrollIntoView({ block: "center" });
    one("[data-approve]", reviewLines.firstUnreviewed(line)?.element)?.focus({ preventScroll: true });
  }

  /** @type {(file: File) => Promise<void>} */
  async function loadRemarks(file) {
    try {
      const records = await readRemarksFile(file);
      const ownCount = remarks.add(records);
      const otherCount = records.length - ownCount;
      const others = otherCount > 0 && say("review.leftOut", { count: otherCount });
      loadingReport = saySentences([say("review.loaded", { count: ownCount }), others]);
    } catch (error) {
      loadingReport = /** @type {Error} */ (error).message;
    }
    await choose(chosen);
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "width" || name === "size") return layOut();
    if (name !== "add") return filter();
    // One language too many takes the place of the one chosen first.
    if (value) choose([...chosen, value].slice(-mostLanguages()));
    field("add").value = "";
  });
  sheets.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest(".mark, [data-approve]");
    if (!button) return;
    lastVisited = button;
    answer(button);
  });
  sheets.addEventListener("focusin", ({ target }) => (lastVisited = /** @type {Element} */ (target)));
  /** @type {(isOpen: boolean) => void} On a phone, the filters are behind a button. */
  const showMore = (isOpen) => {
    field("more").setAttribute("aria-expanded", String(isOpen));
    form.classList.toggle("folded", !isOpen && field("more").isConnected);
  };
  field("more").addEventListener("click", () => showMore(form.classList.contains("folded")));
  field("download").addEventListener("click", remarks.download);
  one("[data-next]")?.addEventListener("click", goToNextUnreviewed);
  /** @type {HTMLInputElement | null} */
  const filePicker = one(".review-bar input[type=file]");
  filePicker?.addEventListener("change", () => {
    const file = filePicker.files?.[0];
    if (file) loadRemarks(file);
    // Otherwise, choosing the same file again would be no change.
    filePicker.value = "";
  });
  addEventListener("resize", fit);
  document.addEventListener("prefdoc:remarks", (event) => {
    measuring.now(reviewLines.takeFromOtherTab(lines, /** @type {CustomEvent} */ (event).detail));
    showCounts();
  });

  for (const [name, usual] of Object.entries(usualValues)) {
    field(name).value = query.get(name) ?? usual;
    // A menu takes no value that it does not offer.
    field(name).value ||= usual;
  }
  for (const name of switches) field(name).checked = query.has(name);
  showMore(false);

  /** In a single file the review is one document of many, and nothing can be measured until it shows. */
  const startOnceShown = () => {
    if (form.offsetParent === null) return;
    document.removeEventListener("prefdoc:document", startOnceShown);
    choose(openingTags().slice(0, mostLanguages()));
  };
  document.addEventListener("prefdoc:document", startOnceShown);
  startOnceShown();
})();
