import Basics
import SettingsAnalysis

extension LintRule {
  static let emptyTranslation = LintRule(
    name: "empty-translation",
    severity: .warning,
    summary: "A translation is blank, or only repeats a string key such as ALERT_TITLE.",
    effect: "The user sees nothing, or the string key.",
    fix: "Translate the string."
  ) { context in
    context.findings(aboutSlips: { slip in
      switch slip {
      case .blank: "is blank"
      case .ownKey: "is that identifier itself"
      default: nil
      }
    })
  }
}
