import Basics

/// A script in Ruby, Python, Perl, Swift or JavaScript. Its steps are not followed: its strings say what it touches.
struct ForeignScript {
  private let script: Script
  private let literals: [ScriptLiteral]
  private let arguments: [String]

  /// The calls with which these languages save a plist.
  private static let waysToSave = [
    "plistlib.dump", "writePlist", "write_to_path", "save_plist", "to_plist", "CFPropertyList", "plist.build",
    "PropertyListSerialization.data", "PropertyListSerialization.write", "PropertyListEncoder", "write(toFile",
    "<plist",
  ]
  /// These are common in scripts that leave the bundle alone, so they count only right before its path.
  private static let waysToReplace = [
    "FileUtils.cp", "FileUtils.copy", "FileUtils.mv", "shutil.copy", "copyFile", "update_plist", "set_info_plist_value",
  ]
  private static let shellTools = ["PreferenceSpecifiers:", "plutil ", "license-plist", "swift-package-list", "sed -i"]
  private static let variablesOfProduct = [
    "BUILT_PRODUCTS_DIR", "TARGET_BUILD_DIR", "CONFIGURATION_BUILD_DIR", "CODESIGNING_FOLDER_PATH",
  ]
  /// How many bytes before or after a call's name its arguments are looked for.
  private static let reachOfCall = 400

  init(_ script: Script, arguments: [String]) {
    self.script = script
    self.arguments = arguments
    literals = ScriptLiteral.all(in: script)
  }

  var words: [String] { literals.map(\.text) + (has("DefaultValue") ? ["DefaultValue"] : []) }

  /// The strings that are meant for a shell.
  var shellCommands: [String] { literals.map(\.text).filter(Self.isShellCommand) }

  /// Whether it is told, or looks up, where the app is built.
  var knowsProduct: Bool {
    let isTold = arguments.contains { argument in argument.has(ScriptPath.products) }
    return isTold || has(ScriptPath.builtApp) || Self.variablesOfProduct.contains(where: has)
  }

  var effects: [ScriptEffect] { effectsOnPaths + fastlaneEffects + licenseEffects }

  private static func isShellCommand(_ text: String) -> Bool {
    text.has(" ") && (shellTools.contains(where: text.has) || text.hasPrefix("cp "))
  }

  private func has(_ text: String) -> Bool {
    script.bytes.find(text) != nil
  }

  private func text(before literal: ScriptLiteral, length: Int) -> String {
    script.bytes[max(0, literal.offset - length)..<literal.offset].text
  }

  private var effectsOnPaths: [ScriptEffect] {
    let savesPlists = Self.waysToSave.contains(where: has)
    let passed = arguments.map { argument in ScriptLiteral(text: argument, offset: 0) }
    let strings = (passed + literals).filter { literal in !Self.isShellCommand(literal.text) }
    var effects: [ScriptEffect] = []
    // A page's name is often joined to the bundle's later.
    var lastBundle: ScriptPath?
    for literal in strings {
      let isPageName = literal.text.isPlistPath && literal.text.pathParts.count == 1 && !literal.text.has("Info")
      let page = isPageName ? lastBundle?.appending("./" + literal.text.fileName) : nil
      // Nothing says which folder a relative path starts from.
      let path = page ?? ScriptPath(literal.text, from: .unknownPart)
      guard let (bundle, rest) = path.splitAtBundle else { continue }
      if rest.isEmpty { lastBundle = bundle }

      let call = text(before: literal, length: Self.reachOfCall)
      let isSaved = rest.isPlistPath && (savesPlists || Self.waysToReplace.contains(where: call.has))
      effects.append(isSaved ? .save(path) : .mention(path))
    }
    return effects
  }

  /// `update_settings_bundle(key: "version", file: "About.plist")`, of the plugin settings_bundle.
  private var fastlaneEffects: [ScriptEffect] {
    var effects: [ScriptEffect] = []
    var start = script.bytes.find("update_settings_bundle")
    while let call = start {
      start = script.bytes.find("update_settings_bundle", from: call + 1)
      let end = min(start ?? .max, call + Self.reachOfCall)
      let firstArgument = literals.partitioningIndex { literal in literal.offset > call }
      let own = literals[firstArgument...].prefix { literal in literal.offset < end }
      func argument(_ label: String) -> String? {
        own.first { literal in self.label(of: literal) == label }?.text
      }
      let rows = argument("key").flatMap { key in key.isWhollyKnown ? ScriptEffect.Rows.key(key) : nil } ?? .searched
      effects.append(.set(field: "DefaultValue", of: rows, in: .inAnyBundle(argument("file") ?? "Root.plist")))
    }
    return effects
  }

  /// The `key` of `key: "x"` and of `:key => "x"`.
  private func label(of literal: ScriptLiteral) -> String? {
    let longestLabel = 32
    let words = text(before: literal, length: longestLabel).split { character in !character.isLetter && character != "_"
    }
    return words.last.map(String.init)
  }

  /// Those of generators that are named as a dependency, a plugin or an action.
  private var licenseEffects: [ScriptEffect] {
    var effects: [ScriptEffect] = []
    if ["LicensePlist", "license-plist", "licenseplist", "license_plist"].contains(where: has) {
      effects.append(.addLicenses(to: .inAnyBundle()))
    }
    if literals.contains(where: { literal in literal.text == "cocoapods-acknowledgements" }), has("settings_bundle") {
      effects.append(.write(.inAnyBundle("Pods*-settings-metadata.plist")))
    }
    return effects
  }
}
