import Basics
import SettingsAnalysis

extension LintRule {
  static let escapeShown = LintRule(
    name: "escape-shown",
    severity: .warning,
    summary: #"A translation displays a literal escape such as \n or \u00A0, and the original does not."#,
    effect: "The user sees the escape itself instead of a line break or special character.",
    fix: #"Use a single backslash, as in \n, and a capital U for a code point, as in \U00A0."#
  ) { context in
    context.findings(aboutSlips: { slip in
      guard case .escapeShown(let letters) = slip else { return nil }
      return "shows \(letters.quoted) as letters"
    })
  }
}
