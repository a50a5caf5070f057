/* The test plan with its results as Markdown or CSV, and one case for a ticket. All read the page's own words. */
/* global one, all, say, saySentences */
/* exported planExports */

const planExports = (() => {
  /** @type {(selector: string, scope: Element | null) => string} */
  const textOf = (selector, scope) => (scope && one(selector, scope)?.textContent) ?? "";
  /** @type {(group: Element | null) => string} A page's or a row's, without the marks of direction. */
  const titleOf = (group) => textOf(":scope > :first-child bdi", group).replace(/[\u2068\u2069]/gu, "");
  /** @type {(subject: Element) => string} */
  const keyOf = (subject) => textOf(":scope > :first-child code", subject);
  /** @type {(subject: Element) => string} */
  const noteOf = (subject) => textOf(".note", subject).trim().replace(/\n+/g, "\n");
  /** @type {(selector: string, scope: Element) => string[]} */
  const textsOf = (selector, scope) => all(selector, scope).map((element) => element.textContent ?? "");

  /** @type {Record<string, string>} */
  const resultEntries = { passed: "result.passed", failed: "result.failed", blocked: "result.blocked" };

  /** @type {(text: string) => string} On GitHub it stays text, and mentions nobody. */
  function markdownText(text) {
    return text
      .replace(/[\\`*_[\]<>|~$&#]|:(?=\/\/)/g, "\\$&")
      .replace(/[@#](?=\w)|:(?=[\w+-]+:)/g, "$&<!-- -->")
      .replace(/[\u2066\u2068\u2069]/gu, (isolate) => `&#x${isolate.charCodeAt(0).toString(16)};`)
      .replace(/\r?\n/g, "<br>");
  }

  const hasRightToLeftText = /[\u0590-\u08ff]/u.test(one("[data-plan]")?.textContent ?? "");

  /** @type {(text: string) => string} */
  function markdownCode(text) {
    const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = "`".repeat(longestRun + 1);
    const padding = longestRun > 0 ? " " : "";
    const span = fence + padding + text.replace(/[\r\n]/g, " ") + padding + fence;
    // Beside right-to-left text, -1 would read as 1-.
    return hasRightToLeftText ? `&#x2066;${span}&#x2069;` : span;
  }

  /** @type {(node: Node | null) => string} A sentence, with the keys and values in it as code. */
  function markdownOf(node) {
    if (node instanceof Text) return markdownText(node.data);
    if (node?.nodeName === "CODE") return markdownCode(node.textContent ?? "");
    return Array.from(node?.childNodes ?? [], markdownOf).join("");
  }

  /** @type {(element: HTMLElement, outcome: Outcome) => string} */
  function markdownTask(element, { result, comment }) {
    const kind = say("text.sentence", { text: textOf(".kind, label", element) });
    const warning = markdownOf(one(".caution", element));
    const launchArguments = textOf(".arguments code", element);
    const ownSteps = element.closest("[data-stage]") ? "li:not([hidden], .shared)" : "li:not([hidden])";
    // A checkbox can only say that a case has passed.
    const verdict = result && result !== "passed" && say("text.sentence", { text: say(resultEntries[result]) });
    const parts = [
      `- [${result === "passed" ? "x" : " "}] **${markdownText(kind)}**`,
      saySentences(all(ownSteps, element).map(markdownOf)),
      `*${markdownText(say("plan.expect"))}* ${markdownOf(one("p > span", element))}`,
      warning && `**⚠ ${warning}**`,
      launchArguments && markdownCode(launchArguments),
      verdict && `**${markdownText(verdict)}**`,
      markdownText(comment),
    ];
    return parts.filter(Boolean).join(" ");
  }

  /** @type {(part: HTMLElement, results: PlanResults) => string[]} The blocks that a stage, page or row adds. */
  function markdownBlocks(part, results) {
    if (part.matches("[data-stage]")) {
      const steps = all(":scope > ol > li:not([hidden])", part);
      const items = steps.map((step, index) => `${index + 1}. ${markdownOf(step)}`);
      return [`## ${markdownText(textOf("h2", part))}`, items.join("\n")];
    }
    if (part.matches("section")) return [`### ${markdownText(titleOf(part))}`, markdownText(textOf(".path", part))];
    const key = keyOf(part);
    const note = noteOf(part);
    const cases = all("[data-case]:not([hidden])", part);
    return [
      `#### ${markdownText(titleOf(part))}${key && ` (${markdownCode(key)})`}`,
      note && `> ${markdownText(note)}`,
      cases.map((element) => markdownTask(element, results.get(element.dataset.case ?? ""))).join("\n"),
    ];
  }

  /** @type {(stage: Element, ids: Set<string>) => string[]} Without those that only prepare other cases. */
  function stepsOfStage(stage, ids) {
    const steps = all(":scope > ol > li", stage);
    const needed = steps.filter(({ dataset }) => !dataset.prepares || ids.has(dataset.prepares));
    return needed.map((step) => step.textContent ?? "");
  }

  return {
    /** @type {(plan: HTMLElement, results: PlanResults) => string} What the page shows now. */
    markdown(plan, results) {
      const heading = say("overview.planFor", { release: textOf("[data-release]", plan) });
      const parts = all(":is([data-stage], section, section .subject):not([hidden])", plan);
      const blocks = [`# ${markdownText(heading)}`, ...parts.flatMap((part) => markdownBlocks(part, results))];
      return `${blocks.filter(Boolean).join("\n\n")}\n`;
    },

    /** @type {(cases: PlanCase[], results: PlanResults, release: Release) => string[][]} As prefdoc plan prints it. */
    records(cases, results, release) {
      const ids = new Set(cases.map(({ id }) => id));
      const openedStages = new Set();
      const records = cases.map(({ id, element, subject }) => {
        const stage = element.closest("[data-stage]");
        const sharedSteps = stage && !openedStages.has(stage) ? stepsOfStage(stage, ids) : [];
        openedStages.add(stage);
        return {
          id,
          kind: element.dataset.kind ?? "",
          page: titleOf(element.closest("section")),
          setting: titleOf(subject),
          key: keyOf(subject),
          steps: saySentences([...sharedSteps, ...textsOf(stage ? "li:not(.shared)" : "li", element)]),
          expected: textOf("p", element),
          // A spreadsheet takes a cell that starts with a dash for a formula.
          launchArguments: textOf(".arguments code", element).replace(/^-\S*/, '"$&"'),
          result: results.get(id).result,
          comment: results.get(id).comment,
          note: noteOf(subject).replaceAll("\n", " "),
          app: release.name,
          appID: release.id,
          // A spreadsheet would make 2.10 into 2.1, and 3.7.3 into a date.
          version: release.version && `v${release.version}`,
        };
      });
      return [Object.keys(records[0] ?? {}), ...records.map((record) => Object.values(record))];
    },

    /** @type {(planCase: PlanCase, outcome: Outcome, release: Release, device: string) => string} */
    ticket({ id, element, subject }, { result, comment }, release, device) {
      const steps = textsOf("li", element).map((step, index) => `\n${index + 1}. ${step}`);
      /** @type {HTMLAnchorElement | null} */
      const rowLink = one(":scope > :first-child a", subject);
      /** @type {[entry: string, value: string | undefined][]} */
      const facts = [
        ["ticket.app", textOf(".brand bdi", document.body)],
        ["ticket.version", release.version || say("ticket.unknown")],
        ["ticket.device", device],
        ["column.setting", titleOf(subject)],
        ["column.key", keyOf(subject)],
        ["plan.case", id],
        ["result.heading", result && say(resultEntries[result])],
        ["plan.steps", steps.join("")],
        ["plan.expected", textOf("p", element)],
        ["column.note", noteOf(subject)],
        ["result.comment", comment],
        ["plan.launchArguments", textOf(".arguments code", element)],
        ["row.link", rowLink?.href],
      ];
      const lines = facts.map(([entry, value]) => value && `${say("text.label", { label: say(entry) })} ${value}\n`);
      return lines.filter(Boolean).join("").replaceAll(" \n", "\n");
    },
  };
})();
