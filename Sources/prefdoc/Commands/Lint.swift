import Basics
import SettingsLint
import SystemCalls

private enum Format: String, CaseIterable { case text, json, github, sarif }

private enum Threshold: String, CaseIterable {
  case error, warning, note, never

  func isMet(by finding: Diagnostic) -> Bool {
    guard let severity = Diagnostic.Severity(rawValue: rawValue) else { return false }
    return finding.severity.isAtLeast(severity)
  }
}

private let format = Option(formatWithDefault: Format.text)
private let failOn = Option(
  "fail-on", default: Threshold.error, help: "Exit 1 if a finding has this severity or a higher one.")
private let baselineFile = Option(
  "baseline", .path("FILE"), help: "A saved lint --format json report. Only findings that are not in it are reported.")
private let listsAll = Option(
  flag: "all",
  help: """
    List every finding. By default, findings with the same cause are merged, and the text format shows only the first \
    few for each rule.
    """
)

extension Command {
  static let lint = Command(
    name: "lint",
    summary: "Check the settings, their translations and your code for mistakes.",
    options: [format, failOn, baselineFile, listsAll, Options.outputFile, Options.force],
    examples: [
      "prefdoc lint Settings.bundle",
      "prefdoc lint --format json --fail-on never -o baseline.json",
      "prefdoc lint --baseline baseline.json --fail-on warning --format github",
    ],
    run: runLint)
}

private func runLint(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let linter = invocation.configuration.linter
  let bundles = try invocation.bundles(code: .namesOfAllKeys)
  let all = LintReport(of: bundles, by: linter)
  let baseline = try baseline(for: invocation)
  let bundlePaths = Set(bundles.map(\.location.pathInInput))
  let report = baseline.map { LintReport($0.subtracted(from: all.items, of: bundlePaths)) } ?? all

  let isColored = invocation.outputPath == nil && Descriptor.standardOutput.showsColors
  let shown = invocation[listsAll] ? report : report.folded
  let result =
    switch invocation[format] {
    case .text: shown.text(listsAll: invocation[listsAll], isColored: isColored)
    case .json: report.json
    case .github: shown.github
    case .sarif: report.sarif(toolVersion: Program.version)
    }
  // A damaged page is one of the findings, so the report is whole.
  try invocation.emit(result, isIncomplete: false)
  if baseline != nil {
    invocation.console.say("The baseline hides \(counted(all.items.count - report.items.count, "known finding")).")
  }
  let grave = report.items.map(\.finding).filter(invocation[failOn].isMet)
  let failing = grave.filter { baseline?.knows(rule: $0.ruleName) ?? true }
  if failing.count < grave.count {
    let newRules = grave.map(\.ruleName).distinct().filter { baseline?.knows(rule: $0) == false }
    invocation.console.say(
      """
      The baseline is older than \(newRules.listed()), so those findings do not fail the run. Regenerate the baseline \
      to enforce them.
      """
    )
  }
  return failing.isEmpty ? .done : .failedCheck
}

private func baseline(for invocation: Invocation) throws(Diagnostic) -> Baseline? {
  guard let path = invocation[baselineFile] else { return nil }
  // A run that renews the baseline must report everything, or the old findings would drop out of it.
  if let output = invocation.outputPath, Disk.isSamePlace(output, path) { return nil }
  return try Baseline(try Disk.read(path), file: path)
}
