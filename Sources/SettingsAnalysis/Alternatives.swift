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
