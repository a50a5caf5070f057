import Basics
import SettingsGraph
import SettingsWording

extension LintRule {
  static let missingDefault = LintRule(
    name: "missing-default",
    severity: .warning,
    summary: "A row has no DefaultValue, although Apple requires one for its Type.",
    effect: "The row shows no value, or is left out, until a value is stored.",
    fix: "Add a DefaultValue."
  ) { context in
    context.rows.compactMap { linted in
      let row = linted.row
      guard row.source.needsDefault, row.store != nil, row.defaultValue == nil, !row.isDefaultSetByBuild else {
        return nil
      }
      return linted.finding("the \(row.cell.label.english) \(linted.name) has no DefaultValue")
    }
  }
}
