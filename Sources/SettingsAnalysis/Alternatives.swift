import Basics
import PropertyLists
import SettingsGraph

/// Rows of one setting of which the project's code or build picks one, by a key of its own such as `Platform`.
extension [Row] {
  /// The keys that only the project knows the meaning of, and that are not the same in all of the rows.
  package var keysTellingThemApart: [String] {
    guard count > 1 else { return [] }
    let entriesByKey = flatMap(\.entriesForCode).grouped(by: \.key)
    return entriesByKey.compactMap { key, entries in
      let isTheSameInAll = entries.count == count && entries.allSatisfy { $0.value == entries[0].value }
      return isTheSameInAll ? nil : key
    }
  }
}

extension Row {
  package func isAlternative(to other: Row) -> Bool {
    ![self, other].keysTellingThemApart.isEmpty
  }

  /// Those under keys that the dialect does not know and that hold no text, and the name by which code finds the row.
  fileprivate var entriesForCode: [PlistDictionary.Entry] {
    let fields = source.fields
    let ofProject = source.otherKeys.filter { entry in
      !fields.isKnown(entry.key) || fields.names(of: .identifier).contains(entry.key)
    }
    return ofProject.distinct(by: \.key)
  }
}

/// The rows that the code contradicts, while it agrees with an alternative of theirs. They are meant for another build,
/// as a row with `Platform = macOS` is.
package struct RowsOfOtherBuilds: Sendable {
  private var rows: Set<WrittenFields> = []

  private static let mostRowsCompared = 16

  package init(_ bundle: SettingsBundle) {
    guard let index = bundle.code else { return }
    let settings = index.gap?.presumedSettings ?? index.settings
    for entry in bundle.keyIndex where entry.rows.count > 1 {
      guard let code = settings[entry.id] else { continue }
      let all = entry.rows.map { id in bundle[id] }
      let agreeing = all.filter { row in row.agrees(with: code) }.prefix(Self.mostRowsCompared)
      for row in all where row.disagrees(with: code) && agreeing.contains(where: row.isAlternative) {
        rows.insert(row.source.fields)
      }
    }
  }

  package func contains(_ row: Row) -> Bool {
    rows.contains(row.source.fields)
  }
}
