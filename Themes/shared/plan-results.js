/* The results of one release's test run, by the cases' ids. All languages and tabs of the site share them. */
/* global SharedEntries, appName, formerAppNames, say */
/* exported PlanResults */

/** @typedef {"" | "passed" | "blocked" | "failed"} Result */
/** @typedef {{result: Result, comment: string}} Outcome */

class PlanResults {
  /** @type {Result[]} The worst comes last. */
  static ranking = ["", "passed", "blocked", "failed"];

  /**
   * @param {string} version
   * @param {() => void} onOtherTab
   */
  constructor(version, onOtherTab) {
    /** @type {SharedEntries<Outcome>} */
    this.store = new SharedEntries(`plan:${appName}:${version}`, {
      parse: PlanResults.parse,
      serialize(entries) {
        const results = Array.from(entries, ([id, outcome]) => ({ id, ...outcome }));
        return JSON.stringify({ formatVersion: 2, results });
      },
      warning: say("plan.notKept"),
      onOtherTab,
    });
    for (const { name, isOwn } of formerAppNames) {
      // An app that gains its name often gains its version too.
      for (const formerVersion of new Set([version, ""])) this.store.takeOver(`plan:${name}:${formerVersion}`, isOwn);
    }
  }

  /** @type {(text: string | null) => Map<string, Outcome>} Throws on a format that it does not know. */
  static parse(text) {
    const saved = JSON.parse(text ?? "[]");
    // Version 1 is a list of the cases that have a check mark.
    if (Array.isArray(saved)) return new Map(saved.map((id) => [id, { result: "passed", comment: "" }]));
    if (saved.formatVersion !== 2) throw new Error("unknown format");
    /** @type {(Outcome & {id: string})[]} */
    const results = saved.results;
    return new Map(results.map(({ id, result, comment }) => [id, { result, comment }]));
  }

  /** @type {(outcome: Outcome) => boolean} */
  static isBlank = ({ result, comment }) => !result && !comment;

  /** @type {(comment: string, more: string) => string} Loading a file twice says nothing twice. */
  static withAdded(comment, more) {
    const asLines = (/** @type {string} */ text) => `\n${text.trim()}\n`;
    if (!more.trim() || asLines(comment).includes(asLines(more))) return comment;
    if (!comment.trim() || asLines(more).includes(asLines(comment))) return more;
    return `${comment.trimEnd()}\n${more}`;
  }

  /** @type {(id: string) => Outcome} */
  get(id) {
    return this.store.entries.get(id) ?? { result: "", comment: "" };
  }

  /** @type {(id: string, change: Partial<Outcome>) => void} */
  change(id, change) {
    this.store.catchUp();
    const outcome = { ...this.get(id), ...change };
    this.store.save([[id, PlanResults.isBlank(outcome) ? null : outcome]]);
  }

  /** @type {(ids: string[]) => void} */
  remove(ids) {
    this.store.save(ids.map((id) => [id, null]));
  }

  /**
   * Adds another tester's outcomes. Where two disagree, the worse result stands, and both comments stay.
   * @param {[id: string, outcome: Outcome][]} outcomes
   * @returns {string[]} The ids of the cases on which they disagree.
   */
  merge(outcomes) {
    this.store.catchUp();
    /** @type {Map<string, Outcome>} */
    const merged = new Map();
    const disputed = new Set();
    for (const [id, theirs] of outcomes) {
      const ours = merged.get(id) ?? this.get(id);
      if (ours.result && theirs.result && ours.result !== theirs.result) disputed.add(id);
      const isWorse = PlanResults.ranking.indexOf(theirs.result) > PlanResults.ranking.indexOf(ours.result);
      const comment = PlanResults.withAdded(ours.comment, theirs.comment);
      merged.set(id, { result: isWorse ? theirs.result : ours.result, comment });
    }
    this.store.save(merged);
    return [...disputed];
  }
}
