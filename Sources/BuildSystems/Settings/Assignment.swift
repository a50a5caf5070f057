import Basics

/// One value for a build setting, which may hold only for some SDKs or configurations.
package struct Assignment: Sendable, Equatable {
  /// As in `[sdk=iphoneos*]`.
  private struct Condition: Equatable {
    let parameter: String
    let pattern: String
  }

  package let name: String
  let value: String
  private let conditions: [Condition]

  /// The name may have conditions, as in `NAME[sdk=iphoneos*]`.
  package init(_ conditionalName: String, _ value: String) {
    self.value = value
    guard conditionalName.has(ascii: "[") else {
      name = conditionalName
      conditions = []
      return
    }
    let parts = conditionalName.split { character in "[],".contains(character) }.compactMap(\.trimmed.nonEmpty)
    name = parts.first ?? ""
    conditions = parts.dropFirst().map { condition in
      let sides = condition.split(on: "=").map(\.trimmed)
      return Condition(parameter: sides.first ?? "", pattern: sides[safe: 1] ?? "")
    }
  }

  func holds(sdk: String, configuration: String) -> Bool {
    conditions.allSatisfy { condition in
      let actual =
        switch condition.parameter {
        case "sdk": sdk
        case "config": configuration
        case "arch": "arm64"
        case "variant": "normal"
        default: ""
        }
      return actual.matches(glob: condition.pattern)
    }
  }
}
