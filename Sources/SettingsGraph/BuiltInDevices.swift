import Basics
import PropertyLists

extension Device {
  /// The devices of the picker, in its order.
  package static let builtIn: [Device] = [
    phone("iphone", iOS: 26, hasFaceID: true),
    phone("iphone-ios-14", iOS: 14, hasFaceID: true),
    phone("iphone-touch-id", iOS: 16, hasFaceID: false),
    phone("iphone-ios-12", iOS: 12, hasFaceID: false),
    pad("ipad", isCellular: false),
    pad("ipad-cellular", isCellular: true),
    early(
      "iphone-2g", name: "iPhone 2G", system: SystemVersion(3, 1, 3), deviceName: "iPhone",
      has: ["bluetooth", "camera", "delaySleepForHeadsetClick"] + ofEarlyPhones,
      telephony: .dictionary(PlistDictionary(pairs: [("maximumGeneration", .real(2.5))]))),
    early(
      "ipod-touch-1g", name: "iPod touch 1G", system: SystemVersion(3, 1, 3), deviceName: "iPod",
      has: ["piezo-clicker"]),
    early(
      "ipod-touch-2g", name: "iPod touch 2G", system: SystemVersion(4, 2, 1), deviceName: "iPod",
      has: ["victoria"]),
    early(
      "simulator", name: "Early simulator", system: SystemVersion(3), deviceName: "iPhone Simulator",
      has: ofEarlyPhones),
  ]

  private static let ofCurrentDevices = ["hidpi", "wifi", "bluetooth", "still-camera"]
  private static let ofPhonesOnly = ["telephony", "nfc", "VibratorCapability", "DeviceSupportsHaptics"]
  private static let ofCellularDevices = ["cellular-data", "HasBaseband", "gps"]
  private static let ofEarlyPhones = ["international", "ringer-switch", "telephony", "unifiedIPod", "volume-buttons"]

  private static func phone(_ id: String, iOS: Int, hasFaceID: Bool) -> Device {
    var capabilities = flags(ofCurrentDevices + ofPhonesOnly + ofCellularDevices, true)
    capabilities["PearlIDCapability"] = .bool(hasFaceID)
    capabilities["touch-id"] = .bool(!hasFaceID)
    let name = hasFaceID ? "iPhone with Face ID" : "iPhone with Touch ID"
    return Device(id: id, name: name, idiom: "Phone", system: SystemVersion(iOS), capabilities: capabilities)
  }

  private static func pad(_ id: String, isCellular: Bool) -> Device {
    var capabilities = flags(ofCurrentDevices, true)
    for name in ofPhonesOnly { capabilities[name] = .bool(false) }
    for name in ofCellularDevices { capabilities[name] = .bool(isCellular) }
    let name = isCellular ? "Cellular iPad" : "Wi-Fi iPad"
    return Device(id: id, name: name, idiom: "Pad", system: SystemVersion(26), capabilities: capabilities)
  }

  /// For these devices every capability below is on record, so one that a device does not have is a no.
  /// Nothing is on record about `wifi` and `displayIDs`.
  private static func early(
    _ id: String, name: String, system: SystemVersion, deviceName: String, has present: [String],
    telephony: PlistValue? = nil
  ) -> Device {
    let othersOnRecord = [
      "bluetooth", "camera", "delaySleepForHeadsetClick", "piezo-clicker", "victoria", "activation",
    ]
    var capabilities = flags(ofEarlyPhones + othersOnRecord, false)
    for name in present + ["editableUserData", "standAloneContacts"] { capabilities[name] = .bool(true) }
    if let telephony { capabilities["telephony"] = telephony }
    capabilities["deviceName"] = .string(deviceName)
    return Device(id: id, name: name, idiom: "Phone", system: system, capabilities: capabilities)
  }

  private static func flags(_ names: [String], _ value: Bool) -> [String: PlistValue] {
    names.keyed { $0 }.mapValues { _ in .bool(value) }
  }
}
