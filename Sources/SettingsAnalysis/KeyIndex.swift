import Basics
import SettingsGraph

/// A domain and key, with every row that stores it.
package struct KeyEntry: Sendable {
  package let id: SettingID
  package let rows: [RowPlace]

  package init(id: SettingID, rows: [RowPlace]) { (self.id, self.rows) = (id, rows) }
}

extension SettingsBundle {
  /// In the order of the pages.
  package var keyIndex: [KeyEntry] {
    allRows.grouped { self[$0].setting }.compactMap { id, rows in id.map { KeyEntry(id: $0, rows: rows) } }
  }

  /// The rows of an entry that `language` shows: the copies in other languages' files are left out.
  package func rows(of entry: KeyEntry, in language: LanguageID) -> [RowPlace] {
    entry.rows.filter { page(of: $0).variants[language].contains($0.file) }.nonEmpty ?? entry.rows
  }
}
