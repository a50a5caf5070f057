import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording
import SystemCalls

private let format = Option.format("text", "json", "github", "sarif")
private let failOn = Option(
  name: "fail-on", value: .choice(Diagnostic.Severity.allCases.map(\.rawValue) + ["never"]),
  help: "Exit 1 on a finding this grave or graver; the first is the default.")
private let baseline = Option(
  name: "baseline", value: .path("FILE"), help: "An earlier JSON report. Only findings that it lacks are reported.")
private let listsAll = Option(name: "all", help: "List every finding in text, rather than the first few of each rule.")

extension Command {
  static let lint = Command(
    name: "lint", summary: "Find what is wrong with a bundle, and say what its users will see.",
    options: [format, failOn, baseline, listsAll, .outputFile, .force],
    examples: [
      "prefdoc lint Settings.bundle", "prefdoc lint --format json --fail-on never -o baseline.json",
      "prefdoc lint --baseline baseline.json --fail-on warning --format github",
    ]
  ) { invocation in
    let configuration = invocation.configuration
    let linter = Linter(grades: configuration.grades, devices: configuration.devices)
    let all = LintReport(of: try invocation.bundles(), by: linter).items
    // A run that renews the baseline must report everything, or the old findings would drop out of it.
    let isRenewal =
      invocation.text(.outputFile).flatMap(Disk.realPath) == invocation.text(baseline).flatMap(Disk.realPath)
      && invocation.text(.outputFile) != nil
    let known = try (isRenewal ? nil : invocation.text(baseline)).map { try Baseline(try Disk.read($0), file: $0) }
    let report = LintReport(known?.subtracted(from: all) ?? all)
    switch invocation.choice(format) {
    case "json": try invocation.emit(report.json.document)
    case "github": try invocation.emit(Bytes(report.github.utf8))
    case "sarif": try invocation.emit(report.sarif(toolVersion: Command.version).document)
    default:
      let isColored = invocation.text(.outputFile) == nil && Terminal.isColored(.standardOutput)
      try invocation.emit(Bytes(report.text(listsAll: invocation.flag(listsAll), isColored: isColored).utf8))
    }
    if known != nil {
      invocation.terminal.say("The baseline covers \(counted(all.count - report.items.count, "more finding")).")
    }
    guard let threshold = Diagnostic.Severity(rawValue: invocation.choice(failOn)) else { return .done }
    return report.items.contains { $0.finding.severity.isAtLeast(threshold) } ? .failedCheck : .done
  }
}
