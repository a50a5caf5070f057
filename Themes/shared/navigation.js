/* The page tree, the language menu and, in a single file, which document is shown. */
/* global one, all, stamp, isSingleFile, currentLanguage, addressOf, loadData, plural */
(() => {
  const tree = one(".tree");
  if (!tree) return;

  const drawTree = async () => {
    /** @type {PageEntry[]} */
    const pages = await loadData(`pages/${currentLanguage()}`);
    const slug = one(isSingleFile ? "article.current" : "article")?.dataset.page;
    const current = pages.findIndex((page) => page[0] === slug);
    /** @type {number[]} */
    const path = [];
    const parents = pages.map(([, , depth], index) => {
      path[depth] = index;
      return depth > 0 ? path[depth - 1] : -1;
    });
    const open = new Set([-1]);
    for (let index = current; index >= 0 && open.size < 12; index = parents[index]) open.add(index);
    const isSmall = pages.filter((page) => !page[5]).length <= 40;
    /** @type {Map<number, number>} */
    const licenses = new Map();
    pages.forEach((page, index) => page[5] && licenses.set(parents[index], (licenses.get(parents[index]) ?? 0) + 1));

    tree.replaceChildren(
      ...pages.flatMap(([pageSlug, title, depth, settings, shownOn, isLicense], index) => {
        const isFolded = isLicense && pages[parents[index]]?.[5];
        if (index !== current && (isFolded || !(isSmall || depth <= 1 || open.has(parents[index])))) return [];
        const count =
          isLicense && licenses.has(index) ? plural(licenses.get(index) ?? 0, "page") : String(settings || "");
        const item = stamp(".side template", { bdi: title, small: count });
        const link = /** @type {HTMLAnchorElement} */ (item.firstElementChild);
        link.href = addressOf(pageSlug);
        link.style.setProperty("--depth", String(Math.min(depth, 6)));
        if (index === current) link.ariaCurrent = "page";
        if (shownOn) item.dataset.shown = shownOn;
        return [item];
      }),
    );
    const [side, link] = [tree.parentElement, one("[aria-current]", tree)];
    if (side && link && link.offsetTop > side.clientHeight - 60)
      side.scrollTop = link.offsetTop - side.clientHeight / 2;
    document.dispatchEvent(new Event("prefdoc:tree"));
  };

  function showDocument() {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const article = target?.closest("article") ?? one("article.current") ?? one("article");
    for (const other of all("article")) other.classList.toggle("current", other === article);
    const name = article?.id.replace(/^[^/]*/, "") ?? "";
    for (const link of /** @type {HTMLAnchorElement[]} */ (all(".top > a, .top nav a, .side a, .menu a"))) {
      link.hash = link.lang ? link.lang + name : link.hash.replace(/^#[^/]*/, currentLanguage());
      if (link.lang === currentLanguage()) one(".menu summary bdi")?.replaceChildren(link.text);
    }
    one(".menu")?.removeAttribute("open");
    if (target === article) scrollTo(0, 0);
    drawTree();
  }

  function arrive() {
    if (isSingleFile) showDocument();
    document.dispatchEvent(new Event("prefdoc:document"));
  }

  /** @type {(inside: Element | null) => void} */
  function closeOthers(inside) {
    for (const open of all(".menu[open], .facts[open]")) {
      if (!(open.closest(".row") ?? open).contains(inside)) open.removeAttribute("open");
    }
  }

  document.addEventListener("click", ({ target }) => {
    const element = /** @type {Element} */ (target);
    // The language switch keeps the row as well as the page.
    if (!isSingleFile && element instanceof HTMLAnchorElement && element.matches(".menu a"))
      element.hash = location.hash;
    closeOthers(element);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !one("dialog[open]") && closeOthers(null));
  addEventListener("hashchange", arrive);
  if (!isSingleFile) drawTree();
  arrive();
})();
