import Basics
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

private func reading(_ keys: String...) -> String {
  keys.map { "let \($0)Value = UserDefaults.standard.bool(forKey: \"\($0)\")\n" }.joined()
}

private func settings(_ keys: String...) -> Files {
  ["App/Settings.bundle/Root.plist": page(of: keys.map { toggle($0) })]
}

private func app(sources: [String], dependencies: [String] = []) -> ProjectFile.Target {
  ProjectFile.Target("App", sources: sources, resources: ["App/Settings.bundle"], dependencies: dependencies)
}

extension SettingsBundle {
  fileprivate var unreadKeys: [String] {
    (code?.settings ?? [:]).filter { $0.value.use == .no }.map(\.key.key).sorted()
  }
  fileprivate var messages: [String] { projectWarnings.map(\.description) }
}

@Test func onlyWhatTheShippingTargetIsBuiltFromCounts() throws {
  let project = ProjectFile(
    app(sources: ["App/Own.swift"], dependencies: ["Kit", "Watch"]),
    ProjectFile.Target("Kit", type: "framework", sources: ["Kit.swift"]),
    ProjectFile.Target(
      "Watch", type: "application.watchapp2", sources: ["Watch.swift"], settings: ["SDKROOT": "watchos"]),
    ProjectFile.Target("Mac", sources: ["Mac.swift"]))
  let bundle = try readProject(
    settings("own", "kit", "local", "watch", "mac", "unbuilt", "otherBranch").adding([
      "App.xcodeproj/project.pbxproj": project,
      "App/Own.swift": reading("own") + "#if os(macOS)\n\(reading("otherBranch"))#endif",
      "App/Unbuilt.swift": reading("unbuilt"),
      "Kit.swift": reading("kit"),
      "Watch.swift": reading("watch"),
      "Mac.swift": reading("mac"),
      "Modules/Package.swift": "",
      "Modules/Sources/Local.swift": reading("local"),
    ]))
  #expect(bundle.unreadKeys == ["mac", "otherBranch", "unbuilt", "watch"])
}

@Test func onlyImportedHeadersDefineConstants() throws {
  let bundle = try readProject(
    settings("glow").adding([
      "App.xcodeproj/project.pbxproj": ProjectFile(app(sources: ["App/Lamp.m"])),
      "App/Lamp.m": "#import \"Phone.h\"\nvoid f() { [store registerDefaults:@{@\"glow\": kGlow}]; }",
      "Include/Phone.h": "#import \"Phone.h\"\n#define kGlow @1",
      "Include/TV.h": "#define kGlow @2",
    ]))
  #expect(try bundle.code(of: "glow").fresh.placedValue?.value == 1)
}

@Test func aPlaceIsWhereTheKeyIsNamed() throws {
  let bundle = try readProject(
    settings("glow").adding([
      "App/Wrapper.swift": "func flag(_ key: String) -> Bool { UserDefaults.standard.bool(forKey: key) }",
      "App/Lamp.swift": "func run() {\n  flag(\"glow\")\n  UserDefaults.standard.set(true,\n    forKey: \"glow\")\n}",
      "App/Other.swift": "func parse() { json[\"glow\"] }",
    ]))
  let places = try bundle.code(of: "glow").places.map { "\($0.access) \($0.place)" }
  #expect(places == ["read App/Lamp.swift:2", "write App/Lamp.swift:4"])
}

@Test func otherLanguagesAndStoryboardsMentionKeys() throws {
  let bundle = try readProject(
    settings("script", "flutter.dart", "board", "scrip").adding([
      "src/app.js": "\nSettings.get('script')",
      "lib/main.dart": "prefs.getBool(\"dart\")",
      "App/Main.storyboard": "<attribute value=\"board\"/>",
      "App/Main.swift": "",
    ]))
  #expect(bundle.unreadKeys == ["scrip"])
  #expect(try bundle.code(of: "script").places.map(\.place.description) == ["src/app.js:2"])
}

@Test func oneSettingCanNameAnother() throws {
  let bundle = try readProject([
    "App/Settings.bundle/Root.plist": page(choice("server", "first"), field("first"), field("second")),
    "App/Lamp.swift": #"func run(d: UserDefaults) { d.string(forKey: d.string(forKey: "server")!) }"#,
  ])
  #expect(try ["first", "second"].map { try bundle.code(of: $0).use } == [.dynamic, .no])
}

@Test func keysOfTheCodeNeedAStoreOfTheBundle() throws {
  let bundle = try readProject(
    settings("glow").adding([
      "App/Lamp.swift": reading("glow", "launches", "AppleLanguages") + #"let a = settings["field"]"#,
      "App/Other.swift": #"let b = UserDefaults(suiteName: "group.other")?.bool(forKey: "shared")"#,
      "Vendor/Rating.swift": reading("prompted"),
    ]))
  #expect(bundle.code?.codeOnlyKeys.map(\.id.key) == ["launches", "prompted"])
  #expect(bundle.code?.codeOnlyKeys.map(\.isVendored) == [false, true])
}

@Test func aMissingSourceLeavesUnfoundKeysUnknown() throws {
  let bundle = try readProject(
    settings("own", "other").adding([
      "App.xcodeproj/project.pbxproj": ProjectFile(
        app(sources: ["App/Own.swift", "App/R.generated.swift", "Submodule/Gone.swift"])),
      "App/Own.swift": reading("own"),
    ]))
  #expect(try bundle.codeSummary(of: "other") == "unknown unknown")
  #expect(try bundle.codeSummary(of: "own") == "yes unknown")
  #expect(bundle.code?.gap?.paths == ["Submodule/Gone.swift"])
}

@Test func manyMissingSourcesSilenceTheRules() throws {
  let gone = (1...4).map { "Submodule/Gone\($0).swift" }
  let bundle = try readProject(
    settings("own", "other").adding([
      "App.xcodeproj/project.pbxproj": ProjectFile(app(sources: ["App/Own.swift"] + gone)),
      "App/Own.swift": reading("own"),
    ]))
  let cause = "4 source files of the target cannot be read, such as Submodule/Gone1.swift"
  #expect(bundle.messages == ["Project: \(cause), so lint does not report unread-key or unregistered-default"])
  #expect(try bundle.codeSummary(of: "other") == "unknown unknown")
  #expect(bundle.code?.gap == nil)
}

@Test func aStoreOfTheAppsOwnLeavesValuesUnknown() throws {
  let bundle = try readProject([
    "App/InAppSettings.bundle/Root.plist": page(toggle("own")),
    "App/Store.swift": "class Store: IASKAbstractSettingsStore {}\n" + reading("own"),
  ])
  #expect(try bundle.codeSummary(of: "own") == "yes unknown")
}

@Test func aKeyWithAPlaceholderIsNeverUnread() throws {
  #expect(try readProject(settings("own", "bar@MODE@Tint").adding(["App/Own.swift": reading("own")])).unreadKeys == [])
}

@Test func sourceWithHardlyAnyOfTheKeysCallsNoneUnread() throws {
  let bundle = try readProject(settings("a", "b", "c").adding(["App/Main.swift": "let x = 1"]))
  #expect(bundle.unreadKeys == [])
  let cause = "the bundle has 3 keys that users can change (a, b and c), and prefdoc found none in the source"
  #expect(bundle.messages.only?.hasPrefix("Project: \(cause). ") == true)
}

@Test(arguments: [
  ("func f() {\n  g(\"torn\"\n}", "Project/App/Torn.swift:3: a bracket has no partner"),
  (
    "let torn = \"torn\"" + String(repeating: " ", count: 5 << 20),
    "Project/App/Torn.swift: the file is larger than the limit of 4 MB"
  ),
])
func aSourceThatCannotBeLexedCostsOnlyItsOwnFacts(source: String, fault: String) throws {
  let bundle = try readProject(
    settings("own", "torn").adding(["App/Own.swift": reading("own"), "App/Torn.swift": source]))
  #expect(try ["own", "torn"].map(bundle.codeSummary) == ["yes unset", "yes unknown"])
  #expect(bundle.messages == [fault + "; prefdoc only searches this file for key names"])
}

@Test(arguments: [false, true])
func aSourceThatCannotBeLexedMayHoldARegistration(isTooLarge: Bool) throws {
  let obstacle = isTooLarge ? String(repeating: " ", count: 5 << 20) : "/* open\n"
  let torn = obstacle + "defaults.register(defaults: all)"
  let bundle = try readProject(settings("own").adding(["App/Own.swift": reading("own"), "App/Torn.swift": torn]))
  #expect(try bundle.codeSummary(of: "own") == "yes unknown")
}

private func registering(_ value: String) -> String {
  "%ctor { [prefs registerBool:&on default:\(value) forKey:@\"glow\"]; }"
}

@Test func aTweaksOwnValueCountsAndNotItsPanesOrAnUnbuiltCopys() throws {
  let bundle = try readProject([
    "control": "Package: com.example.tweak\n",
    "Makefile": "TWEAK_NAME = Lamp\nLamp_FILES = $(wildcard src/*.x) \\\n  Extra.m\nSUBPROJECTS += Prefs\n",
    "src/Tweak.x": registering("NO"),
    "Draft/Tweak.x": registering("YES"),
    "Prefs/Makefile": "BUNDLE_NAME = Prefs\nPrefs_FILES = Pane.m\n",
    "Prefs/Pane.m": registering("YES"),
    "Prefs/Resources/Root.plist": pane(switchCell("glow")),
  ])
  #expect(try bundle.codeSummary(of: "glow") == "yes false")
}

@Test func aTweakStartsWithThePreferencesThatItInstalls() throws {
  let installed = "layout/var/mobile/Library/Preferences/com.example.tweak.plist"
  let bundle = try readProject([
    "Tweak.x": "void f() { on = [prefs[@\"glow\"] boolValue]; }",
    installed: "{\n  glow = NO;\n}",
    "Prefs/Resources/Root.plist": pane(switchCell("glow")),
  ])
  #expect(try bundle.code(of: "glow").fresh.place?.description == installed + ":2")
}

@Test func eachOfSeveralTweaksHasOnlyItsOwnSource() throws {
  var options = ReadingOptions()
  options.code = .allKeys
  let bundles = try readBundles(
    [
      "Glow/prefs/Resources/Root.plist": pane(switchCell("glow"), switchCell("fade")),
      "Glow/Tweak.x": #"BOOL glow = [prefs[@"glow"] boolValue];"#,
      "Fade/prefs/Resources/Root.plist": pane(switchCell("fade")),
      "Fade/Tweak.x": #"BOOL fade = [prefs[@"fade"] boolValue];"#,
    ], options: options)
  #expect(bundles.map(\.unreadKeys) == [[], ["fade"]])
}

private let twoTweaks: Files = [
  "Glow/control": "Package: com.example.glow\n",
  "Glow/prefs/Resources/Root.plist": pane(switchCell("glow")),
  "Fade/control": "Package: com.example.fade\n",
  "Fade/prefs/Resources/Root.plist": pane(switchCell("fade")),
]

private func summaryOfGlow(in scratch: Scratch) throws -> String {
  var options = ReadingOptions()
  options.code = .allKeys
  return try #require(try Input(scratch.path).readAll(options: options).last).codeSummary(of: "glow")
}

@Test(arguments: [("../Common/Prefs.x", ""), ("Tweak.x", "#import \"../Common/Prefs.x\"")])
func oneOfSeveralTweaksKeepsTheSourceThatTheyShare(compiled: String, ownSource: String) throws {
  let scratch = try Scratch(
    twoTweaks.adding([
      "Glow/Makefile": "TWEAK_NAME = Glow\nGlow_FILES = \(compiled)\n",
      "Glow/Tweak.x": ownSource,
      "Common/Prefs.x": registering("NO"),
      "Common/Unbuilt.x": registering("YES"),
    ]))
  #expect(try summaryOfGlow(in: scratch) == "yes false")
}

@Test func oneOfSeveralTweaksKeepsTheSourceThatItLinksTo() throws {
  let scratch = try Scratch(twoTweaks.adding(["Fade/Tweak.x": registering("NO")]))
  try scratch.shell("ln -s ../Fade/Tweak.x Glow/Tweak.x")
  #expect(try summaryOfGlow(in: scratch) == "yes false")
}
