import Basics
import SettingsAnalysis
import SettingsWording

extension LintRule {
  static let formatMismatch = LintRule(
    name: "format-mismatch",
    severity: .warning,
    summary: "A translation’s format specifiers, such as %@ or %d, differ from the original’s.",
    effect: "A value is missing or garbled, or the app crashes while formatting it.",
    fix: "Use the same format specifiers as the original. To reorder them, number them, as in %2$@."
  ) { context in
    context.findings(aboutSlips: { slip in
      guard case .formatMismatch(let mismatch) = slip else { return nil }
      return mismatch.words
    })
  }
}
