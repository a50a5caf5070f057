import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let unusedString = LintRule(
    name: "unused-string", severity: .note,
    summary: """
      A table has an entry that no page shows. The tables of preference bundles pass, since their code uses them \
      too.
      """,
    effect: "Nothing, but translators spend time on it.",
    fix: "Remove the entry, unless code uses it."
  ) { context in
    let seesEveryPage = !context.bundle.isIncomplete && !context.bundle.isOnePage
    guard seesEveryPage, context.bundle.files.allSatisfy({ $0.rules != .preferences }) else { return [] }
    return context.bundle.tables.filter { !$0.isBorrowed && $0.name != "InfoPlist" }.flatMap { table in
      let shown = context.sources[table.name] ?? []
      return table.file.entries.filter { !shown.contains(ExactString($0.key)) }.map {
        Fault(file: table.path, position: $0.position, message: "no page shows \($0.key.quoted)")
      }
    }
  }
}
