/// A JSON value whose objects keep their order.
package enum JSON: Sendable, Equatable {
  case null
  case bool(Bool)
  /// The number as it is spelled, so that 1.0 and 64-bit integers survive.
  case number(String)
  case string(String)
  case array([JSON])
  case object([Member])

  package struct Member: Sendable, Equatable {
    package let name: String
    package let value: JSON
    /// Where the name stands, if the value was parsed.
    package var position: SourcePosition?

    package init(_ name: String, _ value: some JSONRepresentable) { (self.name, self.value) = (name, value.json) }

    package static func == (left: Self, right: Self) -> Bool { left.name == right.name && left.value == right.value }
  }

  package subscript(name: String) -> JSON? { members.last { $0.name == name }?.value }

  package var members: [Member] { if case .object(let members) = self { members } else { [] } }
  package var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
  package var string: String? { if case .string(let text) = self { text } else { nil } }
  package var bool: Bool? { if case .bool(let flag) = self { flag } else { nil } }
  package var number: Double? { if case .number(let text) = self { Double(text) } else { nil } }
  package var strings: [String] { string.map { [$0] } ?? elements.compactMap(\.string) }
}

package protocol JSONRepresentable {
  var json: JSON { get }
}

extension JSON: JSONRepresentable, ExpressibleByDictionaryLiteral {
  package var json: JSON { self }

  package init(dictionaryLiteral members: (String, any JSONRepresentable)...) {
    self = .object(members.map { Member($0.0, $0.1.json) })
  }
}

extension String: JSONRepresentable { package var json: JSON { .string(self) } }
extension Bool: JSONRepresentable { package var json: JSON { .bool(self) } }
extension Int: JSONRepresentable { package var json: JSON { .number(String(self)) } }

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
