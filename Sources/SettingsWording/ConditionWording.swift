import Basics
import Phrasing
import PropertyLists
import SettingsGraph

extension Condition {
  /// The condition in plain words, such as "iPad only". `RowNames` names the rows in it as one language does.
  package var words: Phrase {
    switch self {
    case .idioms(let idioms):
      return Words.condition.only(devices: idioms.map(deviceName).listed())
    case .otherIdiomsThan(let idioms):
      return Words.condition.notOn(devices: idioms.map(deviceName).listed(.or))
    case .capability(let name):
      return Self.words(forCapability: name, isPresent: true)
    case .capabilityValue(let name, let values, let isExcluded):
      if let requiredFlag { return Self.words(forCapability: name, isPresent: requiredFlag.isPresent) }
      let wanted = values.map { value in Phrase.name(value.text ?? value.literal) }.listed(.or)
      let sentence = isExcluded ? Words.condition.notWhere(name:values:) : Words.condition.onlyWhere(name:values:)
      return sentence(.name(name), wanted)
    case .anyOf(let alternatives):
      return Self.words(forAnyOf: alternatives, wording: \.words)
    case .coreFoundation(let lower, let upper, let includesUpper):
      return Self.words(forCoreFoundationFrom: lower, to: upper, includesUpper: includesUpper)
    case .systemVersion(let oldest?, let newest?):
      return Words.condition.between(oldest: .verbatim(oldest.description), newest: .verbatim(newest.description))
    case .systemVersion(let oldest?, nil): return Words.condition.orLater(system: oldest.name)
    case .systemVersion(nil, let newest?): return Words.condition.upTo(system: newest.name).capitalized
    case .systemVersion(nil, nil): return Words.condition.anySystem
    case .systemBefore(let first): return Words.condition.before(system: first.name).capitalized
    case .choice(let required): return required.words
    case .decidedByCode: return Words.condition.byCode
    case .switchOn(let reference): return Words.condition.while(title: reference.words, values: Words.condition.on)
    case .hiddenByCode(let reason, _): return reason.map(Phrase.verbatim) ?? Words.condition.hiddenByApp
    }
  }

  /// Whether its words mean something to a person who only has the app.
  var isPlainToUsers: Bool {
    switch self {
    case .idioms, .otherIdiomsThan, .systemVersion, .systemBefore, .switchOn, .choice:
      return true
    case .capability, .capabilityValue:
      guard let name = requiredFlag?.capability else { return false }
      return name == Device.padCapability || Self.feature(ofCapability: name) != nil
    case .coreFoundation(let lower, let upper, _):
      return [lower, upper].compacted().allSatisfy { version in
        CoreFoundationVersions.release(startingAt: version) != nil
      }
    case .anyOf(let alternatives):
      return alternatives.joined().allSatisfy(\.isPlainToUsers)
    case .decidedByCode, .hiddenByCode:
      return false
    }
  }

  static func words(forAnyOf alternatives: [[Condition]], wording: (Condition) -> Phrase) -> Phrase {
    let each = alternatives.map { conditions in conditions.nonEmpty?.map(wording).listed() ?? Words.condition.always }
    return each.joined(as: .alternatives)
  }

  private static func words(forCapability name: String, isPresent: Bool) -> Phrase {
    guard name != Device.padCapability else {
      return isPresent ? Condition.idioms(["Pad"]).words : Condition.otherIdiomsThan(["Pad"]).words
    }
    let feature = feature(ofCapability: name) ?? .name(name)
    return isPresent ? Words.condition.needs(feature: feature) : Words.condition.without(feature: feature)
  }

  private static func words(forCoreFoundationFrom lower: Double?, to upper: Double?, includesUpper: Bool) -> Phrase {
    func name(_ version: Double) -> Phrase {
      guard let release = CoreFoundationVersions.release(startingAt: version) else {
        return .name("CoreFoundation \(version.plain)")
      }
      return .name("iOS \(release)")
    }
    let limit = includesUpper ? Words.condition.upTo : Words.condition.before
    let until = upper.map(name).map(limit)
    guard let lower else { return until?.capitalized ?? .verbatim("") }
    return [Words.condition.orLater(system: name(lower)), until].compacted().joined(as: .items)
  }

  /// Nil for a capability that has no name but its own.
  private static func feature(ofCapability name: String) -> Phrase? {
    switch name {
    case "bluetooth": .name("Bluetooth")
    case "camera", "still-camera": Words.feature.camera
    case "cellular-data": Words.feature.cellularData
    case "DeviceSupportsHaptics": Words.feature.haptics
    case "gps": .name("GPS")
    case "HasBaseband": Words.feature.cellularModem
    case "hidpi": Words.feature.retina
    case "nfc": .name("NFC")
    case "PearlIDCapability": .name("Face ID")
    case "ringer-switch": Words.feature.ringerSwitch
    case "touch-id": .name("Touch ID")
    case "VibratorCapability": Words.feature.vibration
    case "volume-buttons": Words.feature.volumeButtons
    case "wifi": .name("Wi-Fi")
    default: nil
    }
  }
}

extension SystemVersion {
  fileprivate var name: Phrase { .name("iOS \(self)") }
}

extension SwitchReference {
  fileprivate var words: Phrase {
    if let title, !title.isIdentifier { return title.quotedExcerpt }
    return key.map(Phrase.name) ?? Words.condition.unnamedSwitch
  }
}

extension RequiredChoice {
  fileprivate var words: Phrase { words(title: title, titleOfChoice: { _ in nil }) }

  /// "While “Rack” is “Top” or “Middle”".
  func words(title: String?, titleOfChoice: (PlistValue) -> String?) -> Phrase {
    let values = options.map { option in
      switch option.name {
      case .switchPosition(let isOn): isOn ? Words.condition.on : Words.condition.off
      case .title(let title): (titleOfChoice(option.value) ?? title)?.quotedExcerpt ?? .name(option.value.literal)
      }
    }
    return Words.condition.while(
      title: title?.quotedExcerpt ?? .name(setting.name), values: values.listed(.or, limit: 6))
  }
}

extension String {
  /// The start of one of the app's texts, in the reader's quotation marks.
  package var quotedExcerpt: Phrase { Phrase.appText(excerpt()).quoted }
}

private func deviceName(ofIdiom idiom: String) -> Phrase {
  .name(Device.name(ofIdiom: idiom))
}

extension Variant {
  /// The name on the variant's tab.
  package var label: Phrase {
    guard let device = idiom.map(deviceName) else { return isInApp ? Words.variant.inApp : Words.variant.standard }
    return isInApp ? Words.variant.inAppOn(device: device) : device
  }
}

extension Device {
  /// The name in the picker.
  package var label: String {
    if let ownLabel { return ownLabel }
    guard let system else { return name }
    return "\(name), iOS \(system)"
  }
}
