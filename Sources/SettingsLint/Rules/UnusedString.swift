import Basics
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let unusedString = LintRule(
    name: "unused-string",
    severity: .note,
    summary: """
      A table has an entry that no page shows. The tables of preference bundles pass, since their code uses them \
      too.
      """,
    effect: "Nothing, but translators spend time on it.",
    fix: "Remove the entry, unless code uses it. prefdoc sync --prune does that."
  ) { context in
    guard context.bundle.seesEveryPage else { return [] }
    return context.bundle.tables.filter { !context.tableUsage.isSharedWithCode($0) }.flatMap { table in
      context.unusedEntries(of: table).map { entry in
        context.finding("no page shows \(entry.key.quoted)", in: table.path, at: entry.position, about: entry.key)
      }
    }
  }
}
