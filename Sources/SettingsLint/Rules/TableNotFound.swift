import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let tableNotFound = LintRule(
    name: "table-not-found",
    severity: .warning,
    summary: """
      A page’s translations exist, but its StringsTable does not point to them: it is missing, is wrong, ends in \
      .strings, or names a file outside the bundle.
      """,
    effect: "The page appears untranslated in every language.",
    fix: "Set StringsTable to the name of the .strings file, without its folder or extension."
  ) { context in
    let bundle = context.bundle
    let tableNames = Set(bundle.tables.map { $0.name.lowercased() })
    let tablesByKey = context.tablesWithTextsThatLackOne
    return bundle.files.compactMap { file in
      let declared = file.source.table?.name?.nonEmpty
      if let outside = file.source.tableOutsideBundle, let declared {
        let message = "the bundle has no table \(declared.quoted), and Settings cannot see \(outside)"
        var finding = context.finding(message, in: file.path, at: file.source.table?.position)
        finding.fix = "Put the page’s strings in a .strings file inside the bundle."
        return finding
      }
      // A name in the wrong letter case has a rule of its own.
      let isFound = declared.map { tableNames.contains($0.lowercased()) } ?? (file.lookupRules != .settings)
      guard !isFound, file.belongsToApp, let meant = context.table(meantFor: file, among: tablesByKey) else {
        return nil
      }
      let fault = declared.map { "there is no table \($0.quoted)" } ?? "the page names no table"
      let message = "\(fault), though \(meant.path) has its texts"
      return context.finding(message, in: file.path, at: file.source.table?.position)
    }
  }
}

extension LintContext {
  /// For each text that no table is consulted for, the tables that translate it all the same.
  fileprivate var tablesWithTextsThatLackOne: [ExactString: [TableID]] {
    let lacking = bundle.texts.filter { $0.isTranslatable && $0.resolutions.allSatisfy { $0.table == nil } }
    let sources = Set(lacking.map { ExactString($0.source) })
    guard !sources.isEmpty else { return [:] }
    // The development language's file stands for each table, and so does the fullest translation.
    let own = bundle.tables.indices.filter { !bundle.tables[$0].isBorrowed }
    let byFullness = own.sorted { -bundle.tables[$0].file.entries.count }
    func isOriginal(_ id: TableID) -> Bool { bundle.tables[id].languageFolder == bundle.languages[.development].folder }
    let fullestTranslations = byFullness.filter { !isOriginal($0) }.distinct { bundle.tables[$0].name }
    var tablesByKey: [ExactString: [TableID]] = [:]
    for id in fullestTranslations + byFullness.filter(isOriginal) {
      for entry in bundle.tables[id].file.entries where entry.key != entry.value {
        let key = ExactString(entry.key)
        if sources.contains(key) { tablesByKey[key, default: []].append(id) }
      }
    }
    return tablesByKey
  }

  /// A word such as "On" stands on many pages, so one that another page looks up there proves nothing by itself.
  fileprivate func table(meantFor file: PageFile, among tablesByKey: [ExactString: [TableID]]) -> StringsTable? {
    let texts = file.textUses.map { bundle[$0.use] }.filter {
      $0.isTranslatable && $0.resolutions[.development].table == nil
    }
    let sources = texts.map(\.source).distinct()
    let matches = sources.flatMap { source in
      (tablesByKey[ExactString(source)] ?? []).map { (table: $0, source: source) }
    }
    let fullestFirst = matches.grouped(by: \.table).sorted { -$0.members.count }
    return fullestFirst.firstResult { id, matches in
      let table = bundle.tables[id]
      let unclaimedCount = matches.count { !tableUsage.isLookedUp($0.source, in: table) }
      // A table of another name shares a word or two with many a page by chance.
      let isLikelyTable = file.source.table != nil || table.name == file.variant.pageName.fileName
      let isOnlyForThisPage = unclaimedCount >= (isLikelyTable ? 1 : 3)
      let hasMostTexts = matches.count * 2 > sources.count
      return isOnlyForThisPage || hasMostTexts ? table : nil
    }
  }
}
