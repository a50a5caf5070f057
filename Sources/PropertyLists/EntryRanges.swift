import Basics

/// Where an entry of a table stands in its file's bytes.
package struct EntryRanges: Sendable, Equatable {
  // A bundle can have millions of entries, and no file is past 32 MB.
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
  package var entry: Range<Int> { Int(start)..<Int(end) }

  /// The value with its quotes or tags. In the short form `"key";` it is empty, and stands after the key.
  package var value: Range<Int> { Int(valueStart)..<Int(valueEnd) }

  /// Parsers count in decoded text. This counts in the file, whatever its encoding.
  func inFile(_ offsets: inout DecodedText.FileOffsets) -> EntryRanges {
    let start = offsets.offset(of: entry.lowerBound)
    let valueStart = offsets.offset(of: value.lowerBound)
    let valueEnd = offsets.offset(of: value.upperBound)
    let end = offsets.offset(of: entry.upperBound)
    return EntryRanges(entry: start..<end, value: valueStart..<valueEnd)
  }
}
