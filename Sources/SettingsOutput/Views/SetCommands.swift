import Basics
import PropertyLists
import SettingsGraph
import SettingsLint
import SettingsWording

/// The command lines that set a value. Each is a fixed start and the value, which the script can swap.
struct SetCommands {
  let setting: SettingID
  let app: AppInfo

  static func quoted(_ word: String) -> String {
    let isPlain = !word.isEmpty && word.utf8.allSatisfy { $0.isAlphanumeric || $0.is("_") || $0.is(".") || $0.is("-") }
    return isPlain ? word : "'" + word.split(on: "'", keepingEmpty: true).joined(separator: "'\\''") + "'"
  }

  /// A tweak is not launched, so it has none.
  var launchArgument: String? {
    setting.store == .app || setting.store.kind.rawValue == "group" ? Self.quoted("-" + setting.key) : nil
  }

  /// Nil where the domain is unknown.
  var defaultsWrite: String? {
    let (key, identifier) = (Self.quoted(setting.key), Self.quoted(app.identifier ?? "APP_ID"))
    func inSimulator(container: String, file: String) -> String {
      let path = "\"$(xcrun simctl get_app_container booted \(identifier) \(container))/Library/Preferences/"
      return "xcrun simctl spawn booted defaults write \(path)\(file.hasPrefix("'") ? "\"" + file : file + "\"") \(key)"
    }
    switch setting.store {
    case .app: return inSimulator(container: "data", file: identifier)
    case .group(let group): return inSimulator(container: Self.quoted(group), file: Self.quoted(group))
    case .named(let domain): return "defaults write \(Self.quoted(domain)) \(key)"
    case .unknown: return nil
    }
  }

  static func xmlArgument(_ value: PlistValue) -> String { quoted(value.xmlFragment) }

  static func defaultsArgument(_ value: PlistValue) -> String {
    switch value {
    case .bool(let flag): flag ? "-bool YES" : "-bool NO"
    case .integer: "-int \(value.literal)"
    case .real: "-float \(value.literal)"
    case .string(let text): "-string \(quoted(text))"
    default: xmlArgument(value)
    }
  }
}
