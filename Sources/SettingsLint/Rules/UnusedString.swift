import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let unusedString = LintRule(
    name: "unused-string",
    severity: .note,
    summary: """
      A .strings file has an entry that no page uses. Not reported for jailbreak tweaks, whose code uses the same \
      files.
      """,
    effect: "Users are not affected, but translators still translate it.",
    fix: "Remove the entry unless your code uses it, or run prefdoc sync --prune."
  ) { context in
    guard context.bundle.seesEveryPage else { return [] }
    let tables = context.bundle.tables.filter { !context.tableUsage.isSharedWithCode($0) }
    let unused = tables.flatMap { table in context.unusedEntries(of: table).map { (table: table, entry: $0) } }
    let firstOfTemplate = unused.firstIndex { $0.entry.isOfXcodesTemplate }
    return unused.indices.compactMap { index in
      let (table, entry) = unused[index]
      guard !entry.isOfXcodesTemplate || index == firstOfTemplate else { return nil }
      let origin = entry.isOfXcodesTemplate ? ", which is left from Xcode’s template" : ""
      let finding = context.finding(
        "no page shows \(entry.key.quoted)\(origin)", in: table.path, at: entry.position, about: entry.key)
      return finding.caused(by: [table.name])
    }
  }
}

extension StringsFile.Entry {
  fileprivate var isOfXcodesTemplate: Bool { key == value && ["Group", "Name", "none given", "Enabled"].contains(key) }
}
