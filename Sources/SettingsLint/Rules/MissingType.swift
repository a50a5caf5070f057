import Basics
import SettingsGraph

extension LintRule {
  static let missingType = LintRule(
    name: "missing-type",
    severity: .error,
    summary: "A row of a Settings bundle has no Type.",
    effect: "The row is not shown.",
    fix: "Add a Type, such as PSToggleSwitchSpecifier."
  ) { context in
    context.rows.compactMap { linted in
      guard linted.row.caveats.contains(.noType) else { return nil }
      return linted.finding("\(linted.name) has no Type")
    }
  }
}
