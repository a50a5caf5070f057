import Basics
import PropertyLists

/// Whether a device shows something. The order makes `min` an and, and `max` an or.
package enum Answer: Sendable, Comparable {
  case no, unknown, yes

  init(_ holds: Bool) {
    self = holds ? .yes : .no
  }
}

/// A kind of device on one version of iOS, with what is on record about it.
package struct Device: Sendable {
  package let id: String
  package let name: String
  package let idiom: String
  package let system: SystemVersion?
  /// A capability that is not listed is unknown.
  package let capabilities: [String: PlistValue]
  /// Its name in the picker, where it stands for all devices of its idiom.
  package var ownLabel: String?

  package init(
    id: String, name: String, idiom: String, system: SystemVersion?, capabilities: [String: PlistValue] = [:]
  ) {
    self.id = id
    self.name = name
    self.idiom = idiom
    self.system = system
    self.capabilities = capabilities
  }

  /// Whether all of the conditions hold.
  package func answer(_ conditions: [Condition]) -> Answer {
    conditions.map(answer).min() ?? .yes
  }

  package func answer(_ condition: Condition) -> Answer {
    switch condition {
    case .idioms(let idioms):
      return Answer(idioms.contains(idiom))
    case .otherIdiomsThan(let idioms):
      return Answer(!idioms.contains(idiom))
    case .capability(let name):
      guard let value = value(of: name) else { return .unknown }
      return Answer(value.numericMeaning != 0)
    case .capabilityValue(let name, let wanted, let isExcluded):
      guard let value = value(of: name) else { return .unknown }
      let hasWantedValue = value.asList.contains { own in wanted.contains(where: own.means) }
      return Answer(hasWantedValue != isExcluded)
    case .anyOf(let alternatives):
      return alternatives.map(answer).max() ?? .yes
    case .coreFoundation(let lowest, let upper, let includesUpper):
      let highest = includesUpper ? upper : upper?.nextDown
      return hasCoreFoundation(from: lowest ?? -.infinity, through: highest ?? .infinity)
    case .systemVersion(let oldest, let newest):
      guard let system else { return .unknown }
      return Answer(system >= (oldest ?? system) && system <= (newest ?? system))
    case .systemBefore(let first):
      guard let system else { return .unknown }
      return Answer(system < first)
    case .switchOn, .choice:
      // Any device can turn the switch on.
      return .yes
    case .decidedByCode:
      return .unknown
    case .hiddenByCode(_, let patterns):
      guard let patterns else { return .unknown }
      return Answer(!patterns.contains(where: id.matches))
    }
  }

  private func hasCoreFoundation(from lowest: Double, through highest: Double) -> Answer {
    guard let system else { return .unknown }
    let possible = CoreFoundationVersions.range(on: system)
    if possible.upperBound < lowest || possible.lowerBound > highest { return .no }
    let isSurelyWithin = possible.lowerBound >= lowest && possible.upperBound <= highest
    return isSurelyWithin ? .yes : .unknown
  }

  private func value(of capability: String) -> PlistValue? {
    if let recorded = capabilities[capability] { return recorded }
    return capability == Self.padCapability ? .bool(idiom == "Pad") : nil
  }

  /// "iPad" for `Pad`.
  package static func name(ofIdiom idiom: String) -> String {
    ["Phone": "iPhone", "Pad": "iPad", "Reality": "Apple Vision", "TV": "Apple TV"][idiom] ?? idiom
  }

  /// The one capability that follows from the idiom, and so is known of every device.
  package static let padCapability = "ipad"
}
