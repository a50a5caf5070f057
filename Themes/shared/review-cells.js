/* One text in one language, in the side-by-side view: a copy of the drawn cell, with its texts swapped. */
/* global one, all, stamp, remarks */
/* exported ReviewCell */

/** @typedef {{tag: string, name: string, direction: string, texts: Texts}} Column */

class ReviewCell {
  /** @type {Record<string, string>} */
  static states = {
    t: "translated",
    "=": "same",
    s: "source",
    m: "missing",
    d: "dropped",
    f: "fallback",
    u: "unlocalized",
  };

  /**
   * @param {HTMLElement} line
   * @param {HTMLElement} drawn The cell as it was built, in the development language.
   * @param {Column} column
   */
  constructor(line, drawn, column) {
    this.line = line;
    this.column = column;
    this.id = Number(line.dataset.text);
    this.state = ReviewCell.states[column.texts.states[this.id]];
    this.detail = column.texts.details[this.id] ?? {};
    this.key = {
      language: column.tag,
      table: line.dataset.table ?? "",
      source: line.dataset.source ?? one(".about a", line)?.textContent ?? "",
    };
    this.isCut = false;
    this.element = /** @type {HTMLElement} */ (drawn.cloneNode(true));
    Object.assign(this.element, { lang: column.tag, dir: column.direction });
    Object.assign(this.element.dataset, { lang: column.tag, state: this.state });
    for (const slot of all("[data-t]", this.element)) ReviewCell.fill(slot, column.texts.shown[Number(slot.dataset.t)]);
    this.slot = one(`[data-t="${this.id}"]`, this.element);
    this.element.append(stamp("[data-mark]"));
    this.showText();
  }

  /** @type {(slot: HTMLElement, text: string) => void} */
  static fill(slot, text) {
    if (slot instanceof HTMLInputElement) slot.placeholder = text;
    else slot.textContent = text;
  }

  get remark() {
    return remarks.get(this.key);
  }

  /** The reviewer's suggestion, else what the device shows. */
  get text() {
    return this.remark?.suggestion || this.column.texts.shown[this.id];
  }

  get isProblem() {
    return this.isCut || Boolean(this.detail.slips) || ["missing", "dropped", "fallback"].includes(this.state);
  }

  showText() {
    if (this.slot) ReviewCell.fill(this.slot, this.text);
    this.element.toggleAttribute("data-remarked", Boolean(this.remark));
  }

  /** Only reads the layout, so that many cells can be measured in one pass. */
  measure() {
    const { slot } = this;
    if (slot instanceof HTMLInputElement) {
      const pen = ReviewCell.pen;
      if (pen) pen.font = getComputedStyle(slot).font;
      this.isCut = (pen?.measureText(slot.placeholder).width ?? 0) * 0.96 > slot.clientWidth;
    } else {
      this.isCut = slot !== null && slot.scrollWidth > slot.clientWidth && slot.clientWidth > 0;
    }
  }

  static pen = document.createElement("canvas").getContext("2d");

  showFlags() {
    for (const flag of all(".flag", this.element)) flag.remove();
    this.element.toggleAttribute("data-overflow", this.isCut);
    const { cause = "", lost, slips = [], comment } = this.detail;
    const { remark, state } = this;
    /** @type {(kind: string, label: string, text: string) => void} */
    const flag = (kind, label, text) => {
      const element = stamp("[data-flag]", { b: label, bdi: text });
      if (kind) element.firstElementChild?.classList.add(kind);
      this.element.insertBefore(element, one(".mark", this.element));
    };
    if (["missing", "dropped", "fallback"].includes(state)) {
      flag(
        "problem",
        state[0].toUpperCase() + state.slice(1),
        lost === undefined ? cause : `Translated as “${lost}”, but lost. ${cause}`,
      );
    }
    if (state === "same") flag("", "Same as source", "");
    if (state === "unlocalized" && this.element.previousElementSibling?.matches(".mock")) flag("", "Uses no table", "");
    if (this.isCut) flag("warning", "Cut off", this.text);
    for (const slip of slips) flag("warning", "Check", slip);
    if (comment) flag("", "Comment", comment);
    if (remark)
      flag(
        "news",
        "Your remark",
        [remark.suggestion && `In place of “${this.column.texts.shown[this.id]}”.`, remark.comment].join(" "),
      );
  }

  /**
   * Opens the form for a remark. The mark itself is one, even with nothing typed.
   * @param {{app: string, original: string}} context
   * @param {() => void} onChange
   */
  edit(context, onChange) {
    for (const other of all(".remark")) other.remove();
    const form = /** @type {HTMLFormElement} */ (stamp("[data-remark]"));
    const page = /** @type {HTMLElement | null} */ (this.line.closest(".sheet"))?.dataset.title ?? "";
    const save = () => {
      const facts = { page, shown: this.column.texts.shown[this.id], state: this.state };
      remarks.set({
        ...this.key,
        ...context,
        ...facts,
        suggestion: form.suggestion.value,
        comment: form.comment.value,
      });
      onChange();
    };
    const close = () => {
      form.remove();
      one(".mark", this.element)?.focus();
    };
    form.suggestion.value = this.remark?.suggestion ?? "";
    form.comment.value = this.remark?.comment ?? "";
    form.addEventListener("input", save);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      close();
    });
    form.discard.addEventListener("click", () => {
      remarks.remove(this.key);
      close();
      onChange();
    });
    this.element.append(form);
    form.suggestion.focus();
    save();
  }
}
