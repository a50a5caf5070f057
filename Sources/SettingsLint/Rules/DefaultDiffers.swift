import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

extension LintRule {
  static let defaultDiffers = LintRule(
    name: "default-differs",
    severity: .warning,
    summary: """
      The value that the app gets on a fresh install differs from the default that the row shows. Also reported if the \
      code declares one key twice with different defaults. The severity is note if users cannot reach the page.
      """,
    effect: "Until the user changes the setting, the row shows one value while the app uses another.",
    fix: "Give the row and the code the same default."
  ) { context in
    let read = context.settingsWithCode.filter { $0.code.use != .no }
    return read.flatMap { setting in
      setting.rowsWithDistinctDefaults.compactMap { row in finding(about: row, of: setting) }
    }
  }
}

private func finding(about linted: LintedRow, of setting: LintedSetting) -> Diagnostic? {
  let row = linted.row
  guard let starts = row.startingValues(differingIn: setting.code).nonEmpty else { return nil }

  let values = starts.map { start in start.shownValue.map(row.words(for:)) ?? "another value" }.distinct()
  let extent = setting.code.disagreeingFallbacks.isEmpty ? "" : " in places"
  let message =
    "\(linted.name) shows \(row.words(for: row.defaultValue)), "
    + "but \(setting.codeName) starts with \(values.listed("or"))\(extent)"
  var finding = setting.finding(message, on: linted, at: .defaultValue, inCode: starts.map(\.place))
  if row.defaultOrigin == .code {
    finding.fix = "Give every declaration of the key the same default, or register one."
  } else if linted.file.isShownInApp, setting.code.disagreeingFallbacks.isEmpty {
    finding.effect = "The in-app page shows the registered default, so users may not notice that the plist differs."
  }
  return finding
}
