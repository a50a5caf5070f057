import Basics
import SettingsAnalysis

extension LintRule {
  static let untranslatedCopy = LintRule(
    name: "untranslated-copy",
    severity: .note,
    summary: "A text of several words is copied from the development language. Regional forms of that language pass.",
    effect: "The text shows untranslated.",
    fix: "Translate it, or list it under doNotTranslate in the configuration."
  ) { context in
    context.findings(aboutSlips: { slip in
      slip == .copied ? "is a copy of the original" : nil
    })
  }
}
