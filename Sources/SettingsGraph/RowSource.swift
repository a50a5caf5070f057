import Basics
import PropertyLists

/// How a row is written in its file.
package struct RowSource: Sendable {
  /// The position in the file's array, from 0.
  package var index: Int
  package let position: SourcePosition?
  package let fields: WrittenFields
  /// The file that `position` is in, for a row that need not stand in its page's.
  package var file: String?
  /// The type as written; empty if there is none.
  package var cellName = ""
  /// The class that draws the row, where it names one.
  package var cellClass: String?
  /// `validValues` on a cell that offers no choice itself. Only a tweak's code can make use of them.
  package var valuesForCode: [PlistValue] = []
  /// The keys that no part of the model stands for in full.
  package var otherKeys: [PlistDictionary.Entry] = []
  /// What stands under those of them that code may look up in a table.
  package var possibleTexts: [String] = []
  /// Whether the row is at fault without a key, and without a default.
  package var needsKey = false
  package var needsDefault = false
  /// The keys that a build script gives their values.
  package var keysSetByBuild: [String] = []
  /// Whether a build script writes or rewrites the row's file.
  package var isInFileOfBuild = false

  package init(index: Int, position: SourcePosition?, fields: WrittenFields) {
    self.index = index
    self.position = position
    self.fields = fields
  }

  /// Where the field's value stands, else where the row does.
  package func position(of field: RowField) -> SourcePosition? {
    let entry = fields.name(of: field).flatMap(fields.all.entry)
    return entry?.node.position ?? position
  }
}

/// Every key that a row was written with, known or not, and what each says. Two are equal if their keys and values are.
package struct WrittenFields: Sendable, Hashable {
  /// By their names in the dialect. Ask for a `RowField` instead wherever the meaning counts.
  package let all: PlistDictionary
  private let vocabulary: Vocabulary

  package init(_ all: PlistDictionary, vocabulary: Vocabulary) {
    self.all = all
    self.vocabulary = vocabulary
  }

  /// What the dialect calls the field, whether or not the row has it.
  package func name(of field: RowField) -> String? {
    names(of: field).first
  }

  package func names(of field: RowField) -> [String] {
    vocabulary.keys(for: field)
  }

  package func has(_ field: RowField) -> Bool {
    all.hasAny(of: names(of: field))
  }

  package func values(of field: RowField) -> [PlistValue] {
    names(of: field).compactMap { name in all[name] }
  }

  /// Whether the dialect has a key of this name.
  package func isKnown(_ name: String) -> Bool {
    vocabulary.rowKeys.contains(name)
  }

  /// The keys that only one of the two has, or that have other values in them.
  package func names(changedSince earlier: WrittenFields) -> [String] {
    let inEither = (all.written + earlier.all.written).map(\.key).distinct()
    return inEither.filter { name in all[name] != earlier.all[name] }
  }

  package func without(_ names: Set<String>) -> WrittenFields {
    let others = all.entries.filter { entry in !names.contains(entry.key) }
    return WrittenFields(PlistDictionary(others), vocabulary: vocabulary)
  }

  package static func == (left: Self, right: Self) -> Bool {
    left.all == right.all
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(all)
  }
}
