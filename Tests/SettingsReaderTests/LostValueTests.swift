import TestSupport
import Testing

private let swiftRead = #"func use() { show(UserDefaults.standard.integer(forKey: "glow")) }"#

private func atLaunch(_ statements: String, beside declarations: String = "") -> String {
  """
  \(declarations)
  class Delegate {
    func application(_ app: UIApplication, didFinishLaunchingWithOptions options: Options?) -> Bool {
      let defaults = UserDefaults.standard
      \(statements)
      return true
    }
  }
  \(swiftRead)
  """
}

private func inFunction(_ statements: String, beside declarations: String = "") -> String {
  "\(declarations)\nfunc run() -> Any {\n let defaults = UserDefaults.standard\n \(statements)\n}"
}

/// What the generated programs of `SoundnessTests` cannot show: which values are known, and idioms of Apple's frameworks.
private let swiftIdioms = [
  Idiom(
    "a change through a helper", "yes 8",
    atLaunch(
      "var all = [\"glow\": 3]\ntune(&all)\ndefaults.register(defaults: all)",
      beside: #"func tune(_ all: inout [String: Int]) { all["glow"] = 8 }"#)),
  Idiom(
    "a variable of an inner block", "yes 8",
    atLaunch("let level = 8\ndo { let level = 3 }\ndefaults.register(defaults: [\"glow\": level])")),
  Idiom("Swift's precedence", "yes 8", atLaunch(#"defaults.register(defaults: ["glow": 1 << 2 + 4])"#)),
  Idiom("an escape that is not read", "yes unknown", atLaunch(#"defaults.register(defaults: ["glow": "\u{41}"])"#)),
  Idiom(
    "a variable that nothing changes", "yes 4",
    atLaunch(#"defaults.register(defaults: ["glow": Limits.level])"#, beside: "enum Limits { static var level = 4 }")),
  Idiom(
    "a dictionary that other code changes", "yes unknown",
    atLaunch("defaults.register(defaults: all)", beside: "var all = [\"glow\": 3]\nfunc tune() { all[\"glow\"] = 8 }")),
  Idiom(
    "a later registration that is not understood", "yes unknown",
    atLaunch("defaults.register(defaults: [\"glow\": 3])\ndefaults.register(defaults: Remote.fetch())")),
  Idiom(
    "a registration of other keys that are computed", "yes 3",
    atLaunch(#"defaults.register(defaults: ["glow": 3]); defaults.register(defaults: ["account_\(id)": 1])"#)),
  Idiom(
    "a registration in code that is not understood", "yes unknown",
    atLaunch("outer: for _ in all { defaults.register(defaults: other); break outer }")),
  Idiom(
    "a registration unless tests run", "yes 3",
    atLaunch(
      """
      guard ProcessInfo.processInfo.environment["XCTestConfigurationFilePath"] == nil else { return true }
      defaults.register(defaults: ["glow": 3])
      """)),
  Idiom(
    "a registration under a condition", "yes unknown",
    atLaunch(
      "if isPad() { start() }", beside: #"func start() { UserDefaults.standard.register(defaults: ["glow": 3]) }"#)),
  Idiom(
    "a registration under the same condition as the read", "yes 3",
    inFunction(#"if isPad() { defaults.register(defaults: ["glow": 3]); show(defaults.integer(forKey: "glow")) }"#)),
  Idiom(
    "a write at launch of another key, by its type", "yes unset",
    atLaunch(
      "Session().start()",
      beside: """
        struct Event { let type: String }
        class Session { static let key = "other"; func start() { UserDefaults.standard.set(1, forKey: type(of: self).key) } }
        """)),
  Idiom(
    "a declared default that the code goes on to test", #"yes """#,
    #"struct Face { @AppStorage("glow") var tint = ""; init() { let d = UserDefaults.standard; if tint == "" { ask() } } }"#
  ),
  Idiom(
    "a wrapper whose getter is too involved", "yes 6",
    """
    enum Key: String { case glow }
    @propertyWrapper struct Stored { let key: Key; let defaultValue: Int
      init(_ key: Key, defaultValue: Int) { self.key = key; self.defaultValue = defaultValue }
      var wrappedValue: Int { decode(UserDefaults.standard.data(forKey: key.rawValue)) ?? defaultValue } }
    enum Options { @Stored(.glow, defaultValue: 6) static var level: Int }
    """),
  Idiom(
    "a write after a call that may throw", "yes unknown",
    atLaunch(
      "try? start()", beside: #"func start() throws { try open(); UserDefaults.standard.set(1, forKey: "glow") }"#)),
  Idiom(
    "a write by an object that may be nil", "yes unknown",
    atLaunch(
      "old?.migrate()", beside: #"class Old { func migrate() { UserDefaults.standard.set(1, forKey: "glow") } }"#)),
  Idiom(
    "a closure of something that is named like a queue's", "yes unset",
    atLaunch(#"cloud.sync { defaults.set(1, forKey: "glow") }"#)),
  Idiom(
    "a function that is only named like logging", "yes unknown",
    inFunction(#"return dialogSize(defaults.integer(forKey: "glow"), 5)"#)),
  Idiom(
    "a read in a list that is searched", "yes unknown",
    inFunction(#"return [defaults.integer(forKey: "glow"), 5].max()"#)),
  Idiom(
    "nil in a dictionary for other code", "yes unknown",
    inFunction(#"return ["tint": defaults.string(forKey: "glow")]"#)),
  Idiom(
    "a variable that a tuple assigns", "yes unknown",
    atLaunch(
      #"defaults.register(defaults: ["glow": level])"#, beside: "var level = 1\nfunc tune() { (level, other) = (5, 5) }"
    )),
  Idiom(
    "a key from a dynamic member", "yes unknown",
    "struct Options { subscript(dynamicMember name: String) -> Bool { UserDefaults.standard.bool(forKey: name) } }\nfunc run() { show(Options().glow) }"
  ),
  Idiom("a key from a macro on its property", "yes unknown", "class Options { @Stored var glow = true }"),
  Idiom("a key from a macro on its type", "yes unknown", "@ObservableDefaults final class Options { var glow = true }"),
  Idiom("a property of that name with another key", "no unset", #"struct Face { @AppStorage("glo") var glow = true }"#),
  Idiom(
    "a switch in a log message", "yes unset",
    inFunction(#"let isOn = defaults.bool(forKey: "glow"); logger.info("\(isOn, privacy: .public)")"#)),
  Idiom(
    "a removal of every case", "yes 6",
    inFunction(
      #"return defaults.object(forKey: Key.glow.rawValue) ?? 6"#,
      beside:
        "enum Key: String, CaseIterable { case glow }\nfunc reset() { for key in Key.allCases { UserDefaults.standard.removeObject(forKey: key.rawValue) } }"
    )),
  Idiom(
    "a registration on another suite", "yes 3",
    atLaunch(#"UserDefaults(suiteName: "group.lamp")?.register(defaults: ["glow": 3])"#)),
  Idiom("a library that is given the key at launch", "yes unknown", atLaunch(#"Library.setDefault(3, for: "glow")"#)),
  Idiom("InAppSettingsKit's defaults", "yes bundle", atLaunch("reader.applyDefaultsToStore()")),
  Idiom(
    "a copy of every key to another store", "yes unset",
    atLaunch(
      "for (key, value) in old.dictionaryRepresentation() { defaults.set(value, forKey: key) }",
      beside: "let old = UserDefaults()")),
  Idiom(
    "a key from a property that switches", "yes 3",
    atLaunch(
      "defaults.register(defaults: [Key.lamp.name: 3])",
      beside:
        #"enum Key { case lamp, other; var name: String { switch self { case .lamp: "glow"; case .other: "x" } } }"#)),
  Idiom(
    "every case with its own default", "yes 6",
    atLaunch(
      "defaults.register(defaults: Dictionary(uniqueKeysWithValues: Key.allCases.map { ($0.rawValue, $0.initial) }))",
      beside: "enum Key: String, CaseIterable { case other, glow; var initial: Int { self == .glow ? 6 : 1 } }")),
  Idiom(
    "a key with its default in a struct", "yes 6",
    inFunction(
      "return lamp.value",
      beside: """
        struct Option { let name: String; let initial: Int
          var value: Int { UserDefaults.standard.object(forKey: name) as? Int ?? initial } }
        let lamp = Option(name: "glow", initial: 6)
        """)),
  Idiom(
    "a wrapper that registers", "yes 6",
    """
    @propertyWrapper struct Stored { let key: String
      init(_ key: String, _ initial: Int) { self.key = key; UserDefaults.standard.register(defaults: [key: initial]) }
      var wrappedValue: Int { UserDefaults.standard.integer(forKey: key) } }
    enum Options { @Stored("glow", 6) static var level: Int }
    """),
  Idiom(
    "a wrapper that adds a prefix", "yes 6",
    """
    @propertyWrapper struct Stored { let key: String; let initial: Int
      var wrappedValue: Int { UserDefaults.standard.object(forKey: "gl" + key) as? Int ?? initial } }
    enum Options { @Stored(key: "ow", initial: 6) static var level: Int }
    """),
  Idiom(
    "the Defaults package beside a plain read", "yes -1",
    #"extension Defaults.Keys { static let level = Key("glow", default: -1) }"# + "\n" + swiftRead),
  Idiom(
    "a setter that turns the value round", "yes true",
    atLaunch(
      "Options.isDark = false",
      beside: """
        enum Options { static var isDark: Bool {
          get { !UserDefaults.standard.bool(forKey: "glow") }
          set { UserDefaults.standard.set(!newValue, forKey: "glow") } } }
        """)),
  Idiom(
    "if as an expression", "yes 8",
    inFunction(#"return if defaults.object(forKey: "glow") == nil { 8 } else { defaults.integer(forKey: "glow") }"#)),
  Idiom(
    "a fallback inside a case", "yes 8",
    inFunction(
      "switch mode {\ncase .own:\nlet level = defaults.object(forKey: \"glow\")\nuse(level ?? 8)\ndefault: break }")),
  Idiom(
    "a conversion before the fallback", "yes 8",
    inFunction(#"return defaults.string(forKey: "glow").flatMap(Int.init) ?? 8"#)),
  Idiom(
    "a calculation before the fallback", "yes unknown",
    inFunction(#"return defaults.string(forKey: "glow").map(seconds) ?? 300"#)),
  Idiom(
    "a switch with a case for all others", "yes unknown",
    inFunction(#"switch defaults.string(forKey: "glow") { case "warm": return 1; default: return 2 }"#)),
  Idiom(
    "a default that the getter's caller gives", "yes unknown",
    inFunction(
      "return Options.level > 0 ? Options.level : 5",
      beside: #"enum Options { static var level: Int { UserDefaults.standard.integer(forKey: "glow") } }"#)),
  Idiom(
    "a default that the property's user gives", "yes unknown",
    #"class Lamp { let tint = UserDefaults.standard.string(forKey: "glow"); func run() { paint(tint ?? "warm") } }"#),
  Idiom(
    "the system's case of the same name", "yes unknown",
    "enum Tint: String { case dark }\n"
      + #"struct Face { @AppStorage("glow") var style: UIUserInterfaceStyle = .dark }"#),
]

private func inMethod(_ statements: String, beside declarations: String = "") -> String {
  """
  \(declarations)
  @implementation Lamp
  - (void)run {
    NSUserDefaults *defaults = [NSUserDefaults standardUserDefaults];
    \(statements)
    [self show:[defaults integerForKey:@"glow"]];
  }
  @end
  """
}

private let objectiveCIdioms = [
  Idiom("C's precedence", "yes 64", inMethod(#"[defaults registerDefaults:@{@"glow": @(1 << 2 + 4)}];"#)),
  Idiom("an octal number", "yes 8", inMethod(#"[defaults registerDefaults:@{@"glow": @010}];"#)),
  Idiom("a cast", "yes 2", inMethod(#"[defaults registerDefaults:@{@"glow": @((int)2.5)}];"#)),
  Idiom(
    "a macro that an operator tears apart", "yes unknown",
    inMethod(#"[defaults registerDefaults:@{@"glow": @(SIZE * 2)}];"#, beside: "#define SIZE 1 + 3")),
  Idiom(
    "a change through a second variable", "yes 8",
    inMethod(
      """
      NSMutableDictionary *all = [@{@"glow": @3} mutableCopy], *same = all;
      same[@"glow"] = @8;
      [defaults registerDefaults:all];
      """)),
  Idiom(
    "a change through a helper", "yes 8",
    inMethod(
      #"NSMutableDictionary *all = [@{@"glow": @3} mutableCopy]; tune(all); [defaults registerDefaults:all];"#,
      beside: #"static void tune(NSMutableDictionary *all) { all[@"glow"] = @8; }"#)),
  Idiom(
    "a change through a library", "yes unknown",
    inMethod(#"NSMutableDictionary *all = [@{@"glow": @3} mutableCopy]; Tune(all); [defaults registerDefaults:all];"#)),
  Idiom(
    "a key from the method's name", "yes true",
    "@implementation Options\n- (id)glow { return [[NSUserDefaults standardUserDefaults] objectForKey:NSStringFromSelector(_cmd)] ?: @YES; }\n@end"
  ),
  Idiom("a key from a dynamic property", "yes unknown", "@implementation Options\n@dynamic glow;\n@end"),
  Idiom(
    "a value that a subclass overrides", "yes unknown",
    """
    @implementation Lamp
    - (int)level { return 1; }
    - (void)run { [[NSUserDefaults standardUserDefaults] registerDefaults:@{@"glow": @([self level])}]; show(@"glow"); }
    @end
    @interface Bright : Lamp
    @end
    @implementation Bright
    - (int)level { return 5; }
    @end
    """),
  Idiom(
    "a class that forwards to the store", "yes 3",
    """
    @implementation Settings
    - (void)forwardInvocation:(NSInvocation *)call { [call invokeWithTarget:[NSUserDefaults standardUserDefaults]]; }
    @end
    void start() { [[Settings shared] registerDefaults:@{@"glow": @3}]; show([[Settings shared] integerForKey:@"glow"]); }
    """),
]

private func summary(of idiom: Idiom, in fileName: String) throws -> String {
  let bundle = try readProject([
    "App/Settings.bundle/Root.plist": page(toggle("glow"), toggle("known")),
    "App/Known.swift": #"let known = UserDefaults.standard.bool(forKey: "known")"#,
    "App/" + fileName: idiom.source,
  ])
  return try bundle.codeSummary(of: "glow")
}

@Test(arguments: swiftIdioms)
func swiftIsModeledOrLosesTheValue(idiom: Idiom) throws {
  let summary = try summary(of: idiom, in: "Lamp.swift")
  #expect(summary == idiom.expected)
}

@Test(arguments: objectiveCIdioms)
func objectiveCIsModeledOrLosesTheValue(idiom: Idiom) throws {
  let summary = try summary(of: idiom, in: "Lamp.m")
  #expect(summary == idiom.expected)
}
