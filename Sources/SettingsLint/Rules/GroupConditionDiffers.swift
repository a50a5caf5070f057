import Basics
import SettingsGraph
import SettingsWording

extension LintRule {
  static let groupConditionDiffers = LintRule(
    name: "group-condition-differs",
    severity: .warning,
    summary: """
      A group is hidden on some devices, but a row in it is not. Hiding a group hides only its header and footer.
      """,
    effect: "On those devices, the row appears in the section above.",
    fix: "Add the group’s condition to each of its rows."
  ) { context in
    context.rowsOfBundle.compactMap { group in
      guard group.row.cell == .group, !group.isNested else { return nil }
      let conditions = group.row.conditions.filter { $0.requiredSwitch == nil }
      guard !conditions.isEmpty else { return nil }

      let rowsInSection = group.file.rows[(group.id.index + 1)...].prefix { !$0.cell.opensSection }
      guard let stray = rowsInSection.first(where: { context.canShow($0, without: conditions) }) else { return nil }
      let strayName = context.row(RowID(file: group.id.file, index: stray.index)).name
      let words = conditions.map(\.words.english).listed()
      return group.finding("the group \(group.name) has a condition (\(words)) that \(strayName) under it lacks")
    }
  }
}

extension LintContext {
  fileprivate func canShow(_ row: Row, without conditions: [Condition]) -> Bool {
    if row.conditions.isEmpty { return true }
    if conditions.allSatisfy(row.conditions.contains) { return false }
    return devices.contains { $0.answer(conditions) == .no && $0.answer(row.conditions) == .yes }
  }
}
