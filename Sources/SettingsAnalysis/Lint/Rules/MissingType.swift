import Basics
import SettingsGraph

extension LintRule {
  static let missingType = LintRule(
    name: "missing-type", severity: .error,
    summary: "A row of a Settings bundle has no Type.",
    effect: "The row is not shown.",
    fix: "Add a Type, such as PSToggleSwitchSpecifier."
  ) { context in
    context.eachRow { item in
      item.dialect == .settings && item.row.cellName.isEmpty ? item.fault("\(item.name) has no Type") : nil
    }
  }
}
