import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What a delivery may translate: the texts of the pages, and the other entries of their tables.
struct BundleEntries {
  struct Entry {
    let table: String
    let key: String
    /// What the development language has for it.
    let original: String
    let comment: String?

    /// Whether the text is the key, and that stands for other words.
    func isOnlyKey(_ text: String?) -> Bool {
      text == key && key != original && key.isKey(for: original)
    }

    /// Whether the unit's source has this entry's words.
    func isTranslated(by unit: DeliveredUnit) -> Bool {
      let spellings = [unit.source, unit.source?.withEscapesRead].compacted()
      return spellings.map(\.withoutWhiteSpace).contains(original.withoutWhiteSpace)
    }
  }

  /// The entries of one table, in the order of the pages.
  struct Table {
    let name: String
    let entries: [Entry]
    /// For each language, the file that the device reads now.
    let filesInUse: PerLanguage<TableID?>
    private let byExactKey: [ExactString: Entry]
    private let byKey: [String: [Entry]]
    private let byOriginal: [String: [Entry]]

    init(name: String, entries: [Entry], filesInUse: PerLanguage<TableID?>) {
      self.name = name
      self.entries = entries
      self.filesInUse = filesInUse
      byExactKey = entries.keyed { ExactString($0.key) }
      byKey = Dictionary(grouping: entries, by: \.key.afterTrip)
      byOriginal = Dictionary(grouping: entries, by: \.original.withoutWhiteSpace)
    }

    func entry(withKeyOf unit: DeliveredUnit) -> Entry? {
      if let named = unit.name.flatMap(entry(withKey:)) { return named }
      guard let identified = unit.id.flatMap(entry(withKey:)) else { return nil }
      // Some tools number their units, and a table may well have the key "7".
      let isNumber = identified.key.utf8.allSatisfy(\.isDigit)
      return !isNumber || identified.isTranslated(by: unit) ? identified : nil
    }

    private func entry(withKey key: String) -> Entry? {
      byExactKey[ExactString(key)] ?? byKey[key.afterTrip]?.only ?? byKey[key.withEscapesRead.afterTrip]?.only
    }

    /// Some platforms send the key as the source.
    func entry(withSourceOf unit: DeliveredUnit) -> Entry? {
      guard let source = unit.source else { return nil }
      let alike = byOriginal[source.withoutWhiteSpace] ?? byOriginal[source.withEscapesRead.withoutWhiteSpace] ?? []
      let exact = alike.filter { $0.original.afterTrip == source.afterTrip }
      return exact.only ?? alike.only ?? entry(withKey: source)
    }
  }

  let tables: [Table]

  init(_ bundle: SettingsBundle) {
    let places = bundle.pages.flatMap(\.shownFiles.development).flatMap(bundle.textPlaces(in:))
    tables = places.grouped { bundle[$0.use].table }.compactMap { name, places in
      guard let name else { return nil }
      let texts = places.map { bundle[$0.use] }
      let ofPages = places.grouped { ExactString($0.use.source) }.map { _, places in
        let text = bundle[places[0].use]
        let comment = bundle.comment(on: text) ?? bundle.whereabouts(of: places)
        return Entry(table: name, key: text.source, original: text.original, comment: comment)
      }
      let filesInUse = bundle.languages.mapIDs { language in texts.firstResult(of: \.resolutions[language].table) }
      let written = filesInUse[.development].map { bundle.tables[$0].entriesInEffect } ?? []
      let others = written.map { Entry(table: name, key: $0.key, original: $0.value, comment: $0.comment) }
      return Table(name: name, entries: (ofPages + others).distinct { ExactString($0.key) }, filesInUse: filesInUse)
    }
  }
}
