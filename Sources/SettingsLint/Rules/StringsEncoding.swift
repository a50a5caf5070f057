import Basics
import SettingsGraph

extension LintRule {
  static let stringsEncoding = LintRule(
    name: "strings-encoding",
    severity: .error,
    summary: "A .strings file is not valid UTF-8 or UTF-16, or its byte-order mark is missing (UTF-16) or doubled.",
    effect: "iOS ignores the whole file, so none of its translations appear.",
    fix: "Save the file as UTF-8."
  ) { context in
    context.tableFaults(.encoding)
  }
}
