import Basics
import SettingsAnalysis

extension LintRule {
  static let straySpace = LintRule(
    name: "stray-space",
    severity: .note,
    summary: "A translation starts or ends with white space, and the original does not.",
    effect: "The text is misaligned, or wraps early.",
    fix: "Remove the space."
  ) { context in
    context.findings(aboutSlips: { slip in
      switch slip {
      case .leadingSpace: "starts with a space"
      case .trailingSpace: "ends with a space"
      default: nil
      }
    })
  }
}
