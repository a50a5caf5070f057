/// What a template reads.
package enum TemplateValue: Sendable {
  case null
  case bool(Bool)
  case string(String)
  case list([TemplateValue])
  case fields(Fields)
  /// Text that is supplied later, when a ``Stencil`` is filled. A section takes it as true.
  case hole(Int)

  var isTruthy: Bool {
    switch self {
    case .null: false
    case .bool(let flag): flag
    case .string(let text): !text.isEmpty
    case .list(let values): !values.isEmpty
    case .fields, .hole: true
    }
  }
}

/// A variable's name, reduced to a number so that a look-up compares no strings.
package struct Name: Sendable, Equatable, ExpressibleByStringLiteral {
  private let hash: UInt64

  package init(_ text: String) { self.init(bytes: text.utf8) }

  package init(stringLiteral text: StaticString) {
    self.init(bytes: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
  }

  private init(bytes: some Sequence<UInt8>) {
    hash = bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}

/// Named values. A name set to nil still hides the same name in an outer section.
package struct Fields: Sendable, ExpressibleByDictionaryLiteral {
  private var members: [(name: Name, value: TemplateValue)]

  package init(dictionaryLiteral members: (Name, any TemplateRepresentable)...) {
    self.members = members.withUnsafeBufferPointer { members in
      members.indices.map { (members[$0].0, members[$0].1.templateValue) }
    }
  }

  package mutating func set(_ name: Name, _ value: some TemplateRepresentable) {
    members.append((name, value.templateValue))
  }

  /// Where both have a name, the right one wins.
  package static func + (left: consuming Fields, right: Fields) -> Fields {
    var sum = left
    sum.members += right.members
    return sum
  }

  subscript(name: Name) -> TemplateValue? {
    members.withUnsafeBufferPointer { members in
      for index in members.indices.reversed() where members[index].name == name { return members[index].value }
      return nil
    }
  }
}

package protocol TemplateRepresentable {
  var templateValue: TemplateValue { get }
}

extension TemplateValue: TemplateRepresentable { package var templateValue: TemplateValue { self } }
extension Fields: TemplateRepresentable { package var templateValue: TemplateValue { .fields(self) } }
extension String: TemplateRepresentable { package var templateValue: TemplateValue { .string(self) } }
extension Bool: TemplateRepresentable { package var templateValue: TemplateValue { .bool(self) } }
extension Int: TemplateRepresentable { package var templateValue: TemplateValue { .string(String(self)) } }

extension Optional: TemplateRepresentable where Wrapped: TemplateRepresentable {
  package var templateValue: TemplateValue { self?.templateValue ?? .null }
}

extension Array: TemplateRepresentable where Element: TemplateRepresentable {
  // A key path would be built anew on each call here, which costs more than the rest together.
  package var templateValue: TemplateValue { .list(map { $0.templateValue }) }
}
