import Basics

extension PlistValue {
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
    case .data(let bytes):
      let digits = bytes.map { $0.hexadecimal(digits: 2) }
      return "<\(digits.joined())>"
    case .array(let nodes):
      let elements = nodes.map(\.value.literal)
      return "[\(elements.joined(separator: ", "))]"
    case .dictionary(let dictionary):
      let entries = dictionary.entries.map { "\($0.key): \($0.value.literal)" }
      return "{\(entries.joined(separator: ", "))}"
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
