import Basics
import SettingsGraph

extension LintRule {
  static let stringsTruncated = LintRule(
    name: "strings-truncated",
    severity: .error,
    summary: "A .strings file has a stray character between entries. iOS silently stops reading the file there.",
    effect: "Every later entry is ignored, so those strings appear untranslated.",
    fix: "Remove the stray character."
  ) { context in
    context.tableFaults(.truncated)
  }
}
