import Basics
import SettingsGraph

extension LintRule {
  static let stringsTruncated = LintRule(
    name: "strings-truncated",
    severity: .error,
    summary: "A stray character between entries ends a table early, with no error from Apple’s parser.",
    effect: "Every later entry is ignored, and its text shows untranslated.",
    fix: "Remove the stray character."
  ) { context in
    context.tableFaults(.truncated)
  }
}
