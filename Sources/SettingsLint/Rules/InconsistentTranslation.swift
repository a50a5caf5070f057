import Basics
import SettingsAnalysis

extension LintRule {
  static let inconsistentTranslation = LintRule(
    name: "inconsistent-translation",
    severity: .note,
    summary: "Two texts that read the same in the development language have different translations.",
    effect: "One thing goes by two names.",
    fix: "Use one translation, unless the two mean different things."
  ) { context in
    context.findings(aboutSlips: { slip in
      // The review marks both texts. Here one finding is enough.
      guard case .alsoTranslated(let other, isFirstWording: false) = slip else { return nil }
      return "differs from \(other.quoted), which has the same original"
    })
  }
}
