import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

private let bundlePath = "Settings.bundle"
private let read = #"func isOn() -> Bool { UserDefaults.standard.bool(forKey: "glow") }"#
private let registration = #"func start() { UserDefaults.standard.register(defaults: ["glow": true]) }"#

private func lamp(
  _ configurations: PlistValue, settings: PlistValue = [:], files: Files = [:], choosing configuration: String? = nil
) throws -> SettingsBundle {
  let target = ProjectFile.Target(
    "Lamp", sources: files.keys.filter { path in path.hasSuffix(".swift") }, resources: [bundlePath],
    settings: settings, configurations: configurations)
  let project: Files = [
    "Lamp.xcodeproj/project.pbxproj": ProjectFile(target), bundlePath + "/Root.plist": page(toggle("glow")),
  ]
  var options = ReadingOptions()
  options.code = .keysOfBundle
  options.configuration = configuration
  return try readBundle(project.adding(files), name: "Project", options: options)
}

private func named(_ names: [String]) -> PlistValue {
  .dictionary(PlistDictionary(pairs: names.map { name in (name, [:]) }))
}

private func scheme(archiving archived: String, running launched: String = "Debug", target: String = "Lamp") -> String {
  """
  <Scheme><BuildAction><BuildActionEntries>
    <BuildActionEntry buildForRunning = "YES" buildForArchiving = "YES">
      <BuildableReference BlueprintName = "\(target)" ReferencedContainer = "container:Lamp.xcodeproj"/>
    </BuildActionEntry></BuildActionEntries></BuildAction>
    <LaunchAction buildConfiguration = "\(launched)"/>
    <ArchiveAction
       buildConfiguration = "\(archived)"/></Scheme>
  """
}

@Test(arguments: [
  (["Debug", "Beta", "Release"], "Release"),
  (["Debug", "Release", "AppStore", "Nightly"], "AppStore"),
  (["Debug Production", "Release Staging", "Release Production"], "Release Production"),
  (["Debug-prod", "Profile-prod", "Release-dev", "Release-prod"], "Release-prod"),
  (["Debug", "Ad Hoc", "Distribution"], "Distribution"),
])
func theConfigurationThatShipsIsKnownByItsName(names: [String], shipping: String) throws {
  #expect(try lamp(named(names)).app.configuration == shipping)
}

@Test func whatASharedSchemeArchivesComesFirst() throws {
  let folder = "Lamp.xcodeproj/xcshareddata/xcschemes/"
  let schemes: Files = [
    folder + "Beta.xcscheme": scheme(archiving: "Beta"),
    folder + "Other.xcscheme": scheme(archiving: "AppStore", target: "Other"),
    "All.xcworkspace/xcshareddata/xcschemes/Ship.xcscheme": scheme(archiving: "R&amp;D"),
    "Lamp.xcodeproj/xcuserdata/me.xcuserdatad/xcschemes/Mine.xcscheme": scheme(archiving: "Release"),
  ]
  #expect(try lamp(named(["Beta", "Release", "AppStore", "R&D"]), files: schemes).app.configuration == "R&D")
}

@Test(arguments: [("Production", "Own", "Gold"), ("Other", "Lamp Beta", "Gold"), ("Other", "Own", "Release")])
func theNamesOfSchemesDecideAmongThem(ofGold: String, ofRelease: String, shipping: String) throws {
  let folder = "Lamp.xcodeproj/xcshareddata/xcschemes/"
  let schemes: Files = [
    folder + ofGold + ".xcscheme": scheme(archiving: "Gold"),
    folder + ofRelease + ".xcscheme": scheme(archiving: "Release"),
  ]
  #expect(try lamp(named(["Gold", "Release"]), files: schemes).app.configuration == shipping)
}

@Test func aBundleOfAppsInSeveralLanguagesHasTheProjects() throws {
  let project = ProjectFile(
    .init("Lampe", resources: [bundlePath], settings: ["DEVELOPMENT_LANGUAGE": "de"]),
    .init("Lampada", resources: [bundlePath], settings: ["DEVELOPMENT_LANGUAGE": "it"]))
  let files: Files = ["Lamp.xcodeproj/project.pbxproj": project, bundlePath + "/Root.plist": page(toggle("glow"))]
  #expect(try readProject(files).languages.map(\.tag) == ["en"])
}

@Test func aConfigurationDecidesTheIdentity() throws {
  let settings: PlistValue = ["GENERATE_INFOPLIST_FILE": "YES", "PRODUCT_BUNDLE_IDENTIFIER": "com.example.lamp$(END)"]
  let configurations: PlistValue = ["Debug": ["END": ".debug"], "Beta": ["END": ".beta"], "Release": [:]]
  let release = try lamp(configurations, settings: settings).app
  #expect([release.identifier, release.debugIdentifier] == ["com.example.lamp", "com.example.lamp.debug"])
  #expect(try lamp(configurations, settings: settings, choosing: "Beta").app.identifier == "com.example.lamp.beta")
  #expect(try lamp(configurations, settings: settings, choosing: "Debug").app.debugIdentifier == nil)
}

@Test func aConfigurationThatIsAbsentNamesTheChoices() {
  let error = #expect(throws: Diagnostic.self) { try lamp(named(["Debug", "Release"]), choosing: "Beta") }
  let message = "the target Lamp has no build configuration “Beta”. Available configurations: Debug and Release."
  #expect(error?.description == message)
}

@Test(arguments: [("Release", "yes unset"), ("Debug", "yes true")])
func aConfigurationDecidesConditions(configuration: String, summary: String) throws {
  let configurations: PlistValue = ["Debug": ["OTHER_SWIFT_FLAGS": "-D DEBUG"], "Release": [:]]
  let files: Files = ["App.swift": "#if DEBUG\n\(registration)\n#endif\n\(read)"]
  #expect(try lamp(configurations, files: files, choosing: configuration).codeSummary(of: "glow") == summary)
}

@Test(arguments: [("", "yes unset"), ("Start.swift", "yes true")])
func excludedFilesAreNotRead(included: String, summary: String) throws {
  let settings: PlistValue = [
    "EXCLUDED_SOURCE_FILE_NAMES": "\"$(SRCROOT)/Demo Data/S[a-z]*.swift\"",
    "INCLUDED_SOURCE_FILE_NAMES": .string(included),
  ]
  let files: Files = ["App.swift": read, "Demo Data/Start.swift": registration]
  #expect(try lamp(named(["Release"]), settings: settings, files: files).codeSummary(of: "glow") == summary)
}

@Test func aBundleThatTheReleaseExcludesIsReadByTheDebugBuild() throws {
  let configurations: PlistValue = [
    "Debug": ["SWIFT_ACTIVE_COMPILATION_CONDITIONS": "DEBUG"],
    "Release": ["EXCLUDED_SOURCE_FILE_NAMES": "Settings.bundle"],
  ]
  let bundle = try lamp(configurations, files: ["App.swift": "#if DEBUG\n\(read)\n#endif"])
  #expect([bundle.app.target, bundle.app.configuration] == ["Lamp", "Release"])
  #expect(try bundle.codeSummary(of: "glow") == "yes unset")
}

@Test func aBundleThatEveryConfigurationExcludesIsNotShipped() throws {
  let bundle = try lamp(named(["Debug", "Release"]), settings: ["EXCLUDED_SOURCE_FILE_NAMES": "*.bundle"])
  #expect(bundle.app.shipping == .byNoTarget)
}

@Test func anIdentifierOrVersionWithAGapIsAbsent() throws {
  let settings: PlistValue = [
    "GENERATE_INFOPLIST_FILE": "YES", "PRODUCT_BUNDLE_IDENTIFIER": "$(PREFIX).lamp", "MARKETING_VERSION": "1.$(MINOR)",
  ]
  let app = try lamp(named(["Release"]), settings: settings).app
  #expect([app.name, app.identifier, app.version] == ["Lamp", nil, nil])
}

@Test func anInfoPlistIsPreprocessed() throws {
  let settings: PlistValue = [
    "INFOPLIST_FILE": "Info.plist", "INFOPLIST_PREPROCESS": "YES", "INFOPLIST_PREFIX_HEADER": "Version.h",
    "INFOPLIST_PREPROCESSOR_DEFINITIONS": "PRO=1 MAJOR=3",
  ]
  let info = """
    <plist><dict>
    #if !PRO
      <key>CFBundleDisplayName</key><string>Lamp Lite</string>
    #elif defined(MAJOR)
      <key>CFBundleDisplayName</key><string>Lamp Pro</string>
    #else
      <key>CFBundleDisplayName</key><string>Other</string>
    #endif
      <key>CFBundleShortVersionString</key><string>APP_VERSION</string>
      <key>CFBundleIdentifier</key><string>GENERATED_ID</string>
    </dict></plist>
    """
  let files: Files = ["Info.plist": info, "Version.h": "#define APP_VERSION MAJOR.1 // Raised by hand"]
  let app = try lamp(named(["Release"]), settings: settings, files: files).app
  #expect([app.name, app.version, app.identifier] == ["Lamp Pro", "3.1", nil])
}

@Test func aCatalogNamesTheAppButForXcodesOwnCopy() throws {
  let catalog = """
    {"strings": {"CFBundleDisplayName": {"extractionState": "extracted_with_value", "localizations": {
      "en": {"stringUnit": {"state": "new", "value": "Lamp Debug"}},
      "de": {"stringUnit": {"state": "translated", "value": "Lampe"}}}}}}
    """
  let target = ProjectFile.Target(
    "Lamp", resources: [bundlePath, "InfoPlist.xcstrings"], settings: ["GENERATE_INFOPLIST_FILE": "YES"])
  let bundle = try readProject([
    "Lamp.xcodeproj/project.pbxproj": ProjectFile(target), bundlePath + "/Root.plist": page(toggle("glow")),
    "InfoPlist.xcstrings": catalog,
  ])
  #expect(bundle.app.name == "Lamp")
  #expect(bundle.app.localizedNames == ["de": "Lampe"])
}

@Test func aTargetForInsidersIsNotTheLikeliest() throws {
  let project = ProjectFile(
    .init("Lamp Beta", resources: [bundlePath]),
    .init("Lamp2", resources: [bundlePath], settings: ["PRODUCT_BUNDLE_IDENTIFIER": "com.example.lamp.dev"]),
    .init("Lamp", resources: [bundlePath]))
  let files: Files = ["Lamp.xcodeproj/project.pbxproj": project, bundlePath + "/Root.plist": page(toggle("glow"))]
  #expect(try readProject(files).app.target == "Lamp")
}
