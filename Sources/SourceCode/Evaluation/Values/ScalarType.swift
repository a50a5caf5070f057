import Basics

/// A type that a number, text or truth value can be converted to.
enum ScalarType: Equatable {
  case truth
  case integer(ClosedRange<Int>)
  case real
  case text

  /// The sizes that every platform agrees on. A number beyond them counts as unknown.
  private static let int32 = Int(Int32.min)...Int(Int32.max)
  private static let byName: [String: ScalarType] = table([
    ("Bool BOOL bool _Bool Boolean", .truth),
    ("Int Int64 NSInteger long int64_t", .integer(Int.min...Int.max)),
    ("Int32 int int32_t", .integer(int32)),
    ("Int16 short int16_t", .integer(-32768...32767)),
    ("Int8 char int8_t", .integer(-128...127)),
    ("UInt UInt32 UInt64 NSUInteger unsigned size_t uint32_t uint64_t", .integer(0...int32.upperBound)),
    ("UInt16 uint16_t", .integer(0...65535)),
    ("UInt8 uint8_t", .integer(0...255)),
    ("Double Float CGFloat TimeInterval double float NSTimeInterval CFTimeInterval", .real),
    ("String NSString", .text),
  ])

  private static func table(_ rows: [(names: String, type: ScalarType)]) -> [String: ScalarType] {
    let pairs = rows.flatMap { row in row.names.split(on: " ").map { name in (name, row.type) } }
    return Dictionary(pairs) { first, _ in first }
  }

  /// From the names in a type, such as `unsigned char`. Nil for a type that is not known.
  init?(names: [String]) {
    let types = names.compactMap { name in Self.byName[name] }
    guard let first = types.first else { return nil }
    self = types.dropFirst().reduce(first) { narrowest, next in
      guard case .integer(let range) = narrowest, case .integer(let other) = next else { return next }
      return .integer(range.clamped(to: other))
    }
  }

  /// From the middle of a name such as `numberWithBool` or `unsignedIntValue`.
  init?(inName name: String) {
    let words: KeyValuePairs = [
      "bool": "BOOL", "unsigned": "unsigned", "integer": "long", "long": "long", "int": "int", "short": "short",
      "char": "char", "float": "float", "double": "double", "string": "String",
    ]
    let lowercased = name.lowercased()
    self.init(names: words.filter { word, _ in lowercased.has(word) }.prefix(1).map(\.value))
  }

  /// The literal in this type. Nil where the languages, or their ways to convert, could disagree.
  func convert(_ literal: Literal) -> Literal? {
    switch (self, literal) {
    case (.text, .text), (.truth, .bool), (.real, .real):
      return literal
    case (.text, .integer(let number)):
      return .text(String(number))
    case (.truth, .integer(let number)) where number == 0 || number == 1:
      return .bool(number == 1)
    case (.real, .integer), (.real, .bool):
      return literal.number.map(Literal.real)
    case (.real, .text(let text)):
      return Int(text).map { number in .real(Double(number)) }
    case (.integer(let range), _):
      guard let whole = literal.wholePart, range.contains(whole) else { return nil }
      return .integer(whole)
    default:
      return nil
    }
  }

  /// Whether the literal is of this type as it stands, so that Swift's `as?` succeeds.
  func holds(_ literal: Literal) -> Bool {
    switch (self, literal) {
    case (.truth, .bool), (.real, .real), (.text, .text): true
    case (.integer(let range), .integer(let number)): range.contains(number)
    default: false
    }
  }
}

extension Literal {
  fileprivate var wholePart: Int? {
    switch self {
    case .bool(let flag): flag ? 1 : 0
    case .integer(let number): number
    case .real(let number): Int(exactly: number.rounded(.towardZero))
    case .text(let text): Int(text)
    }
  }
}
