/// A place in a text file. Both numbers start at 1, and columns count Unicode scalars.
package struct SourcePosition: Hashable, Sendable {
  private let packed: (line: Int32, column: Int32)

  package init(line: Int, column: Int) { packed = (Int32(clamping: line), Int32(clamping: column)) }

  package var line: Int { Int(packed.line) }
  package var column: Int { Int(packed.column) }

  package static func == (left: Self, right: Self) -> Bool { left.packed == right.packed }
  package func hash(into hasher: inout Hasher) { hasher.combine(line << 32 | column) }
}

extension String {
  /// `file:line:column`, or the file alone where the format has no lines.
  package func located(at position: SourcePosition?) -> String {
    position.map { "\(self):\($0.line):\($0.column)" } ?? self
  }
}

/// Turns offsets in UTF-8 into positions, in linear time as long as the offsets ascend.
package struct PositionCounter {
  private var (offset, line, column) = (0, 1, 1)

  package init() {}

  package mutating func position(of target: Int, in bytes: Bytes) -> SourcePosition {
    if target < offset { self = Self() }
    let end = min(target, bytes.count)
    while offset < end {
      let byte = bytes[offset]
      offset += 1
      if byte == 0x0A || (byte == 0x0D && (offset == bytes.count || bytes[offset] != 0x0A)) {
        line += 1
        column = 1
      } else if byte & 0xC0 != 0x80 {
        column += 1
      }
    }
    return SourcePosition(line: line, column: column)
  }
}
