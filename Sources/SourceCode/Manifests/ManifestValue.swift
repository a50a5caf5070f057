import Basics

/// What a manifest's Swift gives, as far as it can be followed without running it.
package indirect enum ManifestValue: Sendable, Equatable {
  package struct Argument: Sendable, Equatable {
    package let label: String?
    package let value: ManifestValue
  }

  case unknown
  case null
  case literal(Literal)
  /// A text with `*` for the parts that are not known.
  case pattern(String)
  case list([ManifestValue])
  /// `isWhole` is false if it may have other entries too.
  case dictionary([String: ManifestValue], isWhole: Bool)
  /// A call into the tool's library, such as `.target(name: "App")`, or a member such as `.app`.
  case call(String, [Argument])
}

extension ManifestValue {
  init(_ value: Value) {
    switch value {
    case .null:
      self = .null
    case .literal(let literal, _):
      self = .literal(literal)
    case .pattern(let pattern):
      self = .pattern(pattern)
    case .list(let items), .unorderedList(let items):
      self = .list(items.map(Self.init))
    case .table(let table):
      self = .dictionary(table.entries.mapValues { entry in Self(entry.value) }, isWhole: table.hasOnlyKnownKeys)
    case .shorthand(let name, _):
      self = .call(name, [])
    case .record(let record):
      self = .call(record.name, record.fields.map { field in Argument(label: field.label, value: Self(field.value)) })
    default:
      self = .unknown
    }
  }
}
