import Basics
import SettingsAnalysis

extension LintRule {
  static let emptyTranslation = LintRule(
    name: "empty-translation",
    severity: .warning,
    summary: "A translation is blank, or is its own identifier.",
    effect: "The user sees nothing, or the identifier.",
    fix: "Translate the text."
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
