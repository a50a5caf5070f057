/*
 * Rows that wait for a switch or a list, on this page or another. This marks them, and devices.js hides them.
 * A row whose other setting has no known value stays visible.
 */
/* global one, all, RowControl, tray */

(() => {
  /**
   * @typedef {object} Requirement
   * @property {string[]} tokens The values that show the row.
   * @property {string} [id] The other row, if it is on this page.
   * @property {string} [domain] Otherwise its domain and key, if the tray can hold its value.
   * @property {string} [key]
   * @property {string | null} [built] Its value while the tray holds none.
   */

  const waitingRows = all("[data-requires]").map((row) => {
    /** @type {Requirement[]} */
    const requirements = JSON.parse(row.dataset.requires ?? "[]");
    return { row, requirements };
  });
  if (waitingRows.length === 0) return;

  /** @type {(requirement: Requirement) => string} Empty where it is not known. */
  function currentToken({ id, domain, key, built }) {
    const otherRow = id ? document.getElementById(id) : null;
    if (otherRow) return new RowControl(otherRow).token;
    if (key === undefined) return "";
    const choice = tray.choices().find(({ setting }) => setting.domain === domain && setting.key === key);
    return choice?.token ?? built ?? "";
  }

  /** @type {(requirement: Requirement) => boolean} */
  function isUnmet(requirement) {
    const token = currentToken(requirement);
    return token !== "" && !requirement.tokens.includes(token);
  }

  function mark() {
    for (const { row, requirements } of waitingRows) {
      const isShownAnyway = one("[data-shows-unmet]:checked", row.closest(".variant") ?? document) !== null;
      const waits = requirements.some(isUnmet);
      row.toggleAttribute("data-unmet", waits && !isShownAnyway);
      row.classList.toggle("waiting", waits);
    }
    document.dispatchEvent(new Event("prefdoc:switch"));
  }

  for (const type of ["input", "prefdoc:operated", "prefdoc:combination"]) document.addEventListener(type, mark);
  mark();
})();
