import Basics
import SettingsAnalysis

extension LintRule {
  static let sameTranslation = LintRule(
    name: "same-translation",
    severity: .warning,
    summary: "Two different titles in one section, or two choices of one list, have the same translation.",
    effect: "The user cannot tell them apart.",
    fix: "Give each its own translation."
  ) { context in
    context.findings(aboutSlips: { slip in
      guard case .sharedWith(let other) = slip else { return nil }
      return "is also that of \(other.quoted) beside it"
    })
  }
}
