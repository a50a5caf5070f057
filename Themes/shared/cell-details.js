/* Completes the details of brief rows, each from the model before it. DetailsForm.swift says which rows these are. */
/* global one, all, stamp, RowControl, literalOf, xmlOf, shellQuoted, defaultsArgumentOf */
(() => {
  /** @type {(description: Element | null | undefined) => Element[]} A copy of a dd, after one of its dt. */
  function copyWithTerm(description) {
    const parts = [description?.previousElementSibling, description];
    return parts.flatMap((part) => (part ? [/** @type {Element} */ (part.cloneNode(true))] : []));
  }

  /** @type {(row: HTMLElement) => Element[]} The title and value of each of the mock's radio buttons. */
  function choicesOf(row) {
    const buttons = /** @type {HTMLInputElement[]} */ (all(".mock [type=radio]", row));
    if (buttons.length === 0 || one(".allowed", row)) return [];
    // A single file has a part for each language, with the label in that language.
    const parts = stamp("[data-choices]", {}, row.closest(".part") ?? document);
    const blank = /** @type {HTMLElement} */ (one("li", parts));
    const items = buttons.map((button) => {
      const item = /** @type {HTMLElement} */ (blank.cloneNode(true));
      one("bdi", item)?.append(button.parentElement?.textContent ?? "");
      one("code", item)?.append(literalOf(button.value));
      return item;
    });
    blank.replaceWith(...items);
    return Array.from(parts.children);
  }

  /** @type {(source: Element, row: HTMLElement, place: string) => void} */
  function pointAtRow(source, row, place) {
    one("code", source)?.replaceChildren(`${place} · ${row.dataset.cell}`);
    // In a single file, an anchor follows its document's name after a slash.
    const anchor = row.id.split("/").pop();
    for (const link of all("a", source)) {
      const address = link.getAttribute("href")?.replace(/[^#/]*$/, "");
      link.setAttribute("href", `${address}${anchor}`);
    }
  }

  /** @type {(details: HTMLElement, model: HTMLElement) => void} Both are lists of terms and descriptions. */
  function complete(details, model) {
    const row = /** @type {HTMLElement} */ (details.closest(".row"));
    const key = row.dataset.key ?? "";
    const token = details.dataset.sets ?? new RowControl(row).builtToken;

    const panel = /** @type {Element} */ (model.parentElement?.cloneNode());
    details.replaceWith(panel);
    panel.append(details);

    const [pathTerm] = copyWithTerm(one("[data-tap-path]", model)?.parentElement);
    const stores = copyWithTerm(one("[data-stored]", model)?.parentElement);
    const path = one("[data-tap-path]", details)?.parentElement;
    path?.before(pathTerm);
    path?.after(...stores);

    const source = copyWithTerm(model.lastElementChild);
    const fileAndLine = [model.dataset.model, details.dataset.brief].filter(Boolean).join(":");
    pointAtRow(source[1], row, fileAndLine);
    details.append(...all(".command", model).flatMap(copyWithTerm), ...choicesOf(row), ...source);

    const texts = {
      "[data-stored]": literalOf(token),
      "[data-type-name]": one("summary .type", row)?.textContent ?? "",
      "[data-argument]": shellQuoted(`-${key}`),
      "[data-xml]": shellQuoted(xmlOf(token)),
      "[data-name]": shellQuoted(key),
      "[data-flag]": defaultsArgumentOf(token),
    };
    for (const [selector, text] of Object.entries(texts)) one(selector, details)?.replaceChildren(text);
  }

  /** @type {Map<boolean, HTMLElement>} The latest model with a key, and the latest without. */
  const models = new Map();
  for (const details of all("dl[data-model], dl[data-brief]")) {
    const hasKey = details.closest(".row")?.hasAttribute("data-key") ?? false;
    const model = models.get(hasKey);
    if (details.matches("[data-model]")) models.set(hasKey, details);
    else if (model) complete(details, model);
  }
})();
