import Basics

/// What a value means to code that asks for another type.
extension PlistValue {
  /// As `boolValue` reads it: a string goes by its first character after spaces, sign and zeros.
  package var isTrue: Bool {
    guard case .string(let text) = self else { return (number ?? 0) != 0 }
    var rest = text.utf8.drop { $0.isSpace }
    if rest.first?.isOne(of: "+-") == true { rest = rest.dropFirst() }
    guard let first = rest.first(where: { !$0.is("0") }) else { return false }
    return first.isDigit || first.isOne(of: "YyTt")
  }

  package var number: Double? {
    switch self {
    case .bool(let flag): return flag ? 1 : 0
    case .integer(let value): return Double(value)
    case .real(let value): return value
    case .string(let text):
      // `Double` would also read "nan", "infinity" and hexadecimal.
      let hasWord = text.utf8.contains { $0.isLetter && !$0.lowercased.is("e") }
      return hasWord ? nil : Double(text.trimmed)
    case .date, .data, .array, .dictionary: return nil
    }
  }

  /// A string, or a number as a label would show it.
  package var text: String? {
    switch self {
    case .string(let text): text
    case .bool, .real: number?.plain
    case .integer(let value): String(value)
    case .date, .data, .array, .dictionary: nil
    }
  }

  /// The elements of an array, or the value itself as a list of one.
  package var asList: [PlistValue] { array ?? [self] }

  package var texts: [String] { asList.compactMap(\.text) }

  /// Whether the two are one value once types are set aside: `"0"` and 0, `"YES"` and true.
  package func means(_ other: PlistValue) -> Bool {
    if kind == other.kind { return self == other }
    guard let mine = numericMeaning, let theirs = other.numericMeaning else { return false }
    return mine == theirs
  }

  /// The number that the value stands for, the words for yes and no included.
  package var numericMeaning: Double? {
    if let number { return number }
    switch string?.lowercased() {
    case "yes", "true": return 1
    case "no", "false": return 0
    default: return nil
    }
  }
}

/// Comparing what code starts with to what a row shows.
extension PlistValue {
  /// Whether code that gets nothing gets as much: false, zero, or an empty text or collection.
  package var isLikeNothing: Bool {
    switch self {
    case .string(let text): text.isEmpty || numericMeaning == 0
    case .array(let nodes): nodes.isEmpty
    case .dictionary(let dictionary): dictionary.written.isEmpty
    case .data(let bytes): bytes.isEmpty
    case .bool, .integer, .real: number == 0
    case .date: false
    }
  }

  /// Whether the two are one value to code that converts them, to the precision of a `Float`.
  package func isLike(_ other: PlistValue) -> Bool {
    if self == other || (isLikeNothing && other.isLikeNothing) { return true }
    guard let mine = numericMeaning, let theirs = other.numericMeaning else { return false }
    return Float(mine) == Float(theirs)
  }
}
