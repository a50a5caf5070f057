import Basics
import SettingsGraph

extension LintRule {
  static let limitExceeded = LintRule(
    name: "limit-exceeded",
    severity: .error,
    summary: "A file is too large or too deeply nested for prefdoc, and was not read.",
    effect: "Settings may stall on such a file, and prefdoc cannot check it.",
    fix: "Split the file, or check that it is the right file."
  ) { context in
    context.bundle.inventory.failures.filter { $0.kind == .limit } + context.tableFaults(.limit)
  }
}
