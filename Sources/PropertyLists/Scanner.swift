import Basics

/// A cursor in UTF-8 text, and the limits that both text parsers keep.
struct Scanner {
  let bytes: Bytes
  let file: String
  var offset = 0
  private var counter = PositionCounter()
  private var valueCount = 0

  init(_ bytes: Bytes, file: String) {
    self.bytes = bytes
    self.file = file
  }

  var isAtEnd: Bool { offset >= bytes.count }
  var current: UInt8? { isAtEnd ? nil : bytes[offset] }

  /// The character here, as a message would name it.
  var found: String {
    guard let scalar = text(offset..<min(offset + 4, bytes.count)).unicodeScalars.first else {
      return "the end of the file"
    }
    let isVisibleASCII = ("!"..."~").contains(scalar)
    if isVisibleASCII { return "“\(scalar)”" }
    let code = "U+" + scalar.value.hexadecimal(digits: 4).uppercased()
    guard let name = scalar.properties.name else { return code }
    return "\(code) \(name.lowercased())"
  }

  func text(_ range: Range<Int>) -> String {
    bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
  }

  func sees(_ token: StaticString) -> Bool {
    bytes.has(token, at: offset)
  }

  /// Moves past `token` if it stands here.
  mutating func take(_ token: StaticString) -> Bool {
    guard sees(token) else { return false }
    offset += token.utf8CodeUnitCount
    return true
  }

  /// Returns what it has passed.
  @discardableResult @inline(__always)
  mutating func skip(while matches: (UInt8) -> Bool) -> Range<Int> {
    let start = offset
    var end = start
    while end < bytes.count, matches(bytes[end]) { end += 1 }
    offset = end
    return start..<end
  }

  @discardableResult
  mutating func skipRestOfLine() -> Range<Int> {
    skip { !$0.isNewline }
  }

  /// Moves past the next `token`. Stays in place if there is none.
  mutating func skip(past token: String) -> Bool {
    guard let start = bytes.find(token, from: offset) else { return false }
    offset = start + token.utf8.count
    return true
  }

  /// The position here, or at another offset.
  mutating func position(of otherOffset: Int? = nil) -> SourcePosition {
    counter.position(of: otherOffset ?? offset, in: bytes)
  }

  mutating func error(
    _ message: String, kind: Diagnostic.Kind = .syntax, at position: SourcePosition? = nil
  ) -> Diagnostic {
    let position = position ?? self.position()
    return Diagnostic(message, kind: kind, at: Place(file, at: position))
  }

  mutating func countValue(depth: Int) throws(Diagnostic) {
    valueCount += 1
    let file = file
    try Limits.check(depth: depth, valueCount: valueCount, at: Place(file, at: position()))
  }
}
