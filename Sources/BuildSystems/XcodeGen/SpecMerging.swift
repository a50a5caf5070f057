import Basics

/// How XcodeGen combines the parts of a spec.
extension JSON {
  /// After a name, it makes the value replace an earlier one instead of being merged with it.
  static let replaceMark = ":REPLACE"

  /// Objects are merged and lists are joined, unless a name ends in `replaceMark`. Anything else is replaced.
  static func merging(_ lowestFirst: [JSON]) -> JSON {
    switch lowestFirst.last {
    case .object: mergingObjects(lowestFirst.reversed().prefix(while: \.isObject).reversed())
    case .array: .array(lowestFirst.reversed().prefix(while: \.isArray).reversed().flatMap(\.elements))
    case let highest: highest ?? .null
    }
  }

  private static func mergingObjects(_ objects: [JSON]) -> JSON {
    let byName = objects.flatMap(\.members).grouped(by: \.unmarkedName)
    let members = byName.map { name, members in
      let lastReplacing = members.lastIndex { member in member.name.hasSuffix(replaceMark) }
      let counting = members[(lastReplacing ?? 0)...].map(\.value)
      // A target's mark must last until it meets its templates.
      let isAlone = members.count == 1
      return isAlone ? members[0] : Member(name, merging(counting))
    }
    return .object(members)
  }

  /// The value without the marks that `merging` has left in it.
  var withoutReplaceMarks: JSON {
    switch self {
    case .object(let members):
      .object(members.map { member in Member(member.unmarkedName, member.value.withoutReplaceMarks) })
    default: self
    }
  }

  /// The value with `${name}` replaced in its texts and names. Each value and each replacement is paid for.
  func replacingVariables(_ variables: [String: String], budget: ProjectBudget) throws(Diagnostic) -> JSON {
    try budget.spend(1)
    switch self {
    case .string(let text):
      return .string(try text.replacingVariables(variables, budget: budget))
    case .array(let elements):
      return .array(
        try elements.map { element throws(Diagnostic) in try element.replacingVariables(variables, budget: budget) })
    case .object(let members):
      let replaced = try members.map { member throws(Diagnostic) in
        let name = try member.name.replacingVariables(variables, budget: budget)
        return Member(name, try member.value.replacingVariables(variables, budget: budget))
      }
      return .object(replaced)
    case .null, .bool, .number:
      return self
    }
  }

  /// The object with one member's value changed, if it has that member.
  func changing(_ name: String, with change: (JSON) -> JSON) -> JSON {
    guard isObject else { return self }
    let changed = members.map { member in
      member.unmarkedName == name ? Member(member.name, change(member.value)) : member
    }
    return .object(changed)
  }

  /// The object with each of its values changed.
  func changingValues(with change: (JSON) -> JSON) -> JSON {
    isObject ? .object(members.map { member in Member(member.name, change(member.value)) }) : self
  }

  var isObject: Bool {
    if case .object = self { true } else { false }
  }

  var isArray: Bool {
    if case .array = self { true } else { false }
  }
}

extension String {
  /// So many bytes of text cost as much as one value.
  private static let bytesOfEntry = 16

  fileprivate func replacingVariables(_ variables: [String: String], budget: ProjectBudget) throws(Diagnostic) -> String
  {
    try budget.spend(utf8.count / Self.bytesOfEntry)
    guard has(ascii: "$") else { return self }
    let parts = split(on: "$", keepingEmpty: true)
    var result = parts.first ?? ""
    for part in parts.dropFirst() {
      let name = String(part.dropFirst().prefix { character in character != "}" })
      if let value = variables[name], let rest = part.withoutPrefix("{\(name)}") {
        try budget.spend(value.utf8.count / Self.bytesOfEntry)
        result += value + rest
      } else {
        result += "$" + part
      }
    }
    return result
  }
}

extension JSON.Member {
  var unmarkedName: String { name.droppingSuffix(JSON.replaceMark) }
}
