/// A JSON value whose objects keep their order.
package enum JSON: Sendable, Equatable {
  case null
  case bool(Bool)
  /// The number as it is spelled, so that 1.0 and 64-bit integers survive.
  case number(String)
  case string(String)
  case array([JSON])
  case object([Member])

  /// One name of an object, with its value.
  package struct Member: Sendable, Equatable {
    package let name: String
    package let value: JSON
    /// Where the name stands, if the value was parsed. It plays no part in equality.
    package let position: SourcePosition?

    package init(_ name: String, _ value: some JSONRepresentable, at position: SourcePosition? = nil) {
      self.name = name
      self.value = value.json
      self.position = position
    }

    package static func == (left: Self, right: Self) -> Bool {
      left.name == right.name && left.value == right.value
    }
  }

  package subscript(name: String) -> JSON? {
    members.last { $0.name == name }?.value
  }

  /// Empty unless this is an object.
  package var members: [Member] {
    guard case .object(let members) = self else { return [] }
    return members
  }

  /// Empty unless this is an array.
  package var elements: [JSON] {
    guard case .array(let elements) = self else { return [] }
    return elements
  }

  package var string: String? {
    guard case .string(let text) = self else { return nil }
    return text
  }

  package var bool: Bool? {
    guard case .bool(let flag) = self else { return nil }
    return flag
  }

  package var number: Double? {
    guard case .number(let text) = self else { return nil }
    return Double(text)
  }

  /// The strings of an array, or one string as a list of one.
  package var strings: [String] {
    if let string { return [string] }
    return elements.compactMap(\.string)
  }

  /// The object without its members that are null.
  package var withoutNulls: JSON {
    .object(members.filter { $0.value != .null })
  }
}

/// A value that can stand in a JSON literal.
package protocol JSONRepresentable {
  var json: JSON { get }
}

extension JSON: JSONRepresentable, ExpressibleByDictionaryLiteral {
  package var json: JSON { self }

  package init(dictionaryLiteral members: (String, any JSONRepresentable)...) {
    self = .object(members.map { name, value in Member(name, value.json) })
  }
}

extension String: JSONRepresentable {
  package var json: JSON { .string(self) }
}

extension Bool: JSONRepresentable {
  package var json: JSON { .bool(self) }
}

extension Int: JSONRepresentable {
  package var json: JSON { .number(String(self)) }
}

extension Double: JSONRepresentable {
  /// JSON has no infinity or NaN, so those are spelled as strings.
  package var json: JSON { isFinite ? .number(description) : .string(description) }
}

extension Optional: JSONRepresentable where Wrapped: JSONRepresentable {
  package var json: JSON { self?.json ?? .null }
}

extension Array: JSONRepresentable where Element: JSONRepresentable {
  package var json: JSON { .array(map { $0.json }) }
}
