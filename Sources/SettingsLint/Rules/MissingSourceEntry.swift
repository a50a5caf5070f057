import Basics
import SettingsGraph

extension LintRule {
  static let missingSourceEntry = LintRule(
    name: "missing-source-entry",
    severity: .note,
    summary: "The development language’s table lacks a text. A page that no language has a table for passes.",
    effect: "Xcode and translation platforms export the table, so translators never get the text.",
    fix: "Run prefdoc sync."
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
