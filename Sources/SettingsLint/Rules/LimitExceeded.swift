import Basics
import SettingsGraph

extension LintRule {
  static let limitExceeded = LintRule(
    name: "limit-exceeded",
    severity: .error,
    summary: "A file is past one of prefdoc’s limits on size or nesting, and was not read.",
    effect: "Settings may stall on such a file; prefdoc cannot say what it shows.",
    fix: "Split the file, or check that it is what it should be."
  ) { context in
    context.bundle.inventory.failures.filter { $0.kind == .limit } + context.tableFaults(.limit)
  }
}
