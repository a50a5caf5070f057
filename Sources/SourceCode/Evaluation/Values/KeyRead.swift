import Basics

/// One read of one key from a store, such as `defaults.integer(forKey: "volume")`, on its way through the code.
struct KeyRead: Hashable {
  /// Where it comes from.
  struct Origin: Hashable {
    let key: String
    let suite: Suite
    let place: Place
  }

  /// What the read gives while nothing is stored for its key.
  enum WhenUnset: Hashable {
    /// As `object(forKey:)` gives it.
    case null
    /// Zero or false from the getter itself, or a fallback.
    case literal(Literal)
    /// Something that was computed from nil or zero, and is in other terms than what Settings stores.
    case derived
  }

  let origin: Origin
  var whenUnset: WhenUnset
  /// The fallback that code has given it so far.
  var fallback: Literal?
  /// Whether it was taken from a property, which other code may have changed since the read.
  var isSecondHand = false

  var key: String { origin.key }

  /// False has no other meaning that code could give a default to.
  var isTruthValue: Bool {
    guard case .literal(.bool) = whenUnset else { return false }
    return true
  }

  /// Whether code could still put a default in its place.
  var awaitsDefault: Bool {
    guard case .literal(let literal) = whenUnset else { return true }
    return literal.mayStandForNoValue
  }

  /// The read as a condition. In C, that is whether it is neither nil nor zero.
  var asTest: KeyTest? {
    switch whenUnset {
    case .null: KeyTest(key: key, holdsWhenUnset: false)
    case .literal(let literal) where literal.number == 0: KeyTest(key: key, holdsWhenUnset: false)
    case .literal, .derived: nil
    }
  }

  /// The same read, after code has changed what it gives for an unset key.
  func with(_ whenUnset: WhenUnset) -> KeyRead {
    var changed = self
    changed.whenUnset = whenUnset
    return changed
  }
}
