import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

extension LintRule {
  static let unregisteredDefault = LintRule(
    name: "unregistered-default",
    severity: .warning,
    summary: """
      A row shows a default other than false, zero or empty, but the app neither registers it nor has a fallback. The \
      severity is note for a text value, or if users cannot reach the page.
      """,
    effect: "Until the user changes the setting, the app acts as if it were off, zero or empty.",
    fix: "Call register(defaults:) at launch. prefdoc keys --format plist generates the dictionary."
  ) { context in
    context.settingsWithCode.compactMap { setting in
      guard let linted = setting.rows.first(where: { $0.row.showsUnregisteredDefault(in: setting.code) }) else {
        return nil
      }
      let shown = linted.row.words(for: linted.row.defaultValue)
      var finding = setting.finding(
        "\(linted.name) shows \(shown), but \(setting.codeName) gets no value for it",
        on: linted,
        at: .defaultValue,
        inCode: setting.code.places.filter { $0.access == .read }.map(\.place))
      let control = linted.row.control
      if control.toggle == nil, control.range == nil, !control.isChoice { finding.severity = .note }
      if !linted.file.belongsToApp {
        finding.fix = "Register the default, or supply a fallback where the code reads the key."
      }
      return finding
    }
  }
}
