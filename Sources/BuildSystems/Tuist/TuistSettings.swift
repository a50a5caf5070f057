import Basics
import SourceCode

/// The `settings` of a Tuist project or target.
struct TuistSettings {
  private struct Configuration {
    let name: String
    let isDebug: Bool
    let settings: ManifestValue?
    var file: String?
  }

  private let base: ManifestValue?
  private let configurations: [Configuration]
  private let isKnown: Bool

  /// The methods of a `SettingsDictionary` that set something which prefdoc reads. The others are passed over.
  private static let settingsByMethod = [
    "marketingVersion": "MARKETING_VERSION", "currentProjectVersion": "CURRENT_PROJECT_VERSION",
    "swiftActiveCompilationConditions": "SWIFT_ACTIVE_COMPILATION_CONDITIONS", "otherSwiftFlags": "OTHER_SWIFT_FLAGS",
    "otherCFlags": "OTHER_CFLAGS", "swiftObjcBridgingHeaderPath": "SWIFT_OBJC_BRIDGING_HEADER",
  ]

  init(_ declared: ManifestValue?, paths: TuistPaths) {
    base = declared?["base"]
    let usual = [
      Configuration(name: "Debug", isDebug: true, settings: declared?["debug"]),
      Configuration(name: "Release", isDebug: false, settings: declared?["release"]),
    ]
    let listed = declared?["configurations"]
    let own = listed?.items?.compactMap { item -> Configuration? in
      guard let name = item["name"]?.configurationName else { return nil }
      let file = item["xcconfig"].flatMap(paths.path)
      return Configuration(name: name, isDebug: item.name == "debug", settings: item["settings"], file: file)
    }
    configurations = own?.nonEmpty ?? usual
    let isSettings = declared == nil || ["settings", "Settings", "init"].contains(declared?.name)
    isKnown = isSettings && (listed == nil || (own != nil && own?.count == listed?.items?.count))
  }

  var configurationNames: [String] { configurations.map(\.name) }

  /// `derived` are the settings that Tuist makes of a target's arguments. The base and the configuration override them.
  func layers(in configurationName: String, over derived: [String: String]) -> [Configurations.Layer] {
    let configuration = configurations.first { configuration in configuration.name == configurationName }
    var table = derived
    if !isKnown { Self.doubtVersion(in: &table) }
    let areWhole = [base, configuration?.settings].compacted().map { settings in Self.add(settings, to: &table) }

    var layers: [Configurations.Layer] = []
    if configuration?.isDebug == true { layers.append(.debugPresets) }
    if let file = configuration?.file { layers.append(.file(path: file)) }
    layers.append(.table(table.map { name, value in (name, value) }))
    if !isKnown || areWhole.contains(false) { layers.append(.unknown) }
    return layers
  }

  /// Settings that are not known may well hold the version, whatever the layers below them say.
  private static func doubtVersion(in table: inout [String: String]) {
    table["MARKETING_VERSION"] = BuildSettings.unknownValue
  }

  /// False if some of the settings are not known.
  private static func add(_ settings: ManifestValue, to table: inout [String: String]) -> Bool {
    if case .dictionary(let entries, let isWhole) = settings {
      if !isWhole { doubtVersion(in: &table) }
      for (name, value) in entries { table[name] = value.settingText }
      return isWhole
    }
    if settings == .call("SettingsDictionary", []) { return true }

    // A chain of methods, as in `SettingsDictionary().marketingVersion("1.0")`.
    guard let method = settings.name, let earlier = settings["self"] else {
      doubtVersion(in: &table)
      return false
    }
    let isEarlierWhole = add(earlier, to: &table)
    let values = settings.arguments.filter { argument in argument.label != "self" }.map(\.value)
    if method == "merging" { return add(values.first ?? .unknown, to: &table) && isEarlierWhole }
    if let name = settingsByMethod[method] { table[name] = values.map(\.settingText).joined(separator: " ") }
    return isEarlierWhole
  }
}

extension ManifestValue {
  /// A text, or `.debug` and `.release`.
  var configurationName: String? {
    text ?? ["debug": "Debug", "release": "Release"][name ?? ""]
  }
}
