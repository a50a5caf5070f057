import Basics
import SettingsGraph

extension LintRule {
  static let formatMismatch = LintRule(
    name: "format-mismatch", severity: .warning,
    summary: "A translation has other format specifiers, such as %@ or %d, than the development language.",
    effect: "A value is missing or garbled, or the app crashes while formatting it.",
    fix: "Use the source’s specifiers. Number them, as in %2$@, to change their order."
  ) { context in
    context.eachText(
      where: {
        $0.resolutions[0].state != .missing && $0.resolutions[0].state != .dropped
          && $0.resolutions.contains { $0.shown.has(ascii: "%") }
      }, in: [.translated]
    ) { item in
      FormatSpecifiers.mismatch(item.resolution.shown, original: item.text.resolutions[0].shown).map {
        context.fault("the translation of \(item.text.source.quoted) \($0)", about: item)
      }
    }
  }
}
