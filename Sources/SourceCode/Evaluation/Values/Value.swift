import Basics

/// What is known about an expression's value on a fresh install.
indirect enum Value: Hashable {
  case unknown
  case null
  /// `namedAt` is the token that last named it: the literal itself, or a constant.
  case literal(Literal, namedAt: TokenLocation? = nil)
  /// A text with `*` for its computed parts, such as `account_*` for `"account_\(id)"`.
  case pattern(String)
  /// Swift's `.name`, before its type is known.
  case shorthand(String, TokenLocation)
  case enumCase(EnumCase)
  /// An array or a tuple.
  case list([Value])
  /// A set, or the keys of a dictionary.
  case unorderedList([Value])
  case table(Table)
  case record(Record)
  /// An object that holds stored defaults, such as `UserDefaults.standard`.
  case store(Suite)
  /// What a store holds for a key, such as `defaults.bool(forKey: "night")`.
  case keyRead(KeyRead)
  /// A truth value that depends on a key, such as `defaults.object(forKey: "night") == nil`.
  case test(KeyTest)
  /// A type, or an instance of it.
  case type(String)
  /// Whatever the callers of the function under study pass.
  case parameter
  /// The `DefaultValue` of a row in a plist.
  case rowDefault
  /// What a store holds for a key that is not known.
  case someStoredValue

  static func bool(_ flag: Bool) -> Value { .literal(.bool(flag)) }
}

/// What the value holds, if it is of that kind.
extension Value {
  /// An enum's case counts as its raw value, which is what a store would hold.
  var literal: Literal? {
    switch self {
    case .literal(let literal, _): literal
    case .enumCase(let enumCase): enumCase.rawValue
    default: nil
    }
  }

  var text: String? { literal?.text }

  /// A text that is known wholly or in part.
  var textOrPattern: String? {
    if case .pattern(let pattern) = self { return pattern }
    return text
  }

  /// The token that last named a literal.
  var namingLocation: TokenLocation? {
    switch self {
    case .literal(_, let location): location
    case .enumCase(let enumCase): enumCase.namedAt
    default: nil
    }
  }

  var suite: Suite? {
    guard case .store(let suite) = self else { return nil }
    return suite
  }

  var list: [Value]? {
    guard case .list(let items) = self else { return nil }
    return items
  }

  /// What a loop goes through. Nil if that is not known.
  var elements: [Value]? {
    switch self {
    case .list(let items), .unorderedList(let items):
      return items
    case .table(let table) where table.hasOnlyKnownKeys:
      return table.orderedEntries.map { key, entry in .list([key, entry.value]) }
    default:
      return nil
    }
  }

  /// The values that a collection or a record holds.
  var parts: [Value] {
    switch self {
    case .list(let items), .unorderedList(let items): items
    case .table(let table): table.entries.values.map(\.value)
    case .record(let record): record.fields.map(\.value)
    default: []
    }
  }

  var table: Table? {
    guard case .table(let table) = self else { return nil }
    return table
  }

  var keyRead: KeyRead? {
    guard case .keyRead(let keyRead) = self else { return nil }
    return keyRead
  }

  /// The name of its type, where that may be one of the project's.
  var typeName: String? {
    switch self {
    case .type(let name): name
    case .enumCase(let enumCase): enumCase.typeName
    case .record(let record): record.name
    default: nil
    }
  }

  var isStore: Bool { suite != nil }

  var isStoreOrKeyRead: Bool { isStore || keyRead != nil }

  /// Whether it is a number, a text or a truth value, written or read.
  var isScalar: Bool {
    switch self {
    case .literal, .keyRead: true
    default: false
    }
  }

  var isNeverNil: Bool {
    switch self {
    case .literal, .enumCase, .list, .unorderedList, .record, .store: true
    // The app's own files are there on a device.
    case .table(let table): !table.isOpen
    default: false
    }
  }
}

/// The value in the places where code can use it.
extension Value {
  /// The value as the findings report it to other targets.
  var asCodeValue: CodeValue {
    if self == .rowDefault { return .rowDefault }
    return literal.map(CodeValue.literal) ?? .unknown
  }

  /// The value as a condition, where a key decides it.
  var asTest: KeyTest? {
    switch self {
    case .test(let test): test
    case .keyRead(let keyRead): keyRead.asTest
    default: nil
    }
  }

  /// The value as a condition, where that is always the same.
  var asConstantCondition: Bool? {
    switch self {
    case .null: false
    case .literal(let literal, _): literal.number != 0
    case .table(let table) where !table.isOpen: true
    case .store(let suite) where suite == .standard: true
    default: nil
    }
  }

  /// The value of `!value`.
  var negated: Value {
    if let holds = asConstantCondition { return .bool(!holds) }
    guard let test = asTest else { return .unknown }
    return .test(test.negated)
  }

  /// What is left of the value after code that is not understood may have changed it.
  var spoiled: Value {
    switch self {
    case .store: self
    case .table(let table): .table(table.spoiled)
    default: .unknown
    }
  }

  /// The value as a constant gives it, whose name stands at `location`.
  func named(at location: TokenLocation) -> Value {
    switch self {
    case .literal(let literal, _):
      return .literal(literal, namedAt: location)
    case .enumCase(var enumCase):
      enumCase.namedAt = location
      return .enumCase(enumCase)
    default:
      return self
    }
  }

  /// How many values it consists of.
  var size: Int { parts.reduce(1) { sum, part in sum + part.size } }

  /// How many collections are nested in it.
  var depth: Int { parts.map { part in part.depth + 1 }.max() ?? 0 }
}
