import Basics
import SettingsGraph

extension LintRule {
  static let shadowedTable = LintRule(
    name: "shadowed-table", severity: .warning,
    summary: "A table at the top of the bundle hides the tables of that name in the language folders.",
    effect: "Every language shows the top-level table’s texts.",
    fix: "Move the top-level table into the development language’s folder."
  ) { context in
    context.bundle.tables.filter { $0.folder == nil }.compactMap { table in
      let hidden = context.bundle.tables.filter {
        $0.name == table.name && $0.folder != nil && $0.isBorrowed == table.isBorrowed
      }
      return hidden.isEmpty
        ? nil
        : Fault(file: table.path, position: nil, message: "this table hides \(hidden.map(\.path).listed(limit: 3))")
    }
  }
}
