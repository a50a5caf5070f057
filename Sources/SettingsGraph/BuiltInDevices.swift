import Basics
import PropertyLists

extension Device {
  package static let builtIn: [Device] = [
    current("iphone", "iPhone with Face ID", iOS: 26, has: phone + ["PearlIDCapability"], lacks: ["touch-id"]),
    current("iphone-ios-14", "iPhone with Face ID", iOS: 14, has: phone + ["PearlIDCapability"], lacks: ["touch-id"]),
    current(
      "iphone-touch-id", "iPhone with Touch ID", iOS: 16, has: phone + ["touch-id"], lacks: ["PearlIDCapability"]),
    current("iphone-ios-12", "iPhone with Touch ID", iOS: 12, has: phone + ["touch-id"], lacks: ["PearlIDCapability"]),
    current("ipad", "Wi-Fi iPad", iOS: 26, has: [], lacks: phone),
    current("ipad-cellular", "Cellular iPad", iOS: 26, has: cellular, lacks: phoneOnly),
    early(
      "iphone-2g", "iPhone 2G", SystemVersion(3, 1, 3), deviceName: "iPhone",
      has: ["bluetooth", "camera", "delaySleepForHeadsetClick"] + earlyPhone),
    early("ipod-touch-1g", "iPod touch 1G", SystemVersion(3, 1, 3), deviceName: "iPod", has: ["piezo-clicker"]),
    early("ipod-touch-2g", "iPod touch 2G", SystemVersion(4, 2, 1), deviceName: "iPod", has: ["victoria"]),
    early("simulator", "Early simulator", SystemVersion(3), deviceName: "iPhone Simulator", has: earlyPhone),
  ]

  private static let phoneOnly = ["telephony", "nfc", "VibratorCapability", "DeviceSupportsHaptics"]
  private static let cellular = ["cellular-data", "HasBaseband", "gps"]
  private static let phone = phoneOnly + cellular
  private static let earlyPhone = ["international", "ringer-switch", "telephony", "unifiedIPod", "volume-buttons"]

  private static func current(_ id: String, _ name: String, iOS: Int, has: [String], lacks: [String]) -> Device {
    Device(
      id: id, name: name, idiom: id.hasPrefix("ipad") ? "Pad" : "Phone", system: SystemVersion(iOS),
      capabilities: flags(has: has + ["hidpi", "wifi", "bluetooth", "still-camera"], lacks: lacks))
  }

  /// For these devices every capability below is on record, so one that a device does not have is a no.
  private static func early(_ id: String, _ name: String, _ system: SystemVersion, deviceName: String, has: [String])
    -> Device
  {
    let recorded =
      earlyPhone + [
        "bluetooth", "camera", "delaySleepForHeadsetClick", "piezo-clicker", "victoria", "activation", "wifi",
        "displayIDs",
      ]
    var capabilities = flags(has: has + ["editableUserData", "standAloneContacts"], lacks: recorded)
    capabilities["deviceName"] = .string(deviceName)
    return Device(id: id, name: name, idiom: "Phone", system: system, capabilities: capabilities)
  }

  private static func flags(has: [String], lacks: [String]) -> [String: PlistValue] {
    Dictionary(lacks.map { ($0, .bool(false)) } + has.map { ($0, .bool(true)) }) { $1 }
  }
}
