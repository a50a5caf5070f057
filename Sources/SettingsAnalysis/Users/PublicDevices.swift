import Basics
import SettingsGraph

extension SettingsBundle {
  /// The devices that help's picker offers: as few as tell its rows apart, and none where all show the same.
  func devicesForUsers(among all: [Device]) -> [Device] {
    let inUse = all.filter(\.isInUse)
    let availability = Availability(self, devices: inUse)
    let answersOfRows = allRows.map(availability.answers).distinct()
    guard answersOfRows.contains(where: { answers in answers.contains(.no) }) else { return [] }

    let byIdiom = inUse.indices.grouped { position in inUse[position].idiom }
    return byIdiom.flatMap { idiom, positions in
      let showAlike = answersOfRows.allSatisfy { answers in
        positions.allSatisfy { position in answers[position] == answers[positions[0]] }
      }
      guard showAlike else { return positions.map { position in inUse[position].namedInAnyLanguage } }
      return [inUse[positions[0]].labeled(Device.name(ofIdiom: idiom))]
    }
  }
}

extension Device {
  /// The early devices are there for old tweaks' makers.
  fileprivate var isInUse: Bool {
    let oldestSystem = SystemVersion(12)
    return (system ?? oldestSystem) >= oldestSystem
  }

  /// The built-in names have English words, and Apple's own names for the models do not.
  fileprivate var namedInAnyLanguage: Device {
    let models = [
      "iphone": "iPhone (Face ID)", "iphone-ios-14": "iPhone (Face ID)", "iphone-touch-id": "iPhone (Touch ID)",
      "iphone-ios-12": "iPhone (Touch ID)", "ipad": "iPad (Wi-Fi)", "ipad-cellular": "iPad (Wi-Fi + Cellular)",
    ]
    return Device(id: id, name: models[id] ?? name, idiom: idiom, system: system, capabilities: capabilities)
  }

  fileprivate func labeled(_ label: String) -> Device {
    var device = self
    device.ownLabel = label
    return device
  }
}
