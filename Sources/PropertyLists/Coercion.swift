import Basics

/// What a value means to code that asks for another type, and how it is spelled for people.
extension PlistValue {
  /// As `boolValue` reads it: a string goes by its first character after spaces, sign and zeros.
  package var isTrue: Bool {
    guard case .string(let text) = self else { return number.map { $0 != 0 } ?? false }
    var rest = text.utf8.drop { $0.isSpace }
    if rest.first?.is("+") == true || rest.first?.is("-") == true { rest = rest.dropFirst() }
    return rest.first { !$0.is("0") }.map { $0.isDigit || "YyTt".utf8.contains($0) } ?? false
  }

  package var number: Double? {
    switch self {
    case .bool(let flag): flag ? 1 : 0
    case .integer(let value): Double(value)
    case .real(let value): value
    case .string(let text):
      // `Double` would also read "nan", "infinity" and hexadecimal.
      text.utf8.allSatisfy { !$0.isLetter || $0 | 0x20 == 0x65 } ? Double(text.trimmed) : nil
    default: nil
    }
  }

  /// A string, or a number as a label would show it.
  package var text: String? {
    switch self {
    case .string(let text): text
    case .bool, .real: number?.plain
    case .integer(let value): String(value)
    default: nil
    }
  }

  /// The texts of an array, or the value's own as a list of one.
  package var texts: [String] { (array ?? [self]).compactMap(\.text) }

  /// Whether the two are one value once types are set aside: `"0"` and 0, `"YES"` and true.
  package func means(_ other: PlistValue) -> Bool {
    if kind == other.kind { return self == other }
    guard let mine = numericMeaning, let theirs = other.numericMeaning else { return false }
    return mine == theirs
  }

  /// The number that the value stands for, the words for yes and no included.
  package var numericMeaning: Double? {
    number ?? string.flatMap { ["yes": 1, "true": 1, "no": 0, "false": 0][$0.lowercased()] }
  }

  /// A spelling that shows the type: `true`, `1`, `1.0`, `"1"`.
  package var literal: String {
    switch self {
    case .bool(let flag): return String(flag)
    case .integer(let value): return String(value)
    case .real(let value): return value.description
    case .string(let text):
      var bytes = Bytes()
      bytes.write(jsonString: text)
      return bytes.text
    case .date(let date): return date.iso8601
    case .data(let bytes): return "<\(bytes.map { String($0, radix: 16).zeroPadded(to: 2) }.joined())>"
    case .array(let nodes): return "[\(nodes.map(\.value.literal).joined(separator: ", "))]"
    case .dictionary(let dictionary):
      return "{\(dictionary.entries.map { "\($0.key): \($0.value.literal)" }.joined(separator: ", "))}"
    }
  }
}

extension PlistValue: JSONRepresentable {
  /// `{"type": …, "value": …}`, with the members of containers typed in turn.
  package var json: JSON {
    let value: JSON =
      switch self {
      case .bool(let flag): .bool(flag)
      case .integer(let value): .number(String(value))
      case .real(let value): value.json
      case .string(let text): .string(text)
      case .date(let date): .string(date.iso8601)
      case .data(let bytes): .string(Base64.encode(bytes))
      case .array(let nodes): nodes.map(\.value).json
      case .dictionary(let dictionary): .object(dictionary.entries.map { JSON.Member($0.key, $0.value) })
      }
    return ["type": kind.rawValue, "value": value]
  }
}
