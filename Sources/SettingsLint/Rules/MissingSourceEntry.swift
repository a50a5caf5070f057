import Basics
import SettingsGraph

extension LintRule {
  static let missingSourceEntry = LintRule(
    name: "missing-source-entry",
    severity: .note,
    summary: """
      A string is missing from the development language’s .strings file. Not reported if the page is not localized at \
      all.
      """,
    effect: "Translators get only what is in the .strings file, so they will miss this string.",
    fix: "Run prefdoc sync to add it."
  ) { context in
    let bundle = context.bundle
    let ownTables = Set(bundle.tables.filter { !$0.isBorrowed }.map(\.name))
    let lacking = context.texts(in: .source) { text in
      text.table.map(ownTables.contains) == true && !text.isKey && bundle.lacksSourceEntry(for: text)
    }
    return lacking.filter { $0.languageID == .development }.map { linted in
      let finding = linted.finding("\(linted.text.source.quoted) has no entry in the development language")
      return finding.caused(by: [linted.text.table ?? ""])
    }
  }
}
