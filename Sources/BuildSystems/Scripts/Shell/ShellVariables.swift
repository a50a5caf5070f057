import Basics

/// The variables of a script that is being read, over those that the build supplies.
struct ShellVariables {
  private let supplied: (String) -> String?
  private var values: [String: String] = [:]
  /// For each open stretch of commands that may not run, the values that its assignments have replaced.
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

  mutating func set(_ name: String, to value: String) {
    if let innermost = replacedValues.indices.last, replacedValues[innermost][name] == nil {
      replacedValues[innermost][name] = .some(self[name])
    }
    values[name] = value
  }

  mutating func beginUncertainty() {
    replacedValues.append([:])
  }

  /// A variable that has one of two values keeps what they have in common at either end.
  mutating func endUncertainty() {
    for case (let name, let earlier?) in replacedValues.popLast() ?? [:] {
      values[name] = Self.either(earlier, values[name] ?? "")
    }
  }

  private static func either(_ one: String, _ other: String) -> String {
    guard one != other else { return one }
    // Scripts start with an empty value, and then look for the right one.
    guard !one.isEmpty, !other.isEmpty else { return .unknownPart + one + other }
    let startLength = zip(one, other).prefix(while: ==).count
    let endLength = zip(one.dropFirst(startLength).reversed(), other.dropFirst(startLength).reversed())
      .prefix(while: ==).count
    return one.prefix(startLength) + String.unknownPart + one.suffix(endLength)
  }
}
