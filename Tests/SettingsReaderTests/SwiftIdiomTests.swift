import TestSupport
import Testing

private let read = #"func use() { show(UserDefaults.standard.bool(forKey: "glow")) }"#

private func atLaunch(_ statements: String) -> String {
  """
  class Delegate {
    func application(_ app: UIApplication, didFinishLaunchingWithOptions options: Options?) -> Bool {
      let defaults = UserDefaults.standard
      \(statements)
      return true
    }
  }
  \(read)
  """
}

private func inFunction(_ statements: String) -> String {
  "func run() -> Any {\n let defaults = UserDefaults.standard\n \(statements)\n}"
}

private let keys = [
  Idiom("a literal", "yes unset", read),
  Idiom("only a comment", "no unset", #"// defaults.bool(forKey: "glow")"#),
  Idiom("only a definition", "no unset", #"enum Keys { static let lamp = "glow" }"#),
  Idiom("only a registration", "no true", inFunction(#"defaults.register(defaults: ["glow": true])"#)),
  Idiom("another platform's branch", "no unset", "#if false\n\(read)\n#endif"),
  Idiom(
    "nested constants", "yes unset",
    #"enum K { enum Lamp { static let on = "glow" } }; let alias = K.Lamp.on"# + "\n"
      + inFunction("defaults.bool(forKey: alias)")),
  Idiom(
    "joined constants", "yes unset",
    #"let start = "gl""# + "\n" + inFunction(#"defaults.bool(forKey: "\(start)ow")"#)),
  Idiom(
    "a case through a wrapper", "yes unset",
    """
    enum Key: String { case glow, other }
    extension UserDefaults { func flag(_ key: Key) -> Bool { bool(forKey: key.rawValue) } }
    func run() { UserDefaults.standard.flag(.glow) }
    """),
  Idiom(
    "a constant of String", "yes unset",
    #"extension String { static let lamp = "glow" }"# + "\n" + inFunction("defaults.bool(forKey: .lamp)")),
  Idiom(
    "the property's own name", "yes unset",
    "struct Options { var glow: Bool { UserDefaults.standard.bool(forKey: #function) } }"),
  Idiom(
    "an injected store", "yes unset",
    #"final class Lamp { let store: UserDefaults; func run() { if store.bool(forKey: "glow") { light() } } }"#),
  Idiom(
    "the end of a long chain", "yes unset",
    inFunction(String(repeating: "if a {} else ", count: 60) + #"{ defaults.bool(forKey: "glow") }"#)),
  Idiom("a library's wrapper", "yes unknown", #"func run() { Config.flag("glow") }"#),
  Idiom("an observed property", "yes unknown", "extension UserDefaults { @objc dynamic var glow: Bool { true } }"),
  Idiom("a decoded property", "yes unknown", "struct Options: Codable { var glow = true }"),
  Idiom("a computed name", "dynamic unknown", inFunction(#"defaults.bool(forKey: "glow\(suffix())")"#)),
  Idiom("another suite", "yes unknown", #"func run() { UserDefaults(suiteName: "group.x")?.bool(forKey: "glow") }"#),
]

private let registrations = [
  Idiom("inline", "yes false", atLaunch(#"defaults.register(defaults: ["glow": false])"#)),
  Idiom(
    "built step by step", "yes 3",
    atLaunch("var all = [String: Any]()\nall[\"glow\"] = 3\ndefaults.register(defaults: all)")),
  Idiom(
    "from a function", "yes 60",
    #"func initial() -> [String: Any] { ["glow": 2 * 30] }"# + "\n" + atLaunch("defaults.register(defaults: initial())")
  ),
  Idiom(
    "through a wrapper", "yes 2",
    """
    enum Mode: Int { case off, low, high }
    func install(_ values: [String: Any]) { UserDefaults.standard.register(defaults: values) }
    func start() { install(["glow": Mode.high.rawValue]) }
    \(read)
    """),
  Idiom("by the device", "yes unknown", atLaunch(#"defaults.register(defaults: ["glow": isPad()])"#)),
  Idiom(
    "changed on some devices", "yes unknown",
    atLaunch("var all = [\"glow\": true]\nif isPad { all[\"glow\"] = false }\ndefaults.register(defaults: all)")),
  Idiom(
    "on some devices only", "yes unknown",
    atLaunch(#"if UIDevice.current.isPad { defaults.register(defaults: ["glow": true]) }"#)),
  Idiom(
    "in some builds", "yes unknown",
    atLaunch("defaults.register(defaults: [\n#if DEBUG\n\"glow\": true,\n#else\n\"glow\": false,\n#endif\n])")),
  Idiom(
    "of a changed value", "yes unknown",
    atLaunch("var on = true\non.toggle()\ndefaults.register(defaults: [\"glow\": on])")),
  Idiom("of a truncated number", "yes 5", atLaunch(#"defaults.register(defaults: ["glow": Int(5.7)])"#)),
  Idiom(
    "of an entry that is taken out again", "yes unknown",
    atLaunch("var all = [\"glow\": true]\nall.removeValue(forKey: \"glow\")\ndefaults.register(defaults: all)")),
  Idiom("of what cannot be followed", "yes unknown", atLaunch("defaults.register(defaults: Remote.fetch())")),
  Idiom("by a library", "yes unknown", #"func start() { Library.install(["glow": true]) }"# + "\n" + read),
  Idiom(
    "of every case", "yes unknown",
    "enum Key: String, CaseIterable { case glow }\n"
      + atLaunch("for key in Key.allCases { defaults.register(defaults: [key.rawValue: key.initial]) }")),
  Idiom(
    "of a file", "yes 7",
    atLaunch(
      """
      guard let url = Bundle.main.url(forResource: "Defaults", withExtension: "plist"),
        let values = NSDictionary(contentsOf: url) as? [String: Any]
      else { return false }
      defaults.register(defaults: values)
      """)),
  Idiom(
    "of a file's data", "yes 7",
    atLaunch(
      """
      let data = try! Data(contentsOf: Bundle.main.url(forResource: "Defaults", withExtension: "plist")!)
      let values = try! PropertyListSerialization.propertyList(from: data, format: nil)
      defaults.register(defaults: values as! [String: Any])
      """)),
  Idiom(
    "over a fallback", "yes false",
    atLaunch(#"defaults.register(defaults: ["glow": false]); _ = defaults.object(forKey: "glow") ?? true"#)),
]

private let writesAtLaunch = [
  Idiom("every time", "yes 5", atLaunch(#"defaults.set(5, forKey: "glow")"#)),
  Idiom("of a call's result", "yes unknown", atLaunch(#"defaults.set(version(), forKey: "glow")"#)),
  Idiom(
    "while unset", "yes true",
    atLaunch(#"if defaults.object(forKey: "glow") == nil { defaults.set(true, forKey: "glow") }"#)),
  Idiom(
    "on the first launch", "yes true",
    """
    func prepare() {
      guard !UserDefaults.standard.bool(forKey: "hasRun") else { return }
      UserDefaults.standard.set(true, forKey: "glow")
      UserDefaults.standard.set(true, forKey: "hasRun")
    }
    \(atLaunch("prepare()"))
    """),
  Idiom(
    "from a dictionary", "yes 4",
    atLaunch(
      """
      for (key, value) in ["glow": 4] where defaults.object(forKey: key) == nil { defaults.set(value, forKey: key) }
      """)),
  Idiom(
    "in a migration", "yes unset",
    atLaunch(#"if defaults.object(forKey: "old") != nil { defaults.set(true, forKey: "glow") }"#)),
  Idiom("on some devices", "yes unknown", atLaunch(#"if isPad { defaults.set(true, forKey: "glow") }"#)),
  Idiom("in debug builds", "yes unknown", atLaunch("#if DEBUG\ndefaults.set(true, forKey: \"glow\")\n#endif")),
  Idiom("a moment later", "yes true", atLaunch(#"DispatchQueue.main.async { defaults.set(true, forKey: "glow") }"#)),
  Idiom(
    "through a property", "yes true",
    """
    final class Options {
      static let shared = Options()
      var on: Bool {
        get { UserDefaults.standard.bool(forKey: "glow") }
        set { UserDefaults.standard.set(newValue, forKey: "glow") }
      }
    }
    \(atLaunch("Options.shared.on = true"))
    """),
  Idiom(
    "in an initializer", "yes unknown",
    #"class Options { init() { UserDefaults.standard.set(true, forKey: "glow") } }"# + "\n" + read),
  Idiom("in a handler", "yes unset", atLaunch(#"button.onTap { defaults.set(true, forKey: "glow") }"#)),
  Idiom("not at launch", "yes unset", read + "\n" + inFunction(#"defaults.set(true, forKey: "glow")"#)),
]

private let fallbacks = [
  Idiom("??", "yes true", inFunction(#"return defaults.object(forKey: "glow") as? Bool ?? true"#)),
  Idiom(
    "?? after a getter that never gives nil", "yes unset",
    #"let store: UserDefaults? = .standard; func run() { _ = store?.bool(forKey: "glow") ?? true }"#),
  Idiom(
    "guard", "yes 5",
    inFunction("guard let level = defaults.object(forKey: \"glow\") as? Int else { return 5 }\nreturn level")),
  Idiom(
    "a test for nil", "yes true",
    inFunction(#"return defaults.object(forKey: "glow") == nil ? true : defaults.bool(forKey: "glow")"#)),
  Idiom(
    "||", "yes true", inFunction(#"return defaults.value(forKey: "glow") == nil || defaults.bool(forKey: "glow")"#)),
  Idiom(
    "a test for zero", "yes 30",
    inFunction("let level = defaults.integer(forKey: \"glow\")\nreturn level > 0 ? level : 30")),
  Idiom(
    "a property's first value", "yes 5",
    """
    class Lamp {
      var level = 5
      func load() { if let stored = UserDefaults.standard.object(forKey: "glow") as? Int { level = stored } }
    }
    """),
  Idiom(
    "an enum's case", #"yes "warm""#,
    "enum Tint: String { case warm, cold }\n"
      + inFunction(
        "guard let raw = defaults.string(forKey: \"glow\") else { return Tint.warm }\nreturn Tint(rawValue: raw)")),
  Idiom(
    "an enum's case after an empty text", #"yes "warm""#,
    "enum Tint: String { case warm, cold }\n"
      + inFunction(#"return Tint(rawValue: defaults.string(forKey: "glow") ?? "") ?? .warm"#)),
  Idiom("anything but false", "yes unknown", inFunction(#"return defaults.object(forKey: "glow") as? Bool != false"#)),
  Idiom("a lower bound", "yes unknown", inFunction(#"return max(5, defaults.integer(forKey: "glow"))"#)),
  Idiom("a call's result", "yes unknown", inFunction(#"return defaults.string(forKey: "glow") ?? suggestion()"#)),
  Idiom(
    "absence that is handled some other way", "yes unknown",
    inFunction(#"if let level = defaults.object(forKey: "glow") as? Int { dim(by: level * 2) }"#)),
  Idiom(
    "in a getter's caller", "yes 9",
    """
    enum Options { static var level: Int? { UserDefaults.standard.object(forKey: "glow") as? Int } }
    func run() { dim(Options.level ?? 9) }
    """),
  Idiom(
    "a helper's argument", "yes true",
    """
    func flag(_ key: String, or fallback: Bool) -> Bool { UserDefaults.standard.object(forKey: key) as? Bool ?? fallback }
    func run() { light(flag("glow", or: true)) }
    """),
  Idiom("@AppStorage", "yes 2", #"struct Face: View { @AppStorage("glow") private var level = 2 }"#),
  Idiom(
    "@AppStorage of an enum", #"yes "cold""#,
    #"enum Tint: String { case warm, cold }; struct Face { @AppStorage("glow") var tint: Tint = .cold }"#),
  Idiom(
    "a custom wrapper", "yes true", #"enum Options { @Stored(key: "glow", defaultValue: true) static var on: Bool }"#),
  Idiom("a typed key", "yes true", #"extension Defaults.Keys { static let on = Key<Bool>("glow", default: true) }"#),
  Idiom("two that disagree", "yes unknown", #"struct Face { @AppStorage("glow") var on = true }"# + "\n" + read),
]

@Test(arguments: keys + registrations + writesAtLaunch + fallbacks)
func swiftIsUnderstood(idiom: Idiom) throws {
  let bundle = try readProject([
    "App/Settings.bundle/Root.plist": page(toggle("glow"), toggle("known")),
    "App/Defaults.plist": "<dict><key>glow</key><integer>7</integer></dict>",
    "App/Known.swift": #"let known = UserDefaults.standard.bool(forKey: "known")"#,
    "App/Lamp.swift": idiom.source,
  ])
  #expect(try bundle.codeSummary(of: "glow") == idiom.expected)
}
