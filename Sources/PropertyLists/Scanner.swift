import Basics

/// A place in UTF-8 text, and the limits that both text parsers keep.
struct Scanner {
  let bytes: Bytes
  var offset = 0
  private var counter = PositionCounter()
  private var valueCount = 0

  init(_ bytes: Bytes) { self.bytes = bytes }

  var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  /// The character here, as a message would name it.
  var found: String {
    guard let scalar = text(offset..<min(offset + 4, bytes.count)).unicodeScalars.first else {
      return "the end of the file"
    }
    if scalar.isASCII, scalar.value > 0x20, scalar.value < 0x7F { return "“\(scalar)”" }
    let code = "U+" + String(scalar.value, radix: 16, uppercase: true).zeroPadded(to: 4)
    return scalar.properties.name.map { "\(code) \($0.lowercased())" } ?? code
  }

  func text(_ range: Range<Int>) -> String {
    bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
  }

  func sees(_ token: StaticString) -> Bool { bytes.has(token, at: offset) }

  mutating func take(_ token: StaticString) -> Bool {
    guard sees(token) else { return false }
    offset += token.utf8CodeUnitCount
    return true
  }

  @discardableResult @inline(__always)
  mutating func skip(while matches: (UInt8) -> Bool) -> Range<Int> {
    let start = offset
    var end = start
    while end < bytes.count, matches(bytes[end]) { end += 1 }
    offset = end
    return start..<end
  }

  /// Moves past the next `token`. Stays in place if there is none.
  mutating func skip(past token: String) -> Bool {
    guard let place = bytes.find(token, from: offset) else { return false }
    offset = place + token.utf8.count
    return true
  }

  mutating func position(of place: Int? = nil) -> SourcePosition { counter.position(of: place ?? offset, in: bytes) }

  mutating func error(_ cause: String, at position: SourcePosition? = nil) -> PlistError {
    PlistError(.syntax, cause, at: position ?? self.position())
  }

  mutating func countValue(depth: Int) throws(PlistError) {
    valueCount += 1
    guard depth <= Limits.nesting else { throw PlistError(.limit, Limits.tooDeep, at: position()) }
    guard valueCount <= Limits.values else { throw PlistError(.limit, Limits.tooMany, at: position()) }
  }
}
