import Basics
import SettingsGraph

extension LintRule {
  static let rawKeyShown = LintRule(
    name: "raw-key-shown", severity: .warning,
    summary: "A text is an identifier such as ALERT_TITLE, and a language has no entry for it.",
    effect: "The user sees the identifier. The device does not fall back to English for a single key.",
    fix: "Add the entry to the table."
  ) { context in
    context.eachText(in: .missing) { item in
      item.text.source.isIdentifier
        ? context.fault("\(item.text.source.quoted) has no entry in \(item.language.tag)", about: item) : nil
    }
  }
}
