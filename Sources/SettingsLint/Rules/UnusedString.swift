import Basics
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
    fix: "Remove the entry, unless code uses it."
  ) { context in
    let bundle = context.bundle
    let seesEveryPage = !bundle.isIncomplete && bundle.location.onlyPage == nil
    let sharesTablesWithCode = bundle.files.contains { $0.lookupRules == .preferences }
    guard seesEveryPage, !sharesTablesWithCode else { return [] }

    return bundle.tables.filter { !$0.isBorrowed && $0.name != "InfoPlist" }.flatMap { table in
      context.unusedEntries(of: table).map { entry in
        context.finding("no page shows \(entry.key.quoted)", in: table.path, at: entry.position, about: entry.key)
      }
    }
  }
}
