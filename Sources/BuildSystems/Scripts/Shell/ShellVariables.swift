import Basics

/// The variables of a script that is being read, over those that the build supplies.
struct ShellVariables {
  private let supplied: (String) -> String?
  private var values: [String: String] = [:]
  /// For each open stretch of commands that may not run, or that run apart, the values that its assignments have replaced.
  private var replacedValues: [[String: String?]] = []
  /// `$0`, `$1` and so on.
  var arguments: [String] = []

  init(supplied: @escaping (String) -> String?) {
    self.supplied = supplied
  }

  /// Nil for one that the environment may or may not have.
  subscript(name: String) -> String? {
    if let position = Int(name) { return arguments[safe: position] }
    return values[name] ?? supplied(name)
  }

  /// Nil takes an assignment back.
  mutating func set(_ name: String, to value: String?) {
    if let innermost = replacedValues.indices.last, replacedValues[innermost][name] == nil {
      replacedValues[innermost][name] = .some(self[name])
    }
    values[name] = value
  }

  /// One of the two functions below must end it.
  mutating func beginStretch() {
    replacedValues.append([:])
  }

  /// For commands that may not have run. A variable with one of two values keeps what they share at either end.
  mutating func endUncertainStretch() {
    for (name, earlier) in replacedValues.popLast() ?? [:] where self[name] != earlier {
      let merged = Self.either(earlier ?? "", self[name] ?? "")
      // The stretch around this one must learn of the value from before both.
      values[name] = earlier
      set(name, to: earlier == nil && merged.isEmpty ? .unknownPart : merged)
    }
  }

  /// For commands in a process of their own, whose assignments end with it.
  mutating func undoStretch() {
    for (name, earlier) in replacedValues.popLast() ?? [:] { values[name] = earlier }
  }

  private static func either(_ one: String, _ other: String) -> String {
    guard one != other else { return one }
    // Scripts start with an empty value, and then look for the right one.
    guard !one.isEmpty, !other.isEmpty else { return .unknownPart + one + other }
    let startLength = zip(one, other).prefix(while: ==).count
    let endLength = zip(one.dropFirst(startLength).reversed(), other.dropFirst(startLength).reversed())
      .prefix(while: ==).count
    return String(one.prefix(startLength)) + .unknownPart + String(one.suffix(endLength))
  }
}
