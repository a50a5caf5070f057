import Basics
import SettingsGraph

/// A bundle's tables by name, and which file of each name a language gets.
struct TableIndex: Sendable {
  /// The files of one name, for one language.
  struct Files {
    /// The one that the device reads.
    var used: TableID?
    /// The language's own, which the device may or may not read.
    var own: TableID?
  }

  let tables: PerTable<StringsTable>
  /// Whether any language but the development language has an entry.
  let hasTranslations: Bool
  private let idsByName: [String: [TableID]]
  private let sortedNames: [String]
  private let filesByName: [String: PerLanguage<Files>]

  init(_ tables: PerTable<StringsTable>, folders: LanguageFolders) {
    self.tables = tables
    let otherLanguages = folders.languages.indices.filter { language in language != .development }
    let theirFolders = Set<String?>(otherLanguages.flatMap { language in folders.ownFolders[language] })
    hasTranslations = tables.contains { table in
      theirFolders.contains(table.languageFolder) && !table.file.entries.isEmpty
    }
    idsByName = Dictionary(grouping: tables.indices) { tables[$0].name }
    sortedNames = idsByName.keys.sorted()
    filesByName = idsByName.mapValues { ids in
      let byFolder = ids.keyed { tables[$0].languageFolder }
      return folders.languages.mapIDs { language in
        let inOwnFolder = folders.ownFolders[language].firstResult { byFolder[$0] }
        let atTop = language == .development ? byFolder[nil] : nil
        return Files(used: folders.resource(for: language, among: byFolder), own: inOwnFolder ?? atTop)
      }
    }
  }

  func hasTable(named name: String) -> Bool {
    idsByName[name] != nil
  }

  /// Nil if no language has such a table.
  func files(named name: String) -> PerLanguage<Files>? {
    filesByName[name]
  }

  /// In some language.
  func table(named name: String, has key: String) -> Bool {
    idsByName[name]?.contains { tables[$0].has(key) } == true
  }

  func nameOfTable(having key: String, tryingFirst likeliest: [String]) -> String? {
    (likeliest + sortedNames).first { table(named: $0, has: key) }
  }
}
