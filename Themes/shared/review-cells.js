/* One text in one language, in the review: a copy of the drawn cell, with its texts swapped. */
/* global one, all, stamp, remarks, siteRoot, isSingleFile, needsReview, say, sayQuoted, saySentences */
/* exported ReviewCell */

/** @typedef {{tag: string, name: string, direction: string, texts: Texts}} Column */
/** @typedef {{app: string, original: string}} RemarkContext */

class ReviewCell {
  /** @type {Record<string, string>} By their letters in the data. */
  static states = {
    t: "translated",
    "=": "same",
    s: "source",
    m: "missing",
    d: "dropped",
    f: "fallback",
    u: "unlocalized",
  };

  /** @type {Record<string, string>} The states that are problems, in plain words. */
  static problemLabels = {
    missing: say("state.missing"),
    dropped: say("state.dropped"),
    fallback: say("state.fallback"),
  };

  /** Where this site is. Another build of the same app may stand elsewhere, and share its remarks. */
  static site = (isSingleFile ? location : new URL(siteRoot || ".", location.href)).pathname;

  static pen = document.createElement("canvas").getContext("2d");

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
    this.isOriginal = column.tag === drawn.lang;
    this.key = {
      language: column.tag,
      table: line.dataset.table ?? "",
      source: line.dataset.source ?? one(".about a", line)?.textContent ?? "",
    };
    this.isCut = false;

    this.element = /** @type {HTMLElement} */ (drawn.cloneNode(true));
    Object.assign(this.element, { lang: column.tag, dir: column.direction });
    Object.assign(this.element.dataset, { lang: column.tag, state: this.state });
    if (this.detail.since && !this.isOriginal) this.element.dataset.since = this.detail.since;
    for (const slot of all("[data-t]", this.element)) ReviewCell.fill(slot, column.texts.shown[Number(slot.dataset.t)]);
    // After Back, a browser would put each control's state into another copy.
    for (const input of all("input", this.element)) input.setAttribute("autocomplete", "off");
    this.slot = one(`[data-t="${this.id}"]`, this.element);

    // A template that was ejected from version 1.0 has no such button.
    const canApprove = needsReview(this) && one("[data-approval]") !== null;
    if (canApprove) this.element.append(stamp("template[data-approval]"));
    this.element.append(stamp("template[data-mark]"));
    this.showText();
  }

  /** @type {(slot: HTMLElement, text: string) => void} */
  static fill(slot, text) {
    if (slot instanceof HTMLInputElement) {
      slot.placeholder = text;
      return;
    }
    slot.textContent = text;
    // In an Arabic cell, Safari would cut the start off an English text.
    slot.dir = "auto";
  }

  /** What the device shows. */
  get shown() {
    return this.column.texts.shown[this.id];
  }

  /** The language's own words, even where the device loses them. Empty if it has none. */
  get translation() {
    return this.state in ReviewCell.problemLabels ? (this.detail.lost ?? "") : this.shown;
  }

  get remark() {
    return remarks.get(this.key);
  }

  /** An approval of other words, from another build of the app, does not count here. */
  get isApproved() {
    const { approved, shown } = this.remark ?? {};
    const withLineFeeds = (/** @type {string} */ text) => text.replace(/\r\n?/g, "\n");
    return Boolean(approved) && (!shown || withLineFeeds(shown) === withLineFeeds(this.shown));
  }

  /** The reviewer's suggestion, else what the device shows. */
  get text() {
    return this.remark?.suggestion || this.shown;
  }

  get isProblem() {
    const isOutdated = this.detail.since === "outdated";
    return this.isCut || isOutdated || Boolean(this.detail.slips) || this.state in ReviewCell.problemLabels;
  }

  showText() {
    const { remark, isApproved } = this;
    if (this.slot) ReviewCell.fill(this.slot, this.text);
    const isOnlyApproval = remark?.approved && !remark.comment;
    this.element.toggleAttribute("data-remarked", remark !== undefined && !isOnlyApproval);
    this.element.toggleAttribute("data-approved", isApproved);
    const approval = one("[data-approve]", this.element);
    approval?.setAttribute("aria-pressed", String(isApproved));
    approval?.replaceChildren(say(isApproved ? "review.approved" : "review.approve"));
  }

  /** Only reads the layout, so that many cells can be measured in one pass. */
  measure() {
    const { slot } = this;
    if (slot instanceof HTMLInputElement) {
      // A placeholder does not scroll, and a canvas measures it a little wider than the field draws it.
      const canvasCorrection = 0.96;
      const pen = ReviewCell.pen;
      if (pen) pen.font = getComputedStyle(slot).font;
      const width = pen?.measureText(slot.placeholder).width ?? 0;
      this.isCut = width * canvasCorrection > slot.clientWidth;
    } else {
      // InAppSettingsKit makes a label's type smaller, to about this share, before it cuts the label off.
      const smallestScale = slot?.closest(".shrinks") ? 0.7 : 1;
      this.isCut = slot !== null && slot.clientWidth > 0 && ReviewCell.overflows(slot, smallestScale);
    }
  }

  /** @type {(slot: HTMLElement, scale: number) => boolean} Whether the text, at that scale, is wider than its place. */
  static overflows(slot, scale) {
    if (slot.scrollWidth !== slot.clientWidth) return slot.scrollWidth * scale > slot.clientWidth;
    // Those two are whole pixels, and a fraction of one is enough for an ellipsis.
    const text = document.createRange();
    text.selectNodeContents(slot);
    const excess = text.getBoundingClientRect().width * scale - slot.getBoundingClientRect().width;
    const layoutPrecision = 1 / 32;
    return excess > layoutPrecision && getComputedStyle(slot).textOverflow === "ellipsis";
  }

  showFlags() {
    for (const flag of all(".flag", this.element)) flag.remove();
    this.element.toggleAttribute("data-overflow", this.isCut);
    const firstButton = one(":scope > button", this.element);
    for (const [kind, label, text] of this.flags()) {
      const flag = stamp("template[data-flag]", { b: label, bdi: text });
      if (kind) flag.firstElementChild?.classList.add(kind);
      this.element.insertBefore(flag, firstButton);
    }
  }

  /** @returns {Generator<[kind: string, label: string, text: string]>} */
  *flags() {
    const { cause = "", lost, slips = [], comment, since, was } = this.detail;
    const { remark, state } = this;
    if (state in ReviewCell.problemLabels) {
      const loss = lost !== undefined && say("review.lost", { text: sayQuoted(lost) });
      yield ["problem", ReviewCell.problemLabels[state], saySentences([loss, cause])];
    }
    if (since === "outdated") {
      yield ["warning", say("state.outdated"), say("review.translatedFrom", { text: sayQuoted(was ?? "") })];
    }
    if (since === "new" && !this.isOriginal) yield ["news", say("state.new"), ""];
    if (since === "changed") yield ["", say("state.changed"), ""];
    if (state === "same") yield ["", say("state.same"), ""];
    if (state === "unlocalized" && !this.isOriginal) yield ["", say("state.unlocalized"), say("review.noTable")];
    if (this.isCut) yield ["warning", say("review.cutOff"), this.text];
    for (const slip of slips) yield ["warning", say("review.check"), slip];
    if (comment) yield ["", say("review.comment"), comment];
    if (remark && this.element.hasAttribute("data-remarked")) {
      const replaced = remark.suggestion && say("review.inPlaceOf", { text: sayQuoted(this.shown) });
      yield ["news", say("review.yourRemark"), saySentences([replaced, remark.comment])];
    }
  }

  /** @type {(context: RemarkContext, fields: Partial<Remark>) => void} A remark with nothing in it goes. */
  saveRemark(context, fields) {
    const sheet = /** @type {HTMLElement | null} */ (this.line.closest(".sheet"));
    const facts = { page: sheet?.dataset.title ?? "", shown: this.shown, state: this.state, site: ReviewCell.site };
    // A suggestion remembers the words that it was made for, so that import can tell when it is stale.
    const earlier = this.remark;
    const kept = earlier?.suggestion && earlier.suggestion === fields.suggestion ? earlier : {};
    const remark = { suggestion: "", comment: "", ...earlier, ...this.key, ...context, ...facts, ...kept, ...fields };
    if (remark.suggestion || remark.comment || remark.approved) remarks.set(remark);
    else remarks.remove(this.key);
  }

  /** @type {(context: RemarkContext) => void} Approving the text withdraws a suggestion for it. */
  toggleApproval(context) {
    const suggestion = this.remark?.suggestion;
    if (suggestion && !confirm(say("review.confirmApproval", { text: sayQuoted(suggestion) }))) return;
    one(".remark", this.element)?.remove();
    this.saveRemark(context, { approved: this.isApproved ? "" : "yes", suggestion: "" });
  }

  /**
   * Opens the editor. What is typed is kept at once.
   * @param {RemarkContext} context
   * @param {() => void} onChange
   */
  edit(context, onChange) {
    for (const other of all(".remark")) other.remove();
    const form = /** @type {HTMLFormElement} */ (stamp("template[data-remark]"));
    form.suggestion.value = this.translation;
    // A field changes the line ends of what it is given.
    const untouched = form.suggestion.value;
    const showRemark = () => {
      form.suggestion.value = this.remark?.suggestion || untouched;
      form.comment.value = this.remark?.comment ?? "";
    };
    showRemark();
    // Otherwise the next key would write the older words over another tab's.
    form.addEventListener("prefdoc:remark", showRemark);

    const close = () => {
      form.remove();
      one(".mark", this.element)?.focus();
    };
    form.addEventListener("input", () => {
      const suggestion = form.suggestion.value === untouched ? "" : form.suggestion.value;
      const approved = !suggestion && this.isApproved ? "yes" : "";
      this.saveRemark(context, { suggestion, comment: form.comment.value, approved });
      onChange();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      close();
    });
    form.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    form.discard.addEventListener("click", () => {
      remarks.remove(this.key);
      close();
      onChange();
    });
    this.element.append(form);
    form.suggestion.focus();
  }
}
