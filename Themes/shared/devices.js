/* The device picker. Each answer is worked out ahead: data-shown has a letter for each device, y, n or u. */
/* global one, all, say, saySentences, isSingleFile, lastingValue, anchoredElement, onReturn */
(() => {
  /** @type {HTMLSelectElement | null} */
  const picker = one("select[name=device]");
  const notice = one(".device-notice");
  const revealer = notice && one("button", notice);
  if (!picker || !notice || !revealer) return;

  const chosenDevice = lastingValue("device", "device");
  const builtSections = all(".variant .section").map((section) => ({ section, rows: all(":scope > .row", section) }));

  /** @type {(element: HTMLElement) => string} */
  const answerFor = (element) => element.dataset.shown?.[picker.selectedIndex - 1] ?? "y";
  const isRevealing = () => revealer.getAttribute("aria-pressed") === "true";
  /** @type {(reveals: boolean) => void} */
  const setRevealing = (reveals) => revealer.setAttribute("aria-pressed", String(reveals));

  /** @type {(row: HTMLElement) => boolean} */
  function isSwitchedOff(row) {
    if (row.hasAttribute("data-unmet")) return true;
    const switchIDs = row.dataset.needs?.split(" ") ?? [];
    return switchIDs.some((id) => !document.getElementById(id)?.querySelector("[role=switch]:checked"));
  }

  /** Where a group is hidden, its rows join the section above, as they do on the device. */
  function regroup() {
    let host = builtSections[0]?.section;
    for (const { section, rows } of builtSections) {
      const isHeaderHidden = rows[0].hidden && rows[0].matches(".opener");
      if (!isHeaderHidden || host.parentElement !== section.parentElement) host = section;
      const footer = one(":scope > .after", host);
      const members = rows.slice(1).filter((row) => !row.matches(".after"));
      // Moving a row takes the focus off its control, so only what is out of place moves.
      for (const row of members) if (row.parentElement !== host) host.insertBefore(row, footer);
      one(":scope > .after", section)?.toggleAttribute("hidden", isHeaderHidden);
      // Chrome rounds the corners of the row that is now the last only if something else restyles the section.
      section.style.setProperty("--hidden-rows", rows.map((row) => Number(row.hidden)).join(""));
    }
  }

  /** @type {Record<string, {hides: string, unsure: string} | undefined>} The entries, by what the page lists. */
  const entriesByTagName = {
    TR: { hides: "picker.hidesKeys", unsure: "picker.unsureKeys" },
    LI: { hides: "picker.hidesPages", unsure: "picker.unsurePages" },
  };

  /** @type {(elements: HTMLElement[]) => {hides: string, unsure: string}} */
  const entriesFor = ([first]) =>
    entriesByTagName[first.tagName] ?? { hides: "picker.hidesRows", unsure: "picker.unsureRows" };

  /** @type {(device: string, hidden: HTMLElement[], scope: ParentNode) => string} */
  function sayWhatIsHidden(device, hidden, scope) {
    const variant = one(".variant:not([hidden])", scope);
    const isPageHidden = variant !== null && answerFor(variant) === "n";
    const ofPage = () => all(".meta .condition", scope).filter((badge) => !badge.closest(".variant[hidden]"));
    const badges = isPageHidden ? ofPage() : hidden.flatMap((element) => all(".condition", element));
    const reasons = [...new Set(badges.map((badge) => badge.textContent))].join(say("separator.clauses"));
    const text = say(isPageHidden ? "picker.lacksPage" : entriesFor(hidden).hides, { device, count: hidden.length });
    return say("text.sentence", { text: reasons ? say("text.withDetail", { text, detail: reasons }) : text });
  }

  const explain = () => {
    const scope = one(isSingleFile ? "article.current" : "main") ?? document;
    const marked = all("[data-shown]:is(.row, tr, li)", scope).filter(
      (element) => !element.closest(".variant[hidden], .fold"),
    );
    const hidden = marked.filter((element) => answerFor(element) === "n");
    const unsure = marked.filter((element) => answerFor(element) === "u");
    const device = picker.selectedOptions[0].text;
    const sentences = [];
    if (hidden.length > 0) sentences.push(sayWhatIsHidden(device, hidden, scope));
    if (unsure.length > 0) sentences.push(say(entriesFor(unsure).unsure, { device, count: unsure.length }));
    notice.hidden = sentences.length === 0;
    revealer.hidden = hidden.length === 0;
    one("span", notice)?.replaceChildren(saySentences(sentences));
  };

  function apply() {
    // The test plan filters its own cases.
    for (const element of all("[data-shown]:not(.variant, [data-case]), [data-needs], [data-requires]")) {
      const isAbsent = answerFor(element) === "n";
      const waitsForSwitch = isSwitchedOff(element) && !element.matches(":target");
      element.toggleAttribute("hidden", (isAbsent && !isRevealing()) || waitsForSwitch);
      element.classList.toggle("off-device", isAbsent);
      element.toggleAttribute("data-unsure", answerFor(element) === "u");
    }
    regroup();
    explain();
  }

  /** @type {(variant: HTMLElement) => void} */
  function showVariant(variant) {
    const article = variant.parentElement ?? variant;
    const tabs = all(".tabs button", article);
    all(".variant", article).forEach((other, index) => {
      other.hidden = other !== variant;
      tabs[index]?.setAttribute("aria-pressed", String(other === variant));
    });
  }

  /** Keeps the tab that is open if the device uses it, and else opens one that it does. */
  function chooseVariants() {
    for (const tabs of all(".tabs")) {
      const variants = all(".variant", tabs.closest("article") ?? tabs);
      const used = variants.filter((variant) => answerFor(variant) !== "n");
      showVariant(used.find((variant) => !variant.hidden) ?? used[0] ?? variants[0]);
    }
  }

  /** A link to a row shows that row, whichever tab or device is chosen. */
  function followAnchor() {
    const target = anchoredElement();
    const variant = target?.closest(".variant");
    if (variant instanceof HTMLElement) showVariant(variant);
    if (target && answerFor(target) === "n") setRevealing(true);
    apply();
    if (!target?.matches(".row, tr")) return;
    one("details.facts", target)?.setAttribute("open", "");
    target.scrollIntoView({ block: "center" });
  }

  picker.addEventListener("change", () => {
    chosenDevice.set(picker.value);
    setRevealing(false);
    chooseVariants();
    apply();
  });
  revealer.addEventListener("click", () => {
    setRevealing(!isRevealing());
    apply();
  });
  document.addEventListener("click", ({ target }) => {
    const tab = /** @type {Element} */ (target).closest(".tabs button");
    const article = tab?.closest("article");
    if (!(tab instanceof HTMLElement) || !article) return;
    showVariant(all(".variant", article)[all(".tabs button", article).indexOf(tab)]);
    apply();
  });
  document.addEventListener("prefdoc:switch", apply);
  document.addEventListener("prefdoc:tree", apply);
  document.addEventListener("prefdoc:document", followAnchor);

  const showChosenDevice = () => {
    picker.value = chosenDevice.get() ?? "all";
    picker.value ||= "all";
  };

  onReturn(() => {
    const deviceWhenLeft = picker.value;
    showChosenDevice();
    // The test plan listens to the picker too.
    if (picker.value !== deviceWhenLeft) picker.dispatchEvent(new Event("change"));
  });
  showChosenDevice();
  chooseVariants();
})();
