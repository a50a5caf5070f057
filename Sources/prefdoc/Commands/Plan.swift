import Basics
import SettingsAnalysis
import SettingsExports
import SettingsReports
import SettingsSite
import SettingsWording
import Workspace

private enum Format: String, CaseIterable { case markdown, csv, json }

private let format = Option(formatWithDefault: Format.markdown)
private let since = Option(
  "since", .pathOrName("OLD"), help: "Test only what changed since this release: a git revision, folder or .ipa.")
private let depth = Option(
  "depth", default: TestPlan.Depth.full,
  help: "How thorough the plan is. A smoke test covers a fresh install, an upgrade, and one value for each setting.")
private let device = Option(
  "device", .text("NAME"), help: "List only the test cases for this device, such as iphone or ipad.")

extension Command {
  static let plan = Command(
    name: "plan",
    summary: "Print a manual test plan: what to do with each setting, and what to expect.",
    readsImages: false,
    options: [
      format, since, depth, device, Options.notes, Options.language, Options.interfaceLanguage, Options.ignoreKeys,
      Options.ignorePages, Options.templates, Options.outputFile, Options.force,
    ],
    examples: [
      "prefdoc plan",
      "prefdoc plan --depth smoke --notes notes",
      "prefdoc plan --since v1.4 --device ipad --format csv -o plan.csv",
    ],
    run: runPlan)
}

private func runPlan(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  var request = SiteRequest(input: invocation.input)
  request.loader = invocation.loader(code: .keysOfBundle)
  request.earlierReleases = Array(ifPresent: invocation[since])
  request.diffOptions = invocation.diffOptions
  let loaded = try LoadedHistory(request)
  invocation.console.report(loaded.warnings)
  let status = invocation.reportProblems(in: loaded.allBundles)

  let devices = invocation.configuration.devices
  let bundle = loaded.bundle
  let step = History(releases: loaded.releases, current: bundle, options: request.diffOptions).steps.first
  let language = try invocation.language(in: bundle)
  let onlyDevice = try invocation[device].map(devices.required(named:))
  let cases = TestPlan.selection(
    for: bundle, language: language, diff: step?.diff, devices: devices, device: onlyDevice, depth: invocation[depth])
  let plan = PlanWording(cases, step: step, tapPaths: TapPaths(bundle), device: onlyDevice, depth: invocation[depth])
  let notes = NoteBook(try invocation.notes(on: bundle), bundle: bundle, keys: bundle.keyIndex)
  // The plan shows only the notes on keys.
  invocation.console.report(notes.warnings.filter { warning in warning.place?.file.ends(with: "keys.md") == true })
  let export = PlanExport(plan, notes: notes, language: language, speaker: try invocation.speaker(in: bundle))
  let result =
    switch invocation[format] {
    case .markdown: try export.markdown(with: try invocation.templates())
    case .csv: export.csv
    case .json: export.json
    }
  try invocation.emit(result, isIncomplete: status == .incomplete)
  return status
}
