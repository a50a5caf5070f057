import Basics
import SettingsGraph

extension LintRule {
  static let missingDefault = LintRule(
    name: "missing-default", severity: .warning,
    summary: "A row lacks the DefaultValue that Apple’s schema requires of its type.",
    effect: "The row shows no value, or is left out, until a value is stored.",
    fix: "Add a DefaultValue."
  ) { context in
    context.eachRow { item in
      guard item.dialect == .settings, item.row.store != nil, item.row.defaultValue == nil,
        [.toggle, .slider, .value, .list, .radio].contains(item.row.cell)
      else { return nil }
      return item.fault("the \(item.row.cell.label) \(item.name) has no DefaultValue")
    }
  }
}
