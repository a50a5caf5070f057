/// One call that is under way.
final class Frame {
  struct Return {
    let value: Value
    let guards: [Guard]
  }

  let symbol: Symbol
  /// Its variables, and the properties and globals that it has assigned.
  var locals: [String: Value] = [:]
  /// Every assignment so far, so that a branch can tell what it has changed.
  var assignedNames: [String] = []
  /// Every declaration so far, so that a branch can tell what ends with it.
  var declaredNames: [String] = []
  /// The variable whose new value is being evaluated.
  var assignmentTarget: String?
  var returns: [Return] = []
  var currentCall: Int
  var guardCountOutside = 0
  /// What `self` is, where the caller knows.
  var receiver: Value?
  var trail = Trail()

  init(_ symbol: Symbol) {
    self.symbol = symbol
    currentCall = symbol.declaration.nameToken
  }

  func assign(_ value: Value, to name: String) {
    locals[name] = value
    assignedNames.append(name)
  }
}

/// What a function and those that it calls have come across, by which a loop over a page's rows is recognized.
struct Trail {
  var texts: Set<String> = []
  var readsDefaultAsString = false
  var readsDefaultAsAnything = false

  mutating func add(_ other: Trail) {
    texts.formUnion(other.texts)
    readsDefaultAsString = readsDefaultAsString || other.readsDefaultAsString
    readsDefaultAsAnything = readsDefaultAsAnything || other.readsDefaultAsAnything
  }

  var rowLoop: BulkRegistration.RowLoop? {
    guard texts.contains("PreferenceSpecifiers"), texts.contains("DefaultValue") else { return nil }
    return BulkRegistration.RowLoop(texts: texts, keepsOnlyStrings: readsDefaultAsString && !readsDefaultAsAnything)
  }
}
