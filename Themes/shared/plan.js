/* The test plan: which cases show, how many have each result, and what its buttons do. */
/* global one, all, stamp, changeAddress, copyFrom, downloadCSV, onReturn, say */
/* global planCases, PlanCase, PlanResults, planExports, loadResultsFile */
(() => {
  const plan = one("[data-plan]");
  if (!plan) return;

  /** @type {Release} */
  const release = { name: plan.dataset.appName ?? "", id: plan.dataset.appId ?? "", version: plan.dataset.plan ?? "" };
  const results = new PlanResults(release.version, showAll);
  const casesByID = new Map(planCases.map((planCase) => [planCase.id, planCase]));
  /** @type {HTMLSelectElement | null} */
  const picker = one("select[name=device]");
  /** @type {HTMLInputElement[]} */
  const choices = all(".scopes input", plan);

  /** @typedef {Record<string, string | undefined>} View The value of each group of choices, by its name. */

  /** @type {() => View} */
  function chosenView() {
    const chosen = choices.filter(({ checked }) => checked);
    return Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
  }

  /** The picker's first choice is all devices. */
  const deviceIndex = () => (picker?.selectedIndex ?? 0) - 1;
  const deviceName = () => (deviceIndex() < 0 ? "" : (picker?.selectedOptions[0].text ?? ""));

  /** @type {(view: View) => PlanCase[]} Those that the tester is asked to run, whatever their results. */
  function casesToRun({ scope, depth }) {
    const device = deviceIndex();
    return planCases.filter(({ element: { dataset } }) => {
      const suitsDevice = device < 0 || dataset.shown?.[device] !== "n";
      const suitsScope = scope !== "changed" || "changed" in dataset;
      return suitsDevice && suitsScope && (depth !== "smoke" || "smoke" in dataset);
    });
  }

  /** @type {(view: View) => PlanCase[]} */
  function casesToShow(view) {
    const wanted = view.result ?? "any";
    if (wanted === "any") return casesToRun(view);
    if (wanted === "open") return casesToRun(view).filter(({ id }) => !results.get(id).result);
    // Another tester may have run more than this view has, and no failure must go unseen.
    return planCases.filter(({ id }) => results.get(id).result === wanted);
  }

  /** @type {(cases: PlanCase[]) => {part: number, total: number}} */
  const tally = (cases) => ({ part: cases.filter(({ id }) => results.get(id).result).length, total: cases.length });

  const showCounts = () => {
    const view = chosenView();
    for (const { name, value, parentElement } of choices) {
      const count = name === "result" ? casesToShow : casesToRun;
      parentElement?.querySelector("small")?.replaceChildren(String(count({ ...view, [name]: value }).length));
    }
    const toRun = casesToRun(view);
    const whole = tally(toRun);
    one(".progress [role=status]", plan)?.replaceChildren(say("plan.progress", whole));
    one("progress", plan)?.setAttribute("value", String(whole.part / (whole.total || 1)));

    /** @type {Map<Element | null, PlanCase[]>} */
    const bySection = new Map(all("section", plan).map((section) => [section, []]));
    for (const planCase of toRun) bySection.get(planCase.subject.closest("section"))?.push(planCase);
    for (const [section, own] of bySection) {
      section?.querySelector("[data-tally]")?.replaceChildren(say("text.share", tally(own)));
    }
  };

  /** Only a choice calls this, so a case that has just failed stays in view for its comment. */
  const filter = () => {
    const shown = new Set(casesToShow(chosenView()));
    for (const planCase of planCases) planCase.element.hidden = !shown.has(planCase);
    for (const group of all("[data-stage], section, section .subject", plan)) {
      group.hidden = !one("[data-case]:not([hidden])", group);
    }
    for (const step of all("[data-prepares]", plan)) {
      step.hidden = casesByID.get(step.dataset.prepares ?? "")?.element.hidden ?? false;
    }
    const emptyNotice = one("[data-no-cases]", plan);
    emptyNotice?.toggleAttribute("hidden", shown.size > 0);
    if (planCases.length > 0) emptyNotice?.replaceChildren(say("plan.noMatch"));
    one("[data-device]", plan)?.replaceChildren(deviceName());
    showCounts();
  };

  function showAll() {
    for (const planCase of planCases) planCase.show(results.get(planCase.id));
    showCounts();
  }

  /** @type {(planCase: PlanCase, change: Partial<Outcome>) => void} */
  function record(planCase, change) {
    results.change(planCase.id, change);
    planCase.show(results.get(planCase.id));
    if ("result" in change) showCounts();
  }

  function clear() {
    const ids = planCases.filter(({ element }) => !element.hidden).map(({ id }) => id);
    const hasOutcomes = ids.some((id) => !PlanResults.isBlank(results.get(id)));
    if (!hasOutcomes || !confirm(say("plan.confirmClear"))) return;
    results.remove(ids);
    showAll();
    filter();
  }

  /** No filter keeps a result out of the file. */
  function download() {
    const toRun = new Set(casesToRun(chosenView()));
    const cases = planCases.filter((planCase) => toRun.has(planCase) || !PlanResults.isBlank(results.get(planCase.id)));
    // A lead gets the files of several testers into one folder.
    const time = new Date().toLocaleString("sv").replace(/\D+/g, "-");
    downloadCSV(`plan-${time}.csv`, planExports.records(cases, results, release));
  }

  /** @type {(files: File[]) => Promise<void>} */
  const load = async (files) => {
    const loadings = [];
    for (const file of files) loadings.push(await loadResultsFile(file, results, release));
    const notice = one("[data-load-report]", plan);
    notice?.replaceChildren(loadings.map(({ report }) => report).join("\n"));
    notice?.classList.toggle("error", !loadings.every(({ isWhole }) => isWhole));
    notice?.toggleAttribute("hidden", loadings.length === 0);
    showAll();
    filter();
  };

  /** @type {(choice: HTMLInputElement) => void} A lead can then send the view as a link. */
  function remember({ name, value, defaultChecked }) {
    changeAddress(({ searchParams }) => (defaultChecked ? searchParams.delete(name) : searchParams.set(name, value)));
  }

  /** @type {(control: Element) => PlanCase | undefined} */
  const caseAround = (control) => casesByID.get(control.closest("[data-case]")?.getAttribute("data-case") ?? "");

  plan.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const planCase = caseAround(input);
    if (planCase && input.type === "checkbox") {
      record(planCase, { result: input.checked ? PlanCase.resultSetBy(input) : "" });
    } else if (input.type === "file") {
      load([...(input.files ?? [])]);
      // Otherwise, choosing the same file again would be no change.
      input.value = "";
    } else if (choices.includes(input)) {
      remember(input);
      filter();
    }
  });
  plan.addEventListener("input", ({ target }) => {
    const planCase = target instanceof HTMLTextAreaElement && caseAround(target);
    if (planCase) record(planCase, { comment: target.value });
  });
  plan.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button) return;
    const planCase = caseAround(button);
    if (planCase && button.matches("[data-add-comment]")) {
      planCase.showCommentField();
      planCase.commentField?.focus();
    } else if (planCase && button.dataset.copy === "ticket") {
      copyFrom(button, planExports.ticket(planCase, results.get(planCase.id), release, deviceName()));
    } else if (button.matches("[data-copy]")) {
      copyFrom(button, button.previousElementSibling?.textContent ?? "");
    }
    if (button.name === "print") print();
    if (button.name === "markdown") copyFrom(button, planExports.markdown(plan, results));
    if (button.name === "csv") download();
    if (button.name === "clear") clear();
  });
  picker?.addEventListener("change", filter);

  function start() {
    const query = new URLSearchParams(location.search);
    for (const choice of choices) {
      if (query.get(choice.name) === choice.value) choice.checked = true;
    }
    showAll();
    filter();
  }
  plan.classList.add("keeps-results");
  for (const launchArguments of all(".arguments", plan)) launchArguments.append(stamp("[data-copy-arguments]"));
  // A template of the user's own may not mark the smoke test's cases.
  if (!one("[data-smoke]", plan)) one("[name=depth]", plan)?.closest("fieldset")?.remove();
  onReturn(start);
  start();
})();
