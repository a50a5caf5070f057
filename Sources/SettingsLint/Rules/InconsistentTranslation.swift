import Basics
import SettingsAnalysis

extension LintRule {
  static let inconsistentTranslation = LintRule(
    name: "inconsistent-translation",
    severity: .note,
    summary: "Two strings are identical in the development language, but are translated differently.",
    effect: "Users see two terms for the same thing.",
    fix: "Use one translation, unless the two mean different things."
  ) { context in
    context.findings(aboutSlips: { slip in
      // The review marks both texts. Here one finding is enough.
      guard case .alsoTranslated(let other, isFirstWording: false) = slip else { return nil }
      return "differs from \(other.quoted), which has the same original"
    })
  }
}
