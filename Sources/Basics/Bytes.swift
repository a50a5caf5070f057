/// A file's content, or UTF-8 text. Parsers and writers work on bytes, which is many times quicker than on `String`.
package typealias Bytes = [UInt8]

/// Classes of ASCII characters.
extension UInt8 {
  @inlinable package func `is`(_ scalar: Unicode.Scalar) -> Bool { scalar.value == UInt32(self) }

  @inlinable package func isBetween(_ first: Unicode.Scalar, and last: Unicode.Scalar) -> Bool {
    UInt32(self) >= first.value && UInt32(self) <= last.value
  }

  package func isOne(of characters: String) -> Bool { characters.utf8.contains(self) }

  @inlinable package var isDigit: Bool { isBetween("0", and: "9") }
  @inlinable package var isUppercase: Bool { isBetween("A", and: "Z") }
  @inlinable package var isLetter: Bool { isUppercase || isBetween("a", and: "z") }
  @inlinable package var isAlphanumeric: Bool { isDigit || isLetter }
  @inlinable package var isSpace: Bool { self.is(" ") || isBetween("\t", and: "\r") }
  @inlinable package var isSpaceOrTab: Bool { self.is(" ") || self.is("\t") }
  @inlinable package var isNewline: Bool { self.is("\n") || self.is("\r") }
  /// Whether it is one of the 32 control characters below the space.
  @inlinable package var isControl: Bool { self < 0x20 }
  @inlinable package var isASCII: Bool { self < 0x80 }
  @inlinable package var continuesUTF8Scalar: Bool { self & 0xC0 == 0x80 }

  @inlinable package var lowercased: UInt8 { isUppercase ? self + 0x20 : self }

  package var hexDigitValue: UInt8? {
    if isDigit { return self - UInt8(ascii: "0") }
    guard lowercased.isBetween("a", and: "f") else { return nil }
    return lowercased - UInt8(ascii: "a") + 10
  }

  /// Lets a `switch` over bytes name its cases as characters.
  @inlinable package static func ~= (pattern: Unicode.Scalar, byte: UInt8) -> Bool { byte.is(pattern) }
}

extension [UInt8] {
  /// The bytes as text, with anything that is not UTF-8 replaced.
  package var text: String { String(decoding: self, as: UTF8.self) }

  /// The bytes as they were before a checkout on Windows changed their line ends.
  package var withoutCarriageReturns: Bytes { filter { !$0.is("\r") } }

  /// Whether `text` stands at `offset`.
  @inlinable package func has(_ text: StaticString, at offset: Int) -> Bool {
    let length = text.utf8CodeUnitCount
    guard offset >= 0, offset + length <= count else { return false }
    for index in 0..<length where self[offset + index] != text.utf8Start[index] { return false }
    return true
  }

  /// The offset of the first `needle` at or after `start`.
  package func find(_ needle: String, from start: Int = 0) -> Int? {
    withUnsafeBufferPointer { bytes in bytes.find(needle, from: start) }
  }
}

extension UnsafeBufferPointer<UInt8> {
  func find(_ needle: String, from start: Int = 0) -> Int? {
    var needle = needle
    return needle.withUTF8 { wanted in
      let lastPossibleStart = count - wanted.count
      guard let first = wanted.first, start <= lastPossibleStart else { return nil }
      return (start...lastPossibleStart).first { offset in
        self[offset] == first && wanted.indices.allSatisfy { position in self[offset + position] == wanted[position] }
      }
    }
  }
}

/// Writing text.
extension [UInt8] {
  @inlinable package mutating func write(_ text: String) {
    var text = text
    text.withUTF8 { append(contentsOf: $0) }
  }

  /// Appending a slice would count a reference to `source`, and cores that share it would wait for each other.
  @inlinable package mutating func write(_ range: Range<Int>, of source: [UInt8]) {
    source.withUnsafeBufferPointer { bytes in append(contentsOf: UnsafeBufferPointer(rebasing: bytes[range])) }
  }

  @inlinable package mutating func write(ascii scalar: Unicode.Scalar) {
    append(UInt8(truncatingIfNeeded: scalar.value))
  }

  package mutating func write(scalar: Unicode.Scalar) {
    append(contentsOf: scalar.utf8)
  }

  /// Writes `text` with its special bytes replaced. The runs between them are copied whole.
  @inlinable @inline(__always)
  package mutating func write(
    _ text: String, replacing isSpecial: (UInt8) -> Bool, with replacement: (UInt8) -> String
  ) {
    var text = text
    text.withUTF8 { bytes in write(bytes, replacing: isSpecial, with: replacement) }
  }

  @inlinable @inline(__always)
  mutating func write(
    _ bytes: UnsafeBufferPointer<UInt8>, replacing isSpecial: (UInt8) -> Bool, with replacement: (UInt8) -> String
  ) {
    var runStart = 0
    for offset in 0..<bytes.count where isSpecial(bytes[offset]) {
      append(contentsOf: UnsafeBufferPointer(rebasing: bytes[runStart..<offset]))
      write(replacement(bytes[offset]))
      runStart = offset + 1
    }
    append(contentsOf: UnsafeBufferPointer(rebasing: bytes[runStart...]))
  }
}

extension ArraySlice<UInt8> {
  package var text: String { String(decoding: self, as: UTF8.self) }

  /// The bytes as one number, the most significant first. Of more than eight, the last eight count.
  package var bigEndianNumber: UInt64 {
    reduce(0) { number, byte in number << 8 | UInt64(byte) }
  }

  /// Removes the digits at the start, as an escape has them, and gives their value. Without any, that is 0.
  package mutating func takeNumber(radix: UInt8, mostDigits: Int) -> UInt32 {
    var number: UInt32 = 0
    for _ in 0..<mostDigits {
      guard let digit = first?.hexDigitValue, digit < radix else { break }
      number = number &* UInt32(radix) &+ UInt32(digit)
      removeFirst()
    }
    return number
  }
}

extension BinaryInteger {
  /// Lowercase hexadecimal, with zeros before it up to `digits`.
  package func hexadecimal(digits: Int) -> String {
    String(self, radix: 16).zeroPadded(to: digits)
  }
}
