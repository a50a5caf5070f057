/// Bytes that take the place of a range of others.
package struct Splice: Sendable {
  package let range: Range<Int>
  package let replacement: Bytes

  package init(_ range: Range<Int>, with replacement: Bytes) {
    self.range = range
    self.replacement = replacement
  }
}

extension [UInt8] {
  /// The splices must ascend, and not overlap.
  package func applying(_ splices: [Splice]) -> Bytes {
    var result = Bytes()
    var copiedCount = 0
    for splice in splices {
      result += self[copiedCount..<splice.range.lowerBound]
      result += splice.replacement
      copiedCount = splice.range.upperBound
    }
    return result + self[copiedCount...]
  }
}

/// Lines, by the offsets of their bytes.
extension [UInt8] {
  package func startOfLine(at offset: Int) -> Int {
    self[..<offset].lastIndex(where: \.isNewline).map { $0 + 1 } ?? 0
  }

  /// The offset after the line's end, or after the last byte.
  package func startOfNextLine(after offset: Int) -> Int {
    guard let newline = self[offset...].firstIndex(where: \.isNewline) else { return count }
    return newline + (has("\r\n", at: newline) ? 2 : 1)
  }
}
