/// The position of one page, file, language, text or table in its bundle. One kind cannot stand in for another.
public struct ID<Entity>: Hashable, Strideable, Sendable {
  @usableFromInline let stored: Int32

  @inlinable public init(_ offset: Int) {
    stored = Int32(truncatingIfNeeded: offset)
  }

  /// From 0.
  @inlinable public var offset: Int { Int(stored) }

  @inlinable public func advanced(by steps: Int) -> ID { ID(offset + steps) }
  @inlinable public func distance(to other: ID) -> Int { other.offset - offset }
  @inlinable public static func == (left: ID, right: ID) -> Bool { left.stored == right.stored }
  @inlinable public static func < (left: ID, right: ID) -> Bool { left.stored < right.stored }
}

package typealias LanguageID = ID<Language>
package typealias PageID = ID<Page>
package typealias FileID = ID<PageFile>
package typealias TextID = ID<LocalizedText>
package typealias TableID = ID<StringsTable>

extension LanguageID {
  /// The language that the others are translated from. It comes first.
  package static var development: LanguageID { LanguageID(0) }
}

/// A row of a page's file.
package struct RowID: Sendable, Hashable {
  package let file: FileID
  /// The position in the file's array, from 0.
  package let index: Int

  package init(file: FileID, index: Int) {
    self.file = file
    self.index = index
  }
}

/// An entry of a strings table.
package struct EntryID: Sendable {
  package let table: TableID
  private let storedIndex: Int32

  package init(table: TableID, index: Int) {
    self.table = table
    storedIndex = Int32(clamping: index)
  }

  package var index: Int { Int(storedIndex) }
}
