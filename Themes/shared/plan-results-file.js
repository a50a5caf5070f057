/* Loads another tester's results: the page's own CSV, or that of prefdoc plan once someone has filled it in. */
/* global readCSVFile, planCases, PlanResults, say, sayQuoted, saySentences, simplified */
/* exported loadResultsFile */

/** @typedef {{name: string, id: string, version: string}} Release Each is empty where it is not known. */

/** @type {(file: File, results: PlanResults, release: Release) => Promise<{report: string, isWhole: boolean}>} */
const loadResultsFile = (() => {
  /** @type {[result: Result, entry: string, spellings: string[]][]} An “x” may be a check mark or a cross. */
  const knownResults = [
    ["passed", "result.passed", ["passed", "pass", "ok", "checked", "✓", "✔", "✅"]],
    ["failed", "result.failed", ["failed", "fail", "✗", "✘", "❌"]],
    ["blocked", "result.blocked", ["blocked", "block"]],
  ];

  const commentColumns = ["comment", "comments", "remark", "remarks"];

  /** @type {(text: string) => string} */
  const plain = (text) => simplified(text).replace(/\ufe0f/gu, "").trim();

  /** @returns {Map<string, Result>} With the labels of all the site's languages, since testers type what they read. */
  function resultsBySpelling() {
    /** @type {WordTable[]} */
    const tables = Object.values(/** @type {any} */ (window).prefdocData.words.tables);
    /** @type {Map<string, Result>} */
    const results = new Map([["", ""]]);
    for (const [result, entry, spellings] of knownResults) {
      const labels = tables.map(({ entries }) => String(entries[entry]));
      for (const spelling of [...labels, ...spellings]) results.set(plain(spelling), result);
    }
    return results;
  }

  /** @type {(items: string[]) => string} */
  function listed(items) {
    const mostNamed = 5;
    const rest = items.length > mostNamed ? [say("text.more", { count: items.length - mostNamed })] : [];
    return [...items.slice(0, mostNamed), ...rest].join(say("separator.items"));
  }

  /** @type {(cells: CSVRecord["cells"], release: Release) => [other: string, own: string] | null} */
  function mismatch(cells, release) {
    const withoutPrefix = (/** @type {string} */ version) => version.trim().replace(/^v+/i, "");
    const identifiers = [cells.appid?.trim(), release.id];
    // An app may be renamed, so the names count only where an identifier is not known.
    const apps = identifiers.every(Boolean) ? identifiers : [cells.app?.trim(), release.name.trim()];
    const versions = [cells.version ?? "", release.version].map(withoutPrefix);
    for (const [other, own] of [apps, versions]) {
      if (other && own && other.toLowerCase() !== own.toLowerCase()) return [other, own];
    }
    return null;
  }

  /** @type {(file: File, release: Release, ids: Set<string>) => Promise<CSVRecord[]>} Rejects with a sentence. */
  async function recordsOfPlan(file, release, ids) {
    const records = await readCSVFile(file, ["id", "result"]);
    for (const { cells } of records) {
      const [other, own] = mismatch(cells, release) ?? [];
      if (other && own) throw new Error(say("result.otherRelease", { file: file.name, other, own }));
    }
    if (!records.some(({ cells }) => ids.has(cells.id?.trim() ?? ""))) {
      throw new Error(say("result.otherPlan", { file: file.name }));
    }
    return records;
  }

  return async (file, results, release) => {
    const ids = new Set(planCases.map(({ id }) => id));
    let records;
    try {
      records = await recordsOfPlan(file, release, ids);
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      return { report: saySentences([cause, say("result.nothingLoaded")]), isWhole: false };
    }

    const spellings = resultsBySpelling();
    /** @type {[id: string, outcome: Outcome][]} */
    const outcomes = [];
    const unknownCases = [];
    const unknownResults = [];
    for (const { line, cells } of records) {
      const id = cells.id?.trim() ?? "";
      const typed = cells.result?.trim() ?? "";
      const commentCells = commentColumns.map((name) => cells[name]?.trim());
      const comment = commentCells.filter(Boolean).join("\n");
      if (!typed && !comment) continue;
      const inLine = (/** @type {string} */ text) => say("result.inLine", { value: sayQuoted(text), line: `${line}` });
      if (!ids.has(id)) {
        unknownCases.push(id || inLine(typed || comment));
        continue;
      }
      const result = spellings.get(plain(typed));
      if (result === undefined) unknownResults.push(inLine(typed));
      const outcome = { result: result ?? "", comment };
      if (!PlanResults.isBlank(outcome)) outcomes.push([id, outcome]);
    }

    const disputed = results.merge(outcomes);
    const known = knownResults.map(([result]) => result).join(", ");
    const sentences = [
      say("result.loaded", { file: file.name, number: outcomes.length }),
      disputed.length && say("result.differing", { cases: listed(disputed) }),
      unknownCases.length && say("result.unknownCases", { cases: listed(unknownCases) }),
      unknownResults.length && say("result.unknownResults", { known, values: listed(unknownResults) }),
    ];
    return { report: saySentences(sentences), isWhole: unknownCases.length + unknownResults.length === 0 };
  };
})();
