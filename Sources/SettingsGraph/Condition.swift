import Basics
import PropertyLists

/// Something that must hold for a row to be shown.
package enum Condition: Sendable, Hashable {
  case idioms([String])
  case otherIdiomsThan([String])
  case capability(String)
  /// The device's value is one of these. With `isExcluded`, it is none of them.
  case capabilityValue(String, [PlistValue], isExcluded: Bool = false)
  /// All the conditions of at least one alternative hold.
  case anyOf([[Condition]])
  case coreFoundation(from: Double?, to: Double?, includesUpper: Bool)
  /// Both bounds are inclusive.
  case systemVersion(from: SystemVersion?, to: SystemVersion?)
  /// This switch, on the same page, is on.
  case switchOn(SwitchReference)
  /// The app hides the row on the devices whose identifiers fit these patterns, or at times that only it knows.
  /// The reason is in the user's own words.
  case hiddenByCode(reason: String?, devices: [String]?)

  /// The capabilities that the condition asks about.
  package var capabilities: [String] {
    switch self {
    case .capability(let name), .capabilityValue(let name, _, _): [name]
    case .anyOf(let alternatives): alternatives.joined().flatMap(\.capabilities)
    default: []
    }
  }

  /// Nil unless the condition is about another row, rather than about the device.
  package var requiredSwitch: SwitchReference? {
    guard case .switchOn(let reference) = self else { return nil }
    return reference
  }

  /// Where the condition only asks whether the device has a capability: its name, and the answer that it wants.
  package var requiredFlag: (capability: String, isPresent: Bool)? {
    switch self {
    case .capability(let name): return (name, true)
    case .capabilityValue(let name, let values, let isExcluded):
      guard let number = values.only?.numericMeaning, number == 0 || number == 1 else { return nil }
      return (name, (number == 1) != isExcluded)
    default: return nil
    }
  }
}

/// A switch that shows and hides the rows under it.
package struct SwitchReference: Sendable, Hashable {
  package let anchor: String
  package let key: String?
  /// As the plist has it.
  package let title: String?

  package init(anchor: String, key: String?, title: String?) {
    self.anchor = anchor
    self.key = key
    self.title = title
  }
}
