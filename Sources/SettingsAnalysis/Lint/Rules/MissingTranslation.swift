import Basics
import SettingsGraph

extension LintRule {
  static let missingTranslation = LintRule(
    name: "missing-translation", severity: .note,
    summary: "A language has no entry for a text.",
    effect: "The plist’s own text shows.",
    fix: "Add the entry, or list the text under doNotTranslate in the configuration."
  ) { context in
    context.eachText(in: .missing) { item in
      item.text.source.isIdentifier
        ? nil : context.fault("\(item.text.source.quoted) has no entry in \(item.language.tag)", about: item)
    }
  }
}
