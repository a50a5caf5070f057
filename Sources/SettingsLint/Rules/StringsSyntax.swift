import Basics
import SettingsGraph

extension LintRule {
  static let stringsSyntax = LintRule(
    name: "strings-syntax",
    severity: .error,
    summary: "A table has a syntax error, such as a missing semicolon or an unescaped quote.",
    effect: "The whole table is ignored, so none of its texts is translated.",
    fix: "Correct the entry. Each one reads \"key\" = \"text\"; with inner quotes escaped."
  ) { context in
    context.tableFaults(.syntax)
  }
}
