import Basics

/// Replaces the variables in one text. Its work is bounded however they refer to each other.
struct Expansion {
  /// The value that is being expanded.
  private struct Definition {
    let name: String
    let layer: Int
  }

  static let unknownName = "PREFDOC_UNKNOWN"
  /// Stands in a result for what cannot be known. It is not a character, so no project has it.
  static let unknownMark = "\u{FFFF}"

  private let values: [String: [String]]
  private var variablesLeft = 1000
  private var depth = 0

  private static let deepestNesting = 64
  private static let longestText = 1 << 16
  private static let closingBrackets: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "{": "}", "[": "]"]

  init(values: [String: [String]]) {
    self.values = values
  }

  /// Nil where a bracket is left open or a limit is reached.
  mutating func expand(_ text: String) -> String? {
    expand(text, in: nil)
  }

  private mutating func expand(_ text: String, in definition: Definition?) -> String? {
    guard text.utf8.count <= Self.longestText else { return nil }
    var rest = Bytes(text.utf8)[...]
    return take(from: &rest, until: "", in: definition)
  }

  /// The expanded text before the first of `stops` that is not inside a variable.
  private mutating func take(from rest: inout ArraySlice<UInt8>, until stops: String, in definition: Definition?)
    -> String?
  {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.deepestNesting else { return nil }

    var result = Bytes()
    while let byte = rest.first, !byte.isOne(of: stops) {
      rest.removeFirst()
      guard byte.is("$") else {
        result.append(byte)
        continue
      }
      guard let replacement = takeVariable(from: &rest, in: definition), result.count < Self.longestText else {
        return nil
      }
      result.write(replacement)
    }
    return result.text
  }

  /// What follows a dollar sign.
  private mutating func takeVariable(from rest: inout ArraySlice<UInt8>, in definition: Definition?) -> String? {
    guard let first = rest.first else { return "$" }
    if let closing = Self.closingBrackets[Unicode.Scalar(first)] {
      rest.removeFirst()
      return takeReference(from: &rest, closedBy: closing, in: definition)
    }
    guard first.isLetter || first.is("_") else {
      if first.is("$") { rest.removeFirst() }
      return "$"
    }
    let name = rest.prefix { byte in byte.isAlphanumeric || byte.is("_") }.text
    rest.removeFirst(name.utf8.count)
    // Without brackets, an undefined name stays as it is written.
    let isVariable = values[name] != nil || name == "inherited"
    return isVariable ? value(named: name, in: definition) : "$" + name
  }

  /// `NAME)`, or `NAME:operator:operator=argument)`.
  private mutating func takeReference(
    from rest: inout ArraySlice<UInt8>, closedBy closing: Unicode.Scalar, in definition: Definition?
  ) -> String? {
    let stops = ":\(closing)"
    guard let name = take(from: &rest, until: stops, in: definition), var result = value(named: name, in: definition)
    else { return nil }
    while let stop = rest.popFirst() {
      if stop.is(closing) { return result }
      guard let operation = take(from: &rest, until: stops, in: definition) else { return nil }
      guard !result.has(Self.unknownMark) else { continue }
      result = SettingOperator(operation).applied(to: result) ?? Self.unknownMark
      // An operator such as `quote` can double the text, and each costs as much as a variable.
      variablesLeft -= 1
      guard variablesLeft > 0, result.utf8.count <= Self.longestText else { return nil }
    }
    return nil
  }

  private mutating func value(named name: String, in definition: Definition?) -> String? {
    variablesLeft -= 1
    guard variablesLeft > 0 else { return nil }
    if let definition, name == "inherited" || name == definition.name {
      return value(of: Definition(name: definition.name, layer: definition.layer - 1))
    }
    guard let layers = values[name] else { return Self.isKnownOnlyToBuild(name) ? Self.unknownMark : "" }
    return value(of: Definition(name: name, layer: layers.count - 1))
  }

  private mutating func value(of definition: Definition) -> String? {
    guard let text = values[definition.name]?[safe: definition.layer] else { return "" }
    return expand(text, in: definition)
  }

  /// Xcode supplies its folders and the environment, so those are not empty though no file defines them.
  private static func isKnownOnlyToBuild(_ name: String) -> Bool {
    let isFolder = ["_DIR", "_FOLDER_PATH", "ROOT"].contains(where: name.hasSuffix)
    let others = [unknownName, "EXECUTABLE_PATH", "INFOPLIST_PATH", "HOME", "USER"]
    return isFolder || others.contains(name) || name.has(unknownMark)
  }
}
