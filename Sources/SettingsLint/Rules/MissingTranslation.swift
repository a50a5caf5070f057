import Basics
import SettingsGraph
import SettingsWording

extension LintRule {
  static let missingTranslation = LintRule(
    name: "missing-translation",
    severity: .note,
    summary: "A string has no translation in one of the languages.",
    effect: "The string appears untranslated.",
    fix: "Add the translation, or list the string under doNotTranslate in prefdoc.json."
  ) { context in
    context.texts(in: .missing).compactMap { linted in
      let source = linted.text.source
      let tag = linted.language.tag
      if linted.resolution.isAbsentFromPage {
        var finding = linted.finding("\(source.quoted) has no counterpart in the page’s file for \(tag)", detail: tag)
        finding.effect = "In this language, nothing appears in its place."
        finding.fix = "Add the row or its text to this file."
        return finding.caused(by: linted.cause + ["absent from its page"])
      }
      // An identifier that shows is graver, and has a rule of its own.
      guard !linted.resolution.showsRawKey else { return nil }
      var finding = linted.finding("\(source.quoted) has no entry in \(tag)", detail: tag)
      if linted.text.appEntry != nil { finding.effect = context.bundle.explanation(of: linted.resolution)?.english }
      return finding.caused(by: linted.cause)
    }
  }
}
