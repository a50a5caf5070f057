/* The side-by-side view: which languages, which lines, and at what size. All of it is kept in the address. */
/* global one, all, stamp, loadData, plural, simplified, remarks, measuring, ReviewCell */
(() => {
  /** @type {HTMLFormElement | null} */
  const form = one("[data-review]");
  const sheets = one(".sheets");
  if (!form || !sheets) return;

  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const offered = new Map(
    /** @type {HTMLOptionElement[]} */ (all("[data-name]", form)).map((option) => [option.value, option]),
  );
  const lines = all("[data-text]", sheets).map((element) => ({
    element,
    drawn: /** @type {HTMLElement} */ (element.lastElementChild),
    /** @type {ReviewCell[]} */
    cells: [],
  }));
  const development = form.dataset.development ?? "";
  const settings = { state: "", text: "", width: "375", size: "17" };
  const query = new URLSearchParams(location.search);
  const asked =
    query
      .get("lang")
      ?.split(",")
      .filter((tag) => tag && tag !== development) ?? [];
  const unknown = asked.filter((tag) => !offered.has(tag));
  let chosen = [...new Set(asked.filter((tag) => offered.has(tag)))].slice(0, 3);
  // A count of the development language's own texts links here with that language alone.
  if (chosen.length === 0 && !query.has("state")) chosen = (form.dataset.opening ?? "").split(",").filter(Boolean);

  let remembered = "";

  function remember() {
    const parts = [`lang=${chosen.join(",") || development}`, field("problems").checked && "problems=1"];
    for (const [name, usual] of Object.entries(settings)) {
      if (field(name).value !== usual) parts.push(`${name}=${encodeURIComponent(field(name).value)}`);
    }
    const search = `?${parts.filter(Boolean).join("&")}`;
    if (search === remembered) return;
    remembered = search;
    history.replaceState(null, "", search + location.hash);
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-keeps-view]"))) link.search = search;
  }

  function filter() {
    const [state, text] = [field("state").value, simplified(field("text").value.trim())];
    const problems = new Set();
    const shown = new Set();
    for (const { element, cells } of lines) {
      const reviewed = cells.length > 1 ? cells.slice(1) : cells;
      const hasProblem = cells.some((cell) => cell.isProblem);
      const inState =
        reviewed.some((cell) => cell.state === state) ||
        cells.some((cell) => (state === "cut" && cell.isCut) || (state === "remarked" && cell.remark));
      const hasText = () =>
        simplified([cells[0].key.source, ...cells.map((cell) => cell.text)].join("\n")).includes(text);
      element.hidden =
        (field("problems").checked && !hasProblem) || (state !== "" && !inState) || (text !== "" && !hasText());
      if (hasProblem) problems.add(element.dataset.text);
      if (!element.hidden) shown.add(element.dataset.text);
    }
    for (const group of [...all(".lines"), ...all(".sheet")]) group.hidden = !one("[data-text]:not([hidden])", group);
    one("[data-problem-count]")?.replaceChildren(String(problems.size));
    showStatus(`${plural(shown.size, "distinct text")} shown`);
    sheets?.setAttribute("aria-busy", String(measuring.isBusy()));
    remember();
  }

  let lastCount = "";

  /** @param {string} [count] */
  function showStatus(count = lastCount) {
    lastCount = count;
    const sentences = [
      count,
      measuring.isBusy() && "Still measuring what fits",
      unknown.length && `There is no language ${unknown.join(", ")}`,
      !remarks.areKept() && "This browser does not keep remarks: download them before you leave",
    ];
    one("[data-review-status]")?.replaceChildren(sentences.filter(Boolean).join(". "));
    one("[data-remark-count]")?.replaceChildren(String(remarks.count()));
  }

  /** Phones that do not fit are drawn smaller while that stays readable, and else scroll. */
  const fit = () => {
    const share = form.clientWidth / (132 + (chosen.length + 1) * (Number(field("width").value) + 12));
    const isReadable = share >= 0.7;
    sheets.style.setProperty("--zoom", String(isReadable ? Math.min(1, share) : 1));
    sheets.classList.toggle("scrolls", !isReadable);
  };

  const resize = () => {
    sheets.style.setProperty("--phone", `${field("width").value}px`);
    sheets.style.setProperty("--text-size", `${field("size").value}px`);
    fit();
    // Filtering first lets the lines that it keeps come first.
    filter();
    measuring.inBatches(lines, filter);
  };

  /** @type {(column: Column, place: number) => HTMLElement} */
  function heading(column, place) {
    const states = new Map(lines.map(({ cells }) => [cells[place].id, cells[place].state]));
    const count = (/** @type {string[]} */ ...wanted) =>
      [...states.values()].filter((state) => wanted.includes(state)).length;
    const [done, bad] = [count("translated"), count("missing", "dropped", "fallback")];
    const total = done + bad + count("same");
    const element = stamp("[data-column]", {
      b: column.name,
      small: place ? `${done} of ${total} translated` : "development language",
    });
    element.style.cssText = `--done:${total ? (done * 100) / total : 100}%;--bad:${total ? (bad * 100) / total : 0}%`;
    return element;
  }

  /** @type {(tag: string) => HTMLElement} */
  function chip(tag) {
    const element = stamp("[data-chip]", { bdi: offered.get(tag)?.dataset.name ?? tag });
    element.ariaLabel = `Remove ${offered.get(tag)?.text}`;
    element.addEventListener("click", () => choose(chosen.filter((other) => other !== tag)));
    return element;
  }

  /** @type {(tags: string[]) => Promise<void>} */
  const choose = async (tags) => {
    chosen = tags;
    /** @type {Column[]} */
    const columns = await Promise.all(
      [development, ...tags].map(async (tag) => ({
        tag,
        name: offered.get(tag)?.dataset.name ?? form.dataset.developmentName ?? tag,
        direction: offered.get(tag)?.dataset.direction ?? lines[0]?.drawn.dir,
        texts: await loadData(`texts/${tag}`),
      })),
    );
    if (chosen !== tags) return;
    for (const line of lines) {
      line.cells = columns.map((column) => new ReviewCell(line.element, line.drawn, column));
      line.element.replaceChildren(line.element.children[0], ...line.cells.map((cell) => cell.element));
    }
    const top = /** @type {HTMLElement} */ (one(".columns", sheets));
    top.replaceChildren(top.children[0], ...columns.map(heading));
    one(".chips")?.replaceChildren(...tags.map(chip));
    for (const [tag, option] of offered) option.disabled = tags.includes(tag);
    sheets.style.setProperty("--columns", String(columns.length));
    resize();
  };

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "width" || name === "size") return resize();
    if (name !== "add") return filter();
    // A fourth language takes the place of the one chosen first.
    if (value) choose([...chosen, value].slice(-3));
    field("add").value = "";
  });
  field("download").addEventListener("click", remarks.download);
  sheets.addEventListener("click", ({ target }) => {
    const element = /** @type {Element} */ (target).closest(".mark")?.parentElement;
    const cells = element ? lines.flatMap((line) => line.cells) : [];
    const cell = cells.find((each) => each.element === element);
    const original =
      lines.find((line) => line.element === cell?.line)?.cells[0].column.texts.shown[cell?.id ?? 0] ?? "";
    cell?.edit({ app: form.dataset.app ?? "", original }, () => {
      const twins = cells.filter((each) => each.id === cell.id && each.column === cell.column);
      for (const twin of twins) twin.showText();
      measuring.now(lines.filter((line) => Number(line.element.dataset.text) === cell.id));
      showStatus();
    });
  });
  addEventListener("resize", fit);

  for (const [name, usual] of Object.entries(settings)) {
    field(name).value = query.get(name) ?? usual;
    field(name).value ||= usual;
  }
  field("problems").checked = query.has("problems");
  choose(chosen);
})();
