import Basics
import SettingsGraph

extension LintRule {
  static let groupConditionDiffers = LintRule(
    name: "group-condition-differs", severity: .warning,
    summary: "A group has a condition that a row under it lacks. A condition hides only its own row.",
    effect: "Where the group is hidden, the row joins the section above.",
    fix: "Give the rows the group’s condition too."
  ) { context in
    context.bundle.files.indices.flatMap { file in
      let rows = context.bundle.files[file].rows
      return rows.indices.compactMap { index -> Fault? in
        let conditions = rows[index].conditions.filter { if case .switchOn = $0 { false } else { true } }
        guard rows[index].cell == .group, !conditions.isEmpty else { return nil }
        let stray = rows[(index + 1)...].prefix { !$0.cell.opensSection }.first { row in
          !conditions.allSatisfy(row.conditions.contains)
            && (row.conditions.isEmpty
              || context.devices.contains { $0.answer(conditions) == .no && $0.answer(row.conditions) == .yes })
        }
        guard let stray else { return nil }
        let (group, row) = (
          context.row(at: RowPlace(file: file, row: index)), context.row(at: RowPlace(file: file, row: stray.index))
        )
        return group.fault(
          "the group \(group.name) has a condition (\(conditions.map(\.words).listed())) that \(row.name) under it lacks"
        )
      }
    }
  }
}
