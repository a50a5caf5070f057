import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let tableNotFound = LintRule(
    name: "table-not-found",
    severity: .warning,
    summary:
      "The page’s table cannot be found, though one that has its texts is there: StringsTable is absent, ends in .strings, or is wrong.",
    effect: "The page shows untranslated in every language.",
    fix: "Set StringsTable to the table’s name, without folder and extension."
  ) { context in
    let bundle = context.bundle
    let tableNames = Set(bundle.tables.map { $0.name.lowercased() })
    return bundle.files.compactMap { file in
      let node = file.source.properties.entry("StringsTable")?.node
      let declared = node?.value.text?.nonEmpty
      // A name in the wrong letter case has a rule of its own.
      let isFound = declared.map { tableNames.contains($0.lowercased()) } ?? (file.lookupRules != .settings)
      guard !isFound, file.dialect == .settings, let meant = context.table(meantFor: file) else { return nil }
      let fault = declared.map { "there is no table \($0.quoted)" } ?? "the page names no table"
      return context.finding("\(fault), though \(meant.path) has its texts", in: file.path, at: node?.position)
    }
  }
}

extension LintContext {
  /// A word such as "On" stands on many pages, so one that another page looks up there proves nothing by itself.
  fileprivate func table(meantFor file: PageFile) -> StringsTable? {
    let texts = file.textUses.map { bundle[$0.use] }.filter { text in
      text.isTranslatable && text.resolutions.allSatisfy { $0.table == nil }
    }
    let sources = texts.map(\.source).distinct()
    guard !sources.isEmpty else { return nil }
    return bundle.tables.first { table in
      let translated = sources.filter { source in
        table.index(of: source).flatMap(table.readableValue) ?? source != source
      }
      let isOnlyForThisPage = translated.contains { !tableUsage.isLookedUp($0, in: table) }
      return !table.isBorrowed && (isOnlyForThisPage || translated.count * 2 > sources.count)
    }
  }
}
