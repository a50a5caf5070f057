/* The buttons in a row's details, and the one that opens them all. */
/* global one, all, stamp, currentLanguage, copyFrom, combination, tray, RowControl, literalOf */
(() => {
  /** @type {(element: Element | null | undefined) => string} */
  const textOf = (element) => element?.textContent?.trim() ?? "";

  /** @type {(row: HTMLElement) => string} */
  function currentValue(row) {
    const control = new RowControl(row);
    if (control.isSecret) return "(a secret, left out)";
    if (!control.token) return textOf(one("[data-stored]", row));
    return `${control.label} ${literalOf(control.token)}`.trim();
  }

  /** @type {(row: HTMLElement) => string} */
  function ticket(row) {
    /** @type {HTMLSelectElement | null} */
    const picker = one("select[name=device]");
    const isSetting = one("[data-stored]", row) !== null;
    const facts = [
      ["App", textOf(one(".brand bdi"))],
      ["Version", textOf(one(".brand small")) || "unknown"],
      ["Language", currentLanguage()],
      ["Device", picker && picker.selectedIndex > 0 ? textOf(picker.selectedOptions[0]) : "any"],
      ["Tap path", textOf(one("[data-tap-path]", row))],
      ["Key", row.dataset.key],
      ["Domain", row.dataset.domain === "?" ? "unknown" : row.dataset.domain],
      ["Default", textOf(one("summary .default > span", row))],
      ["App starts with", textOf(one("summary .start", row))],
      ["Current value", isSetting && currentValue(row)],
      ["Also changed", tray.changesBeside(row).join("; ")],
      ["Link", combination.link(tray.choices(), row.id)],
    ];
    const lines = facts.filter(([, value]) => value).map(([name, value]) => `${name}: ${value}\n`);
    return lines.join("");
  }

  /** The buttons need a script, so they are not in the page, which stays smaller for it. */
  function addButtons() {
    for (const path of all("[data-tap-path]")) {
      const panel = path.closest(".panel") ?? path;
      path.after(stamp("[data-part=ticket]"));
      one("[data-stored]", panel)?.parentElement?.append(stamp("[data-part=reset]"));
      for (const command of all(".command", panel)) command.append(stamp("[data-part=copy]"));
    }
  }

  /** @type {(button: HTMLElement) => void} */
  function toggleAll(button) {
    const opens = button.getAttribute("aria-expanded") !== "true";
    for (const details of all("details.facts", button.closest(".screen") ?? document)) {
      details.toggleAttribute("open", opens);
    }
    button.setAttribute("aria-expanded", String(opens));
    button.textContent = opens ? "Close all" : "Open all";
  }

  document.addEventListener(
    "click",
    (event) => {
      const button = /** @type {Element} */ (event.target).closest("button");
      const row = button?.closest(".row");
      if (!button || !(row instanceof HTMLElement)) return;
      if (button.matches("[data-open-all]")) toggleAll(button);
      if (!button.matches("[data-copy]")) return;
      // A controls.js from version 1.0 would copy too.
      event.stopPropagation();
      copyFrom(button, button.dataset.copy === "ticket" ? ticket(row) : textOf(button.previousElementSibling));
    },
    { capture: true },
  );

  if (one("[data-part=ticket]")) addButtons();
})();
