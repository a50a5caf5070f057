/* One case of the test plan on the page: its facts, and the controls for its result and its comment. */
/* global one, all, stamp, say */
/* exported planCases */

class PlanCase {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.id = element.dataset.case ?? "";
    this.subject = /** @type {HTMLElement} */ (element.closest(".subject") ?? element);
    if (!PlanCase.hasControls) return;
    const controls = stamp("[data-result-controls]");
    controls.setAttribute("aria-label", say("result.heading"));
    element.append(controls);
  }

  /** A template of the user's own may have a plain checkbox in their place. */
  static hasControls = one("[data-result-controls]") !== null;

  /** @type {(box: HTMLElement) => Result} */
  static resultSetBy = (box) => /** @type {Result} */ (box.dataset.setResult ?? "passed");

  /** @returns {HTMLTextAreaElement | null} It is there once it is needed. */
  get commentField() {
    return one("textarea[name=comment]", this.element);
  }

  showCommentField() {
    if (this.commentField || !PlanCase.hasControls) return;
    this.element.append(stamp("[data-result-comment]"));
  }

  /** @param {Outcome} outcome */
  show({ result, comment }) {
    if (result) this.element.dataset.result = result;
    else delete this.element.dataset.result;
    /** @type {HTMLInputElement[]} */
    const boxes = all("input[type=checkbox]", this.element);
    for (const box of boxes) box.checked = PlanCase.resultSetBy(box) === result;

    const needsComment = comment || result === "failed" || result === "blocked";
    if (needsComment) this.showCommentField();
    const field = this.commentField;
    if (!field) return;
    if (!needsComment && field !== document.activeElement) return field.closest(".comment")?.remove();
    // Setting the same text would move the caret.
    if (field.value !== comment) field.value = comment;
    field.rows = Math.max(2, comment.split("\n").length);
  }
}

const planCases = all("[data-plan] [data-case]").map((element) => new PlanCase(element));
