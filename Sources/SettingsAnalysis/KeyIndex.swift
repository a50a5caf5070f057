import Basics
import SettingsGraph

/// A domain and key, with every row that stores it.
package struct KeyEntry: Sendable {
  package let id: SettingID
  /// There is at least one.
  package let rows: [RowID]

  /// The entry with only some of its rows. Nil if that leaves none.
  package func keepingRows(where isKept: (RowID) -> Bool) -> KeyEntry? {
    rows.filter(isKept).nonEmpty.map { KeyEntry(id: id, rows: $0) }
  }
}

extension SettingsBundle {
  /// In the order of the pages.
  package var keyIndex: [KeyEntry] {
    allRows.grouped { self[$0].setting }.compactMap { setting, rows in
      setting.map { KeyEntry(id: $0, rows: rows) }
    }
  }

  /// The rows of an entry that `language` shows, without the copies in other languages' files. If it shows none, all.
  package func rows(of entry: KeyEntry, in language: LanguageID) -> [RowID] {
    guard entry.rows.count > 1 else { return entry.rows }
    return entry.rows.filter { shows($0.file, in: language) }.nonEmpty ?? entry.rows
  }

  /// The row that stands for the entry.
  package func firstRow(of entry: KeyEntry) -> RowID {
    rows(of: entry, in: .development)[0]
  }

  /// Whether people can only look at the entry's value, so that they have stored none.
  package func isReadOnly(_ entry: KeyEntry) -> Bool {
    entry.rows.allSatisfy { self[$0].control.isReadOnly }
  }

  /// How many distinct settings a page has.
  package func settingCount(of page: Page) -> Int {
    Set(page.shownFiles.development.flatMap { files[$0].rows }.compactMap(\.setting)).count
  }
}
