package typealias Bytes = [UInt8]

extension UInt8 {
  @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
  @inlinable package var isUppercase: Bool { self &- 0x41 < 26 }
  @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
  @inlinable package var isAlphanumeric: Bool { isDigit || isLetter }
  @inlinable package var isSpace: Bool { self == 0x20 || self &- 9 < 5 }
  @inlinable package var isNewline: Bool { self == 0x0A || self == 0x0D }

  @inlinable package var continuesUTF8Scalar: Bool { self & 0xC0 == 0x80 }

  package var hexDigitValue: UInt8? {
    if isDigit { return self - 0x30 }
    return (self | 0x20) &- 0x61 < 6 ? (self | 0x20) - 0x57 : nil
  }

  /// Lets a `switch` over bytes name its cases as characters.
  @inlinable package static func ~= (pattern: Unicode.Scalar, byte: UInt8) -> Bool { pattern.value == UInt32(byte) }

  @inlinable package func `is`(_ scalar: Unicode.Scalar) -> Bool { scalar.value == UInt32(self) }
}

extension [UInt8] {
  @inlinable package mutating func write(_ text: String) {
    var text = text
    text.withUTF8 { append(contentsOf: $0) }
  }

  @inlinable package mutating func write(ascii scalar: Unicode.Scalar) {
    append(UInt8(truncatingIfNeeded: scalar.value))
  }

  package mutating func write(scalar: Unicode.Scalar) { append(contentsOf: scalar.utf8) }

  /// Whether `text` stands at `offset`.
  @inlinable package func has(_ text: StaticString, at offset: Int) -> Bool {
    let length = text.utf8CodeUnitCount
    guard offset >= 0, offset + length <= count else { return false }
    for index in 0..<length where self[offset + index] != text.utf8Start[index] { return false }
    return true
  }

  /// The offset of the first `needle` at or after `start`.
  package func find(_ needle: String, from start: Int = 0) -> Int? {
    let wanted = Bytes(needle.utf8)
    guard let first = wanted.first, start <= count - wanted.count else { return nil }
    for offset in start...(count - wanted.count) where self[offset] == first {
      if self[offset..<offset + wanted.count].elementsEqual(wanted) { return offset }
    }
    return nil
  }

  /// The bytes as text, with anything that is not UTF-8 replaced.
  package var text: String { String(decoding: self, as: UTF8.self) }
}
