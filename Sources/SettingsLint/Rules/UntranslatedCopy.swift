import Basics
import SettingsAnalysis

extension LintRule {
  static let untranslatedCopy = LintRule(
    name: "untranslated-copy",
    severity: .note,
    summary: """
      A translation of several words is identical to the original. Not reported for a regional variant of the \
      development language, such as en-GB.
      """,
    effect: "The string appears untranslated.",
    fix: "Translate it, or list it under doNotTranslate in prefdoc.json."
  ) { context in
    context.findings(aboutSlips: { slip in
      slip == .copied ? "is a copy of the original" : nil
    })
  }
}
