/// What a row's key says about it, whatever its dialect calls the key.
package enum RowField: Sendable {
  case cell, key, title, defaultValue
  /// The values to choose from, and their titles.
  case values, choiceTitles
  /// What a switch stores for On and for Off.
  case switchValues
  case minimum, maximum
  /// Whether a field hides what is typed.
  case secrecy
  /// What a device must be, and what it must have, to show the row.
  case devices, capabilities
  /// The page that the row opens.
  case link
  /// The row's own table.
  case table
  /// The method that stores its value.
  case setter
  /// The name by which code finds the row, to change or remove it.
  case identifier
}

/// The names that one dialect knows, and what it asks of a row. The reader has one for each dialect.
package final class Vocabulary: Sendable {
  /// What a key needs beside it in its row to mean anything.
  package enum Dependency: Sendable {
    /// One of the cells of these names.
    case cell([String])
    case key(String)
    case absenceOfKey(String)
  }

  /// By the name of the type.
  package let cells: [String: Cell]
  package let pageKeys: Set<String>
  package let rowKeys: Set<String>
  /// Besides those for the key, the default and the link.
  package let requiredKeys: [Cell: [String]]
  /// The keys that take one of a few words.
  package let allowedWords: KeyValuePairs<String, [String]>
  package let dependencies: [String: [Dependency]]
  /// The name by which the device looks for the first page. Nil where code chooses it.
  package let firstPageName: String?
  private let keysByField: [RowField: [String]]

  package init(
    cells: [String: Cell],
    pageKeys: [String],
    rowKeys: [String],
    keysByField: [RowField: [String]],
    requiredKeys: [Cell: [String]] = [:],
    allowedWords: KeyValuePairs<String, [String]> = [:],
    dependencies: [String: [Dependency]] = [:],
    firstPageName: String? = nil
  ) {
    self.cells = cells
    self.pageKeys = Set(pageKeys)
    self.rowKeys = Set(rowKeys)
    self.keysByField = keysByField
    self.requiredKeys = requiredKeys
    self.allowedWords = allowedWords
    self.dependencies = dependencies
    self.firstPageName = firstPageName
  }

  /// The usual one first. Empty where the dialect has no such field.
  package func keys(for field: RowField) -> [String] {
    keysByField[field] ?? []
  }
}
