import Basics

/// Where an entry of a table stands in its text, counted in UTF-8.
struct EntryRanges: Sendable, Equatable {
  // The parsers make one for each entry, so they are kept small. No file is past 32 MB.
  private let start: Int32
  private let valueStart: Int32
  private let valueEnd: Int32
  private let end: Int32

  init(entry: Range<Int>, value: Range<Int>) {
    start = Int32(clamping: entry.lowerBound)
    valueStart = Int32(clamping: value.lowerBound)
    valueEnd = Int32(clamping: value.upperBound)
    end = Int32(clamping: entry.upperBound)
  }

  /// From the key to the semicolon, or to the value's closing tag.
  var entry: Range<Int> { Int(start)..<Int(end) }

  /// The value with its quotes or tags. In the short form `"key";` it is empty, and stands after the key.
  var value: Range<Int> { Int(valueStart)..<Int(valueEnd) }
}
