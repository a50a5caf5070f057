import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

extension LintRule {
  static let formatMismatch = LintRule(
    name: "format-mismatch",
    severity: .warning,
    summary: "A translation has other format specifiers, such as %@ or %d, than the development language.",
    effect: "A value is missing or garbled, or the app crashes while formatting it.",
    fix: "Use the source’s specifiers. Number them, as in %2$@, to change their order."
  ) { context in
    context.texts(in: .translated, where: mayMismatch).compactMap { linted in
      guard let mismatch = FormatMismatch(translation: linted.resolution.shown, source: linted.text.original) else {
        return nil
      }
      return linted.finding("the translation of \(linted.text.source.quoted) \(mismatch.words)")
    }
  }
}

private func mayMismatch(_ text: LocalizedText) -> Bool {
  // A raw key says nothing about the specifiers that the text should have.
  let developmentState = text.resolutions[.development].state
  guard developmentState != .missing, developmentState != .dropped else { return false }
  return text.resolutions.contains { $0.shown.has(ascii: "%") }
}
