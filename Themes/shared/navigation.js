/* The page tree, the language menu and, in a single file, which document is shown. */
/* global one, all, stamp, isSingleFile, currentLanguage, addressOf, loadData, say, anchoredElement */
/* global onReturn */
(() => {
  const tree = one(".tree");
  if (!tree) return;

  /**
   * @typedef {{slug: string, title: string, depth: number, settings: number, shownOn: string | null,
   *   isLicense: boolean, qualifier: string | null, parent?: TreePage, licenseCount: number}} TreePage
   */

  /** A tree of up to this many pages is shown whole. */
  const mostPagesUnfolded = 40;
  const deepestIndent = 6;

  /** @type {(entries: PageEntry[]) => TreePage[]} */
  function linkedPages(entries) {
    /** @type {TreePage[]} */
    const latestAtDepth = [];
    return entries.map(([slug, title, depth, settings, shownOn, isLicense, qualifier]) => {
      const parent = latestAtDepth[depth - 1];
      if (parent && isLicense) parent.licenseCount += 1;
      latestAtDepth[depth] = { slug, title, depth, settings, shownOn, isLicense, qualifier, parent, licenseCount: 0 };
      return latestAtDepth[depth];
    });
  }

  /** @type {(pages: TreePage[], current: TreePage | undefined) => TreePage[]} */
  function unfoldedPages(pages, current) {
    const longestRoute = 11;
    const route = new Set();
    for (let page = current; page && route.size < longestRoute; page = page.parent) route.add(page);
    const isSmall = pages.filter((page) => !page.isLicense).length <= mostPagesUnfolded;
    return pages.filter((page) => {
      if (page === current) return true;
      if (page.isLicense && page.parent?.isLicense) return false;
      return isSmall || page.depth <= 1 || route.has(page.parent);
    });
  }

  /** @type {(page: TreePage, isCurrent: boolean) => HTMLElement} */
  function treeItem(page, isCurrent) {
    const listsLicenses = page.isLicense && page.licenseCount > 0;
    const count = listsLicenses ? say("count.pages", { count: page.licenseCount }) : String(page.settings || "");
    const item = stamp(".side template", { bdi: page.title, small: count });
    const link = /** @type {HTMLAnchorElement} */ (item.firstElementChild);
    if (page.qualifier) one("bdi", item)?.setAttribute("data-qualifier", page.qualifier);
    link.href = addressOf(page.slug);
    link.style.setProperty("--depth", String(Math.min(page.depth, deepestIndent)));
    if (isCurrent) link.setAttribute("aria-current", "page");
    if (page.shownOn) item.dataset.shown = page.shownOn;
    return item;
  }

  const drawTree = async () => {
    const pages = linkedPages(await loadData(`pages/${currentLanguage()}`));
    const slug = one(isSingleFile ? "article.current" : "article")?.dataset.page;
    const current = pages.find((page) => page.slug === slug);
    tree.replaceChildren(...unfoldedPages(pages, current).map((page) => treeItem(page, page === current)));

    const sidebar = tree.parentElement ?? tree;
    const currentTop = one("[aria-current]", tree)?.offsetTop ?? 0;
    if (currentTop > sidebar.clientHeight - 60) sidebar.scrollTop = currentTop - sidebar.clientHeight / 2;
    document.dispatchEvent(new Event("prefdoc:tree"));
  };

  /** In a single file, an anchor starts with its language, which the links around the document follow. */
  function showDocument() {
    const target = anchoredElement();
    const article = target?.closest("article") ?? one("article.current") ?? one("article");
    for (const other of all("article")) other.classList.toggle("current", other === article);
    const documentName = article?.id.replace(/^[^/]*/, "") ?? "";
    for (const link of /** @type {HTMLAnchorElement[]} */ (all(".top > a, .top nav a, .side a, .menu a"))) {
      link.hash = link.lang ? link.lang + documentName : link.hash.replace(/^#[^/]*/, currentLanguage());
      if (link.lang === currentLanguage()) one(".menu summary bdi")?.replaceChildren(link.text);
    }
    closeMenu();
    if (target === article) scrollTo(0, 0);
    drawTree();
  }

  function arrive() {
    if (isSingleFile) showDocument();
    document.dispatchEvent(new Event("prefdoc:document"));
  }

  /** @type {(link: HTMLElement) => void} The menu names a language in itself. Its tooltip is in the reader's. */
  function nameLanguage(link) {
    try {
      link.title = new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(link.lang) ?? "";
    } catch {
      // A folder's name need not be a language tag.
    }
  }

  function closeMenu() {
    one(".menu")?.removeAttribute("open");
  }

  document.addEventListener("click", ({ target }) => {
    const element = /** @type {Element} */ (target);
    if (!element.closest(".menu")) closeMenu();
    // The language switch keeps the row as well as the page.
    else if (!isSingleFile && element instanceof HTMLAnchorElement) element.hash = location.hash;
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") closeMenu();
  });
  document.addEventListener("pointerover", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".menu a[lang]:not([title])")) nameLanguage(target);
  });
  onReturn(closeMenu);
  addEventListener("hashchange", arrive);
  if (!isSingleFile) drawTree();
  arrive();
})();
