import Basics
import PropertyLists

/// One `.strings` file, or one language of a String Catalog, with its entries by key.
package final class StringsTable: Sendable {
  /// From the bundle's folder. That of an app's own table counts from the top of the project.
  package let path: String
  /// What a page calls it: the path without language folder and extension.
  package let name: String
  /// The language folder's name without `.lproj`. Nil at the bundle's top level.
  package let languageFolder: String?
  /// Whether the table lives in another bundle, where code uses it too.
  package let isBorrowed: Bool
  /// Whether it is the app's own, and so borrowed. It then has only the entries that the app's screens show.
  package let isOfApp: Bool
  package let file: StringsFile
  /// The indices of entries that repeat a key, each with that of the entry that it overrides.
  package let repeats: [(later: Int, earlier: Int)]

  private let indicesByKey: EntryIndex
  private let hasRepeatedKeys: Bool
  /// For each key whose entry stands in a `.stringsdict` beside the file.
  private let pluralPaths: [String: String]

  package init(
    path: String, name: String, languageFolder: String?, isBorrowed: Bool, isOfApp: Bool = false, file: StringsFile,
    pluralPaths: [String: String] = [:]
  ) {
    self.isOfApp = isOfApp
    self.pluralPaths = pluralPaths
    self.path = path
    self.name = name
    self.languageFolder = languageFolder
    self.isBorrowed = isBorrowed
    self.file = file

    var indicesByKey = EntryIndex(capacity: file.entries.count)
    var repeats: [(later: Int, earlier: Int)] = []
    var hasRepeatedKeys = false
    for index in file.entries.indices {
      let key = file.entries[index].key
      if let earlier = indicesByKey[key, among: file.entries] {
        hasRepeatedKeys = true
        // An entry that the device never reaches overrides none that it does.
        if index >= file.readableCount, earlier < file.readableCount { continue }
        repeats.append((index, earlier))
      }
      indicesByKey[key, among: file.entries] = index
    }
    self.indicesByKey = indicesByKey
    self.repeats = repeats
    self.hasRepeatedKeys = hasRepeatedKeys
  }

  /// The index of the entry for `key`, whether or not the device reads it. A right `guess` saves hashing the key.
  package func index(of key: String, likelyAt guess: Int? = nil) -> Int? {
    // Of two entries with one key, the guess could be the one that does not count.
    if let guess, !hasRepeatedKeys, guess < file.entries.count, file.entries[guess].key.isIdentical(with: key) {
      return guess
    }
    return indicesByKey[key, among: file.entries]
  }

  package func path(ofEntry key: String) -> String {
    pluralPaths[key] ?? path
  }

  package func has(_ key: String) -> Bool {
    index(of: key) != nil
  }

  /// Those that the device reads, without the ones that a later entry overrides.
  package var entriesInEffect: [StringsFile.Entry] {
    let readable = file.entries.prefix(file.readableCount).enumerated()
    return readable.filter { position, entry in index(of: entry.key) == position }.map(\.element)
  }

  /// An entry's text, if the device gets as far as that entry.
  package func readableValue(at index: Int) -> String? {
    index < file.readableCount ? file.entries[index].value : nil
  }
}

extension SettingsBundle {
  /// The entry in the language's own table, whether or not the device sees it.
  package func entry(of resolution: Resolution) -> StringsFile.Entry? {
    guard let id = resolution.entry else { return nil }
    return tables[id.table].file.entries[id.index]
  }

  /// Whether translators should get the text, and the table that the development language reads does not have it.
  package func lacksSourceEntry(for text: LocalizedText) -> Bool {
    let resolution = text.resolutions[.development]
    guard text.isTranslatable, text.appEntry == nil, resolution.state != .unlocalized else { return false }
    return resolution.table.map { tables[$0].has(text.source) } != true
  }

  /// From the bundle's folder.
  package func path(ofNewTable name: String, in language: LanguageID) -> String {
    let folder = languages[language].folder ?? languages[language].tag
    return folder.asLanguageFolder + "/" + name.asTableFile
  }

  /// The note to the translator in a language's table. Xcode's fillers and its file's header are none.
  package func comment(on text: LocalizedText, in language: LanguageID = .development) -> String? {
    let ofCatalog = language == .development ? text.appEntry?.comment : nil
    guard let comment = entry(of: text.resolutions[language])?.comment ?? ofCatalog else { return nil }
    let fillers = ["No comment provided", "(No Comment)", "A single strings file"]
    return fillers.contains(where: comment.hasPrefix) ? nil : comment
  }
}
