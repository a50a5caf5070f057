import Basics
import PropertyLists
import SettingsGraph

/// The command lines that set a value. Each is a fixed start and the value, which the script can swap.
package struct SetCommands {
  private let setting: SettingID
  private let app: AppInfo

  private static let containerSearch = "xcrun simctl get_app_container booted"

  package init(setting: SettingID, app: AppInfo) {
    self.setting = setting
    self.app = app
  }

  /// A tweak is not launched, and a store of the app's own never sees the arguments.
  package var takesLaunchArguments: Bool {
    switch setting.store {
    case .app, .group, .suite: !app.hasCustomStore && !setting.isPattern
    case .named, .unknown: false
    }
  }

  package var launchArgument: String? { takesLaunchArguments ? ("-" + setting.key).shellQuoted : nil }

  /// As a process gets them.
  package func launchArguments(for value: PlistValue) -> [String]? {
    takesLaunchArguments ? ["-" + setting.key, value.xmlFragment] : nil
  }

  package var defaultsWrite: String? {
    guard let domainWrite, !setting.isPattern else { return nil }
    return "\(domainWrite) \(quotedKey)"
  }

  package var quotedKey: String { setting.key.shellQuoted }

  /// The part of `defaultsWrite` that the keys of one domain share. Nil where no command would work.
  package var domainWrite: String? {
    guard !app.hasCustomStore else { return nil }
    switch setting.store {
    case .app: return inSimulator()
    case .group(let group): return inSimulator(domain: group, container: group)
    case .suite(let suite): return inSimulator(domain: suite)
    case .named(let domain): return "defaults write \(domain.shellQuoted)"
    case .unknown: return nil
    }
  }

  private var appIdentifier: String { app.identifier ?? "APP_ID" }

  /// Without a domain, the app's own defaults. Nil for a domain that is a path, which could lead out of the container.
  private func inSimulator(domain otherDomain: String? = nil, container: String = "data") -> String? {
    let domain = otherDomain ?? appIdentifier
    guard !domain.has(ascii: "/") else { return nil }
    // Without a container the path would be the Mac's own /Library/Preferences, so `&&` and `:?` stop the command.
    let folder = "${dir:?}/Library/Preferences/"
    // Double quotes would expand what a name needs single quotes for, so such a name stands after them.
    var path = domain.needsShellQuotes ? "\"\(folder)\"\(domain.shellQuoted)" : "\"\(folder)\(domain)\""
    var installedApp = appIdentifier.shellQuoted
    if choiceOfBuild != nil {
      installedApp = "\"$app\""
      if otherDomain == nil { path = "\"\(folder)$app\"" }
    }
    let search = "dir=$(\(Self.containerSearch) \(installedApp) \(container.shellQuoted))"
    let write = "xcrun simctl spawn booted defaults write \(path)"
    return [choiceOfBuild, search, write].compacted().joined(separator: " && ")
  }

  /// Sets `app` to the Debug build's identifier if that build is installed. Nil where all builds have one identifier.
  private var choiceOfBuild: String? {
    guard let debug = app.debugIdentifier?.shellQuoted else { return nil }
    let isInstalled = "\(Self.containerSearch) \(debug) >/dev/null 2>&1"
    return "app=$(\(isInstalled) && echo \(debug) || echo \(appIdentifier.shellQuoted))"
  }

  package static func xmlArgument(_ value: PlistValue) -> String {
    value.xmlFragment.shellQuoted
  }

  /// What follows the key in `defaults write`.
  package static func defaultsArgument(_ value: PlistValue) -> String {
    guard let flag = defaultsFlag(for: value.kind) else { return xmlArgument(value) }
    let word =
      switch value {
      case .bool(let isOn): isOn ? "YES" : "NO"
      case .string(let text): text.shellQuoted
      default: value.literal
      }
    return "\(flag) \(word)"
  }

  /// Nil for a type that `defaults write` is given as XML.
  package static func defaultsFlag(for kind: PlistValue.Kind) -> String? {
    switch kind {
    case .bool: "-bool"
    case .integer: "-int"
    case .real: "-float"
    case .string: "-string"
    case .date, .data, .array, .dictionary: nil
    }
  }
}

extension String {
  fileprivate var needsShellQuotes: Bool {
    isEmpty || !utf8.allSatisfy { $0.isAlphanumeric || $0.is("_") || $0.is(".") || $0.is("-") }
  }

  /// `base-values.js` quotes what is typed in the browser in the same way. A test compares the two.
  var shellQuoted: String {
    guard needsShellQuotes else { return self }
    return "'" + split(on: "'", keepingEmpty: true).joined(separator: #"'\''"#) + "'"
  }
}
