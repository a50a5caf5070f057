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
      guard item.text.source.isIdentifier else { return nil }
      guard item.text.resolutions.allSatisfy({ $0.entry == nil }) else {
        return context.fault("\(item.text.source.quoted) has no entry in \(item.language.tag)", about: item)
      }
      // One slip, and one finding, however many languages there are.
      return item.language.tag == context.bundle.languages[0].tag
        ? context.fault("\(item.text.source.quoted) has no entry in any language", about: item) : nil
    }
  }
}
