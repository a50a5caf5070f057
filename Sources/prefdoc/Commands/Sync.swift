import Basics
import SystemCalls
import Translating
import Workspace

private let prune = Option(
  flag: "prune",
  help: "Also remove unused and duplicate entries, in every language.")
private let check = Option(
  flag: "check", help: "Write nothing. If the files are out of date, print the difference and exit 1.")

extension Command {
  static let sync = Command(
    name: "sync",
    summary: "Add missing strings from the plists to the development language’s .strings files.",
    readsImages: false,
    options: [prune, Options.dryRun, check],
    examples: ["prefdoc sync --dry-run", "prefdoc sync --prune", "prefdoc sync --check"],
    run: runSync)
}

private func runSync(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  var loader = invocation.loaderForEditing
  if invocation[prune] {
    loader = loader.searchingForSpareEntries(in: invocation[Options.noCode] ? .pages : .exhaustive)
  }
  let isTrial = invocation[Options.dryRun] || invocation[check]
  let locks = isTrial ? [] : try loader.lockBundles(in: invocation.input)
  defer { withExtendedLifetime(locks) {} }
  let project = try loader.forTranslating().load(invocation.input)
  invocation.console.report(project.warnings)
  var transaction = Transaction()
  var plans: [EditPlan] = []
  if invocation.asksForScreens || !project.bundles[0].hasBundle { invocation.sayThatTablesOfAppStay() }
  for bundle in project.bundles where bundle.hasBundle {
    let folder = try bundle.folderOnDisk()
    let plan = try Sync.plan(for: bundle, prunes: invocation[prune]) { path throws(Diagnostic) in
      try Disk.read(folder.appending(path: path))
    }
    try transaction.add(plan.edits, to: bundle)
    plans.append(plan)
  }

  let status = invocation.reportProblems(in: project.bundles)
  let isWhole = try invocation.carryOut(transaction, of: plans, isTrial: isTrial)
  let isStale = invocation[check] && !transaction.isEmpty
  if isStale { invocation.console.complain("The .strings files are out of date. Run this command without --check.") }
  guard status == .done else { return status }
  return isWhole && !isStale ? .done : .failedCheck
}
