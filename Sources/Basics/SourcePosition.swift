/// A spot in a text file. Both numbers start at 1, and columns count Unicode scalars.
package struct SourcePosition: Hashable, Sendable {
  // Every parsed value has a position, so they are kept small.
  private let storedLine: Int32
  private let storedColumn: Int32

  package init(line: Int, column: Int) {
    storedLine = Int32(clamping: line)
    storedColumn = Int32(clamping: column)
  }

  /// A whole line.
  package init(line: Int) {
    self.init(line: line, column: 0)
  }

  package static let start = SourcePosition(line: 1, column: 1)

  package var line: Int { Int(storedLine) }
  package var column: Int { Int(storedColumn) }
  var hasColumn: Bool { storedColumn > 0 }
}

/// Turns offsets in UTF-8 into positions, in linear time as long as the offsets ascend.
package struct PositionCounter {
  private var offset = 0
  private var line = 1
  private var column = 1

  package init() {}

  package mutating func position(of target: Int, in bytes: Bytes) -> SourcePosition {
    if target < offset { self = PositionCounter() }
    let end = min(target, bytes.count)
    while offset < end {
      let byte = bytes[offset]
      offset += 1
      // Of a carriage return and a line feed together, only the line feed counts.
      if byte.is("\n") || (byte.is("\r") && !bytes.has("\n", at: offset)) {
        line += 1
        column = 1
      } else if !byte.continuesUTF8Scalar {
        column += 1
      }
    }
    return SourcePosition(line: line, column: column)
  }
}
