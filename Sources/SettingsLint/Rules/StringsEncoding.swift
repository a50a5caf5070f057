import Basics
import SettingsGraph

extension LintRule {
  static let stringsEncoding = LintRule(
    name: "strings-encoding",
    severity: .error,
    summary: "A table is neither UTF-8 nor UTF-16 with one byte-order mark.",
    effect: "The whole table is ignored, so none of its texts is translated.",
    fix: "Save the file as UTF-8."
  ) { context in
    context.tableFaults(.encoding)
  }
}
