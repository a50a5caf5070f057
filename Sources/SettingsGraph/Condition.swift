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
  /// The switch with this anchor, on the same page, is on. `name` is its key or title.
  case switchOn(anchor: String, name: String)
  /// The app hides the row on the devices whose identifiers fit these patterns, or at times that only it knows.
  case hiddenByCode(reason: String, devices: [String]?)

  package static func deviceName(ofIdiom idiom: String) -> String {
    ["Phone": "iPhone", "Pad": "iPad", "Reality": "Apple Vision", "TV": "Apple TV"][idiom] ?? idiom
  }

  /// The condition in plain words.
  package var words: String {
    switch self {
    case .idioms(let idioms): return "\(idioms.map(Self.deviceName).listed()) only"
    case .otherIdiomsThan(let idioms): return "Not on \(idioms.map(Self.deviceName).listed("or"))"
    case .capability("ipad"): return "iPad only"
    case .capability(let name): return "Needs \(Self.capabilityNames[name] ?? name)"
    case .capabilityValue(let name, let values, let isExcluded):
      guard values.count == 1, let flag = values[0].numericMeaning, flag == 0 || flag == 1 else {
        return "\(isExcluded ? "Not" : "Only") where \(name) is \(values.map { $0.text ?? $0.literal }.listed("or"))"
      }
      if (flag == 1) != isExcluded { return Self.capability(name).words }
      return name == "ipad" ? "Not on iPad" : "Only without \(Self.capabilityNames[name] ?? name)"
    case .anyOf(let alternatives):
      return alternatives.map { $0.map(\.words).listed().nonEmpty ?? "Always" }.joined(separator: ", or: ")
    case .coreFoundation(let low, let high, let includesUpper):
      let lower = low.map { "\(CoreFoundationVersions.name(of: $0)) or later" }
      let upper = high.map { "\(includesUpper ? "up to" : "before") \(CoreFoundationVersions.name(of: $0))" }
      let words = [lower, upper].compactMap { $0 }.joined(separator: ", ")
      return lower == nil ? words.capitalizedFirst : words
    case .systemVersion(let low, let high):
      if let low, let high { return "iOS \(low) to \(high)" }
      return low.map { "iOS \($0) or later" } ?? high.map { "Up to iOS \($0)" } ?? "Any iOS"
    case .switchOn(_, let name): return "While \(name) is on"
    case .hiddenByCode(let reason, _): return reason
    }
  }

  /// The capabilities that the condition asks about.
  package var capabilities: [String] {
    switch self {
    case .capability(let name), .capabilityValue(let name, _, _): [name]
    case .anyOf(let alternatives): alternatives.joined().flatMap(\.capabilities)
    default: []
    }
  }

  private static let capabilityNames = [
    "telephony": "telephony", "nfc": "NFC", "gps": "GPS", "wifi": "Wi-Fi", "bluetooth": "Bluetooth",
    "camera": "a camera",
    "still-camera": "a camera", "cellular-data": "cellular data", "HasBaseband": "a cellular modem",
    "PearlIDCapability": "Face ID", "touch-id": "Touch ID", "VibratorCapability": "vibration",
    "DeviceSupportsHaptics": "haptics", "hidpi": "a Retina display", "ringer-switch": "a ringer switch",
    "volume-buttons": "volume buttons",
  ]
}
