/* The device picker. Each answer is worked out ahead: data-shown has a letter for each device, y, n or u. */
/* global one, all, storage, plural, isSingleFile */
(() => {
  /** @type {HTMLSelectElement | null} */
  const picker = one("select[name=device]");
  const notice = one(".device-notice");
  const reveal = notice && one("button", notice);
  if (!picker || !notice || !reveal) return;

  /** @type {(element: HTMLElement) => string} */
  const answer = (element) => element.dataset.shown?.[picker.selectedIndex - 1] ?? "y";
  const isRevealing = () => reveal.ariaPressed === "true";
  const homes = all(".section").map((section) => ({ section, rows: all(":scope > .row", section) }));

  /** @type {(row: HTMLElement) => boolean} */
  const isSwitchedOff = (row) =>
    (row.dataset.needs?.split(" ") ?? []).some(
      (id) => !document.getElementById(id)?.querySelector("[role=switch]:checked"),
    );

  /** Where a group is hidden, its rows join the section above, as they do on the device. */
  function regroup() {
    let host = homes[0]?.section;
    for (const { section, rows } of homes) {
      const joins = rows[0].hidden && rows[0].matches(".opener") && host.parentElement === section.parentElement;
      if (!joins) host = section;
      const footer = one(":scope > .after", host);
      const members = rows.slice(1).filter((row) => !row.matches(".after"));
      // Moving a row takes the focus off its control, so only what is out of place moves.
      for (const row of members) if (row.parentElement !== host) host.insertBefore(row, footer);
      one(":scope > .after", section)?.toggleAttribute("hidden", rows[0].hidden && rows[0].matches(".opener"));
    }
  }

  const explain = () => {
    const scope = (isSingleFile && one("article.current")) || one("main") || document;
    const marked = all("[data-shown]:is(.row, tr, li)", scope).filter(
      (element) => !element.closest(".variant[hidden]"),
    );
    const hidden = marked.filter((element) => answer(element) === "n");
    const unsure = marked.filter((element) => answer(element) === "u").length;
    const noun = marked[0]?.matches("tr") ? "key" : marked[0]?.matches("li") ? "page" : "row";
    const page = one(".variant:not([hidden])", scope);
    const isPageHidden = page !== null && answer(page) === "n";
    const badges = isPageHidden
      ? [...all(":scope > .meta .condition", page.parentElement ?? page), ...all(":scope > .meta .condition", page)]
      : hidden.flatMap((element) => all(".condition", element));
    const reasons = [...new Set(badges.map((badge) => badge.textContent))].join("; ");
    const device = picker.selectedOptions[0].text;
    const sentences = [
      hidden.length &&
        `${device} ${isPageHidden ? "does not show this page, which has" : "hides"} ` +
          `${plural(hidden.length, noun)} here${reasons && ` (${reasons})`}.`,
      unsure && `For ${plural(unsure, noun)}, it is unknown what ${device} shows.`,
    ].filter(Boolean);
    notice.hidden = sentences.length === 0;
    reveal.hidden = hidden.length === 0;
    one("span", notice)?.replaceChildren(sentences.join(" "));
  };

  function apply() {
    for (const element of all("[data-shown]:not(.variant), [data-needs]")) {
      const isAbsent = answer(element) === "n";
      element.toggleAttribute(
        "hidden",
        (isAbsent && !isRevealing()) || (isSwitchedOff(element) && !element.matches(":target")),
      );
      element.classList.toggle("off-device", isAbsent);
      element.toggleAttribute("data-unsure", answer(element) === "u");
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
    for (const article of all("article:has(.tabs)")) {
      const variants = all(".variant", article);
      showVariant(
        variants.find((each) => !each.hidden && answer(each) !== "n") ??
          variants.find((each) => answer(each) !== "n") ??
          variants[0],
      );
    }
  }

  /** A link to a row shows that row, whichever tab or device is chosen. */
  const followAnchor = () => {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const variant = /** @type {HTMLElement | null | undefined} */ (target?.closest(".variant"));
    if (variant) showVariant(variant);
    if (target && answer(target) === "n") reveal.ariaPressed = "true";
    apply();
    if (!target?.matches(".row, tr")) return;
    one("details.facts", target)?.setAttribute("open", "");
    target.scrollIntoView({ block: "center" });
  };

  picker.addEventListener("change", () => {
    storage.set("device", picker.value);
    const address = new URL(location.href);
    address.searchParams.delete("device");
    history.replaceState(null, "", address);
    reveal.ariaPressed = "false";
    chooseVariants();
    apply();
  });
  reveal.addEventListener("click", () => {
    reveal.ariaPressed = String(!isRevealing());
    apply();
  });
  document.addEventListener("click", ({ target }) => {
    const element = /** @type {Element} */ (target);
    const tab = element.closest(".tabs button");
    if (tab?.parentElement) {
      showVariant(all(".variant", tab.closest("article") ?? tab)[Array.from(tab.parentElement.children).indexOf(tab)]);
      apply();
    }
    // Some browsers give each file on disk a storage of its own, so the choice travels in the link as well.
    const link = element.closest("a");
    if (link?.protocol === "file:" && link.pathname !== location.pathname && picker.value !== "all") {
      const address = new URL(link.href);
      address.searchParams.set("device", picker.value);
      link.href = address.href;
      setTimeout(() => (link.search = link.search.replace(/[?&]device=[^&]*/, "")));
    }
  });
  document.addEventListener("prefdoc:switch", apply);
  document.addEventListener("prefdoc:tree", apply);
  document.addEventListener("prefdoc:document", followAnchor);

  picker.value = new URLSearchParams(location.search).get("device") ?? storage.get("device") ?? "all";
  if (!picker.value) picker.value = "all";
  storage.set("device", picker.value);
  chooseVariants();
})();
