/// A condition whose answer is known while its key is unset, such as `defaults.integer(forKey: "volume") > 0`.
struct KeyTest: Hashable {
  let key: String
  let holdsWhenUnset: Bool

  var negated: KeyTest { KeyTest(key: key, holdsWhenUnset: !holdsWhenUnset) }

  /// What is taken to be true of the key in code that runs only if the condition holds.
  var asGuard: Guard {
    if holdsWhenUnset { .isUnset(key: key) } else { .isSet(key: key) }
  }
}
