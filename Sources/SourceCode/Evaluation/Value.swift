import Basics

/// What is known about an expression's value on a fresh install.
indirect enum Value: Hashable {
  case unknown
  case null
  /// The site is the token that last named it: the literal itself, or a constant.
  case literal(Literal, namedAt: Site? = nil)
  /// A text with `*` for its computed parts.
  case pattern(String)
  /// Swift's `.name`, before its type is known.
  case shorthand(String, Site)
  case list([Value])
  case table(Table)
  case store(Suite)
  /// What a store holds for a key.
  case setting(Setting)
  /// A truth value that depends on a key.
  case test(Test)
  /// A type, or an instance of it.
  case type(String)
  /// Whatever the callers of the function under study pass.
  case parameter
  /// The `DefaultValue` of a row in a plist.
  case rowDefault

  static func bool(_ flag: Bool) -> Value { .literal(.bool(flag)) }

  var literal: Literal? {
    guard case .literal(let literal, _) = self else { return nil }
    return literal
  }

  var text: String? { literal?.text }

  var suite: Suite? {
    guard case .store(let suite) = self else { return nil }
    return suite
  }

  var table: Table? {
    guard case .table(let table) = self else { return nil }
    return table
  }

  var setting: Setting? {
    guard case .setting(let setting) = self else { return nil }
    return setting
  }

  var asCodeValue: CodeValue {
    if self == .rowDefault { return .rowDefault }
    return literal.map(CodeValue.literal) ?? .unknown
  }

  /// The value as a condition, where a key decides it.
  var asTest: Test? {
    switch self {
    case .test(let test): test
    case .setting(let setting) where setting.whenUnset != .fallback:
      Test(key: setting.key, holdsWhenUnset: false, asksForPresence: setting.whenUnset != .zero)
    default: nil
    }
  }

  /// The value as a condition, where that is always the same.
  var asConstantCondition: Bool? {
    switch self {
    case .null: false
    case .literal(let literal, _): literal.number != 0
    default: nil
    }
  }

  /// What is known of a value that is either this one or the other.
  func joined(with other: Value) -> Value {
    switch (self, other) {
    case (.literal(let mine, _), .literal(let theirs, _)): return mine == theirs ? self : .unknown
    case (.table(let mine), .table(let theirs)): return .table(mine.joined(with: theirs))
    case (.store(let mine), .store(let theirs)): return .store(mine == theirs ? mine : .unnamed)
    // Code makes sure of a store or a file that is always there.
    case (.store, .null), (.store, .table), (.table, .null): return self
    case (.null, .store), (.table, .store), (.null, .table): return other
    default: return self == other ? self : .unknown
    }
  }

  /// The texts one after the other. With too few known letters, a pattern would fit any key.
  static func text(joining parts: [Value]) -> Value {
    let longestText = 1000
    let pieces = parts.map { part -> String? in
      switch part {
      case .literal(.text(let text), _), .pattern(let text): text
      case .literal(.integer(let number), _): String(number)
      default: nil
      }
    }
    let joined = pieces.map { $0 ?? "*" }.joined()
    guard joined.utf8.count <= longestText else { return .unknown }
    if parts.allSatisfy({ $0.literal != nil }), !pieces.contains(nil) {
      return .literal(.text(joined), namedAt: parts.reversed().firstResult(of: \.namingSite))
    }
    return parts.contains(.parameter) ? .parameter : .pattern(joined)
  }

  var namingSite: Site? {
    guard case .literal(_, let site) = self else { return nil }
    return site
  }

  /// The value as a collection holds it. Collections do not nest, so no value can grow deep or double itself.
  var asElement: Value {
    switch self {
    case .list, .table: .unknown
    default: self
    }
  }

  /// Whatever is declared as a store is one, even where its value is not known.
  func declared(as type: [String]) -> Value {
    suite == nil && Evaluator.isStoreType(type) ? .store(.unnamed) : self
  }

  /// The value as a constant's name gives it.
  func named(at site: Site) -> Value {
    literal.map { .literal($0, namedAt: site) } ?? self
  }
}

/// A read of one key.
struct Setting: Hashable {
  enum WhenUnset {
    case null
    /// Zero or false, as `integer(forKey:)` gives it.
    case zero
    /// The code has replaced nil with an empty text, which it may go on to replace.
    case empty
    /// Whichever case of an enum has the value zero, if one has.
    case caseForZero
    /// The code has given it a fallback already.
    case fallback
  }

  let key: String
  let suite: Suite
  let place: Place
  /// Tells it from other reads of the key.
  let readNumber: Int
  var whenUnset: WhenUnset

  func with(_ whenUnset: WhenUnset) -> Setting {
    var changed = self
    changed.whenUnset = whenUnset
    return changed
  }
}

/// A condition whose answer is known while its key is unset.
struct Test: Hashable {
  let key: String
  let holdsWhenUnset: Bool
  /// Whether it tells an unset key from one that is zero or false.
  let asksForPresence: Bool

  var negated: Test { Test(key: key, holdsWhenUnset: !holdsWhenUnset, asksForPresence: asksForPresence) }

  /// What holds where the condition does.
  var asGuard: Guard { holdsWhenUnset ? .isUnset(key: key) : .isSet(key: key) }
}

extension [Value] {
  /// What is known of a value that is any one of these.
  var anyOne: Value {
    dropFirst().reduce(first ?? .unknown) { known, next in known.joined(with: next) }
  }
}
