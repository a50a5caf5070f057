import Basics
import SettingsAnalysis
import SettingsWording

extension LintRule {
  static let formatMismatch = LintRule(
    name: "format-mismatch",
    severity: .warning,
    summary: "A translation has other format specifiers, such as %@ or %d, than the development language.",
    effect: "A value is missing or garbled, or the app crashes while formatting it.",
    fix: "Use the source’s specifiers. Number them, as in %2$@, to change their order."
  ) { context in
    context.findings(aboutSlips: { slip in
      guard case .formatMismatch(let mismatch) = slip else { return nil }
      return mismatch.words
    })
  }
}
