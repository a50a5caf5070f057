/* Live mocks: a control shows what it would store, and the commands that store it. */
/* global one, all */
(() => {
  /** @type {(word: string) => string} */
  const quoted = (word) => (/^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

  /**
   * @param {string} token A value as `type:text`.
   * @returns {{literal: string, xml: string, flag: string}}
   */
  function spellings(token) {
    const type = token.slice(0, token.indexOf(":"));
    const text = token.slice(type.length + 1);
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    const xml = quoted(type === "xml" ? text : type === "bool" ? `<${text}/>` : `<${type}>${escaped}</${type}>`);
    /** @type {Record<string, string>} */
    const flags = {
      bool: `-bool ${text === "true" ? "YES" : "NO"}`,
      integer: `-int ${text}`,
      real: `-float ${text}`,
      string: `-string ${quoted(text)}`,
    };
    return { literal: type === "string" ? JSON.stringify(text) : text, xml, flag: flags[type] ?? xml };
  }

  /** @type {(input: HTMLInputElement) => number} Without the noise of the pointer's position. */
  const numberOf = (input) => Number(input.valueAsNumber.toPrecision(input.step === "any" ? 4 : 12));

  /** @type {(input: HTMLInputElement) => string} */
  function tokenOf(input) {
    switch (input.type) {
      case "checkbox":
        return input.checked ? input.value : (input.dataset.off ?? "");
      case "radio":
        return input.value;
      case "range":
      case "number":
        return `real:${numberOf(input)}${Number.isInteger(numberOf(input)) ? ".0" : ""}`;
      case "date":
      case "time":
      case "datetime-local": {
        const moment = `${input.type === "time" ? "2001-01-01T" : ""}${input.value}T00:00`;
        return input.value && `date:${moment.slice(0, 16)}:00Z`;
      }
      default:
        return `string:${input.value}`;
    }
  }

  /** @type {(input: HTMLInputElement) => void} */
  function fillTrack(input) {
    const share = (input.valueAsNumber - Number(input.min)) / (Number(input.max) - Number(input.min) || 1);
    input.style.setProperty("--filled", `calc(13px + (100% - 26px) * ${share})`);
  }

  /** @type {(input: HTMLInputElement) => void} Brings the rest of the cell in line with its control. */
  function redraw(input) {
    const cell = input.closest("details.cells") ?? input.closest(".mock") ?? input;
    if (input.type === "range") fillTrack(input);
    if (input.type === "range") one("output", cell)?.replaceChildren(String(numberOf(input)));
    if (input.type === "radio") {
      one("summary .value", cell)?.replaceChildren(input.dataset.short ?? input.parentElement?.textContent ?? "");
    }
    const counter = one("[data-format]", cell);
    if (counter) {
      const format = (input.value === "1" && counter.dataset.singular) || counter.dataset.format || "%i";
      counter.textContent = format.replace(/%[id]/g, input.value);
    }
    const state = input.type === "checkbox" ? String(Number(input.checked)) : (input.dataset.item ?? "");
    for (const subtitle of all("[data-states]", cell))
      subtitle.hidden = !subtitle.dataset.states?.split(" ").includes(state);
    if (input.type === "checkbox") document.dispatchEvent(new Event("prefdoc:switch"));
  }

  /** @type {WeakMap<Element, string>} What each changing text said at first. */
  const originals = new WeakMap();
  const changing = "[data-stored], [data-xml], [data-flag], summary .value, output";

  /** @type {(input: HTMLInputElement) => void} */
  function store(input) {
    const row = input.closest(".row");
    if (!row) return;
    for (const part of all(changing, row)) if (!originals.has(part)) originals.set(part, part.textContent ?? "");
    redraw(input);
    // A control inside an editable list holds one item, not the list's value.
    const token = input.closest(".items") ? "" : tokenOf(input);
    const stored = one("[data-stored]", row);
    if (!token || !stored) return;
    const { literal, xml, flag } = spellings(token);
    stored.textContent = literal;
    one("[data-xml]", row)?.replaceChildren(xml);
    one("[data-flag]", row)?.replaceChildren(flag);
    one("[data-reset]", row)?.removeAttribute("hidden");
    openFacts(row);
  }

  /** @type {(row: Element) => void} */
  const openFacts = (row) => one("details.facts", row)?.setAttribute("open", "");

  /** @type {(row: Element) => void} */
  function reset(row) {
    for (const input of /** @type {HTMLInputElement[]} */ (all(".mock input, .mock textarea", row))) {
      if (input.type === "checkbox" || input.type === "radio") input.checked = input.defaultChecked;
      else input.value = input.defaultValue;
      if (input.type !== "radio" || input.checked) redraw(input);
    }
    for (const part of all(changing, row)) part.textContent = originals.get(part) ?? part.textContent;
    one("[data-reset]", row)?.setAttribute("hidden", "");
  }

  /**
   * Opens the row's confirmation sheet for this state, if it has one.
   * @param {Element} control
   * @param {string} when
   * @param {(isConfirmed: boolean) => void} then
   */
  function confirmFirst(control, when, then) {
    /** @type {HTMLDialogElement | null} */
    const sheet = one(`dialog[data-when=""], dialog[data-when="${when}"]`, control.closest(".mock") ?? control);
    if (!sheet) return then(true);
    sheet.returnValue = "";
    sheet.addEventListener("close", () => then(sheet.returnValue === "confirm"), { once: true });
    sheet.showModal();
  }

  /** @type {(button: HTMLElement) => Promise<void>} */
  async function copy(button) {
    const source = button.previousElementSibling ?? button;
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.replaceChildren("Copied");
    } catch {
      getSelection()?.selectAllChildren(source);
      button.replaceChildren("Selected");
    }
    setTimeout(() => button.replaceChildren("Copy"), 1500);
  }

  document.addEventListener("input", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (!input.closest(".row .mock")) return;
    if (input.type !== "checkbox") return store(input);
    confirmFirst(input, input.checked ? "on" : "off", (isConfirmed) => {
      if (isConfirmed) store(input);
      else input.checked = !input.checked;
    });
  });

  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const row = button?.closest(".row");
    if (!button || !row) return;
    if (button.matches("[data-copy]")) copy(button);
    if (button.matches("[data-reset]")) reset(row);
    if (button.matches(".cell")) confirmFirst(button, "", (isConfirmed) => isConfirmed && openFacts(row));
    /** @type {HTMLInputElement | null} */
    const counter = button.dataset.step ? one("[type=number]", row) : null;
    if (counter) {
      const next = counter.valueAsNumber + Number(button.dataset.step);
      counter.valueAsNumber = Math.min(Math.max(next, Number(counter.min)), Number(counter.max));
      store(counter);
    }
  });

  for (const slider of /** @type {HTMLInputElement[]} */ (all("[type=range]"))) fillTrack(slider);
})();
