import Basics
import PropertyLists

/// Whether a device shows something. The order makes `min` an and, and `max` an or.
package enum Answer: Sendable, Comparable {
  case no, unknown, yes

  init(_ holds: Bool) { self = holds ? .yes : .no }
}

package struct Device: Sendable {
  package var id: String
  package var name: String
  package var idiom: String
  package var system: SystemVersion?
  /// A capability that is not listed is unknown.
  package var capabilities: [String: PlistValue]

  package init(
    id: String, name: String, idiom: String, system: SystemVersion?, capabilities: [String: PlistValue] = [:]
  ) {
    (self.id, self.name, self.idiom, self.system, self.capabilities) = (id, name, idiom, system, capabilities)
  }

  package var label: String { system.map { "\(name), iOS \($0)" } ?? name }

  package func answer(_ conditions: [Condition]) -> Answer { conditions.map(answer).min() ?? .yes }

  package func answer(_ condition: Condition) -> Answer {
    switch condition {
    case .idioms(let idioms): return Answer(idioms.contains(idiom))
    case .otherIdiomsThan(let idioms): return Answer(!idioms.contains(idiom))
    case .capability(let name): return value(of: name).map { Answer($0.numericMeaning != 0) } ?? .unknown
    case .capabilityValue(let name, let wanted, let isExcluded):
      guard let value = value(of: name) else { return .unknown }
      return Answer((value.array ?? [value]).contains { own in wanted.contains(where: own.means) } != isExcluded)
    case .anyOf(let alternatives): return alternatives.map(answer).max() ?? .yes
    case .coreFoundation(let low, let high, let includesUpper):
      guard let range = system.map(CoreFoundationVersions.range) else { return .unknown }
      let (low, high) = (low ?? -.infinity, high.map { includesUpper ? $0 : $0.nextDown } ?? .infinity)
      if range.upperBound < low || range.lowerBound > high { return .no }
      return range.lowerBound >= low && range.upperBound <= high ? .yes : .unknown
    case .systemVersion(let low, let high):
      return system.map { Answer($0 >= low ?? $0 && $0 <= high ?? $0) } ?? .unknown
    case .switchOn: return .yes
    case .hiddenByCode(_, let devices): return devices.map { Answer(!$0.contains(where: id.matches)) } ?? .unknown
    }
  }

  package func value(of capability: String) -> PlistValue? {
    capabilities[capability] ?? (capability == "ipad" ? .bool(idiom == "Pad") : nil)
  }
}
