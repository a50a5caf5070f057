import Basics

/// Casts, and what a declared type does to a value.
extension Evaluator {
  /// Types that hold a number as it is.
  private static let objectTypes: Set = ["id", "NSNumber", "NSObject", "CFNumberRef", "CFPropertyListRef", "auto"]

  /// The value in a variable, parameter or result of this type. `type` holds the names in it, and may be empty.
  func typed(_ value: Value, as type: [String]) -> Value {
    guard !type.isEmpty else { return value }
    let resolved = resolved(value, as: type)
    switch resolved {
    case .unknown, .parameter, .null, .type, .shorthand:
      // `var defaults: UserDefaults` holds a store, even if its value is not known.
      return Self.isStoreType(type) ? .store(.unnamed) : resolved
    case .literal(let literal, let location):
      return convert(literal, toDeclared: type).map { .literal($0, namedAt: location) } ?? .unknown
    case .list(let items) where type.first == "Set":
      return Self.set(of: items.map { item in self.resolved(item, as: type) })
    case .list(let items) where frame.symbol.isSwift:
      return .list(items.map { item in self.resolved(item, as: type) })
    default:
      return resolved
    }
  }

  /// A set is known only if all of its elements are, since equal ones count once.
  private static func set(of items: [Value]) -> Value {
    guard items.allSatisfy({ item in item.literal != nil }) else { return .unknown }
    return .unorderedList(items.distinct(by: \.literal))
  }

  /// C converts any number to the type, and Swift only makes a fraction of an integer literal.
  private func convert(_ literal: Literal, toDeclared type: [String]) -> Literal? {
    guard literal.text == nil else { return literal }
    let scalarType = ScalarType(names: type)
    if frame.symbol.isSwift { return scalarType == .real ? ScalarType.real.convert(literal) : literal }
    if let scalarType { return scalarType.convert(literal) }

    // A type of the project's own may be an integer, which would drop the fraction.
    guard case .real = literal else { return literal }
    return type.contains(where: Self.objectTypes.contains) ? literal : nil
  }

  func cast(_ value: Value, to type: [String], mayFail: Bool) -> Value {
    guard mayFail else { return typed(value, as: type) }
    let scalarType = ScalarType(names: type)
    switch value {
    case .literal(let literal, _):
      return scalarType?.holds(literal) == true ? value : .unknown
    case .keyRead(let keyRead):
      guard case .literal(let literal) = keyRead.whenUnset, scalarType?.holds(literal) != true else { return value }
      return .keyRead(keyRead.with(.derived))
    case .enumCase, .record:
      return .unknown
    default:
      return value
    }
  }

  /// The value of `Int(value)`, `[value doubleValue]` and their like.
  func converted(_ value: Value, to type: ScalarType) -> Value {
    switch value {
    case .literal(let literal, let location):
      return type.convert(literal).map { .literal($0, namedAt: location) } ?? .unknown
    case .keyRead(let keyRead):
      if type != .text { findings.add(.read(as: .number), about: keyRead) }
      return .keyRead(keyRead.with(converted(keyRead.whenUnset, to: type)))
    case .rowDefault, .parameter, .pattern, .test:
      return value
    default:
      return .unknown
    }
  }

  private func converted(_ whenUnset: KeyRead.WhenUnset, to type: ScalarType) -> KeyRead.WhenUnset {
    // A message to nil gives zero, but Swift's optional chain stays nil. So does its conversion of an empty text.
    let nothing: KeyRead.WhenUnset = if frame.symbol.isSwift || type == .text { .null } else { .zero(of: type) }
    switch whenUnset {
    case .null: return nothing
    case .literal(.text("")) where type != .text: return nothing
    case .literal(let literal): return type.convert(literal).map(KeyRead.WhenUnset.literal) ?? .derived
    case .derived: return .derived
    }
  }
}

extension KeyRead.WhenUnset {
  static func zero(of type: ScalarType?) -> KeyRead.WhenUnset {
    if type == .truth { .literal(.bool(false)) } else { .literal(.integer(0)) }
  }
}
