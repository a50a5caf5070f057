import Basics
import SettingsGraph

extension LintRule {
  static let plistSyntax = LintRule(
    name: "plist-syntax",
    severity: .error,
    summary: "A property list cannot be parsed.",
    effect: "The page opens empty, or the app has no settings at all.",
    fix: "Correct the file at the place named."
  ) { context in
    context.bundle.inventory.failures.filter { $0.kind != .limit }
  }
}
