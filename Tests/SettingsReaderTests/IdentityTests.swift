import Basics
import PropertyLists
import SettingsGraph
import TestSupport
import Testing

private let bundlePath = "App/Settings.bundle"
private let settings: Files = [bundlePath + "/Root.plist": page(toggle("glow"))]
private let gif = "GIF89a"

private func info(_ name: PlistValue, type: PlistValue = "APPL") -> PlistValue {
  ["CFBundleName": name, "CFBundlePackageType": type]
}

private func project(_ file: ProjectFile, _ others: Files = [:], target: String? = nil) throws -> SettingsBundle {
  try readProject(settings.adding(["App.xcodeproj/project.pbxproj": file]).adding(others), target: target)
}

@Test func theShippingTargetGivesTheIdentity() throws {
  let target = ProjectFile.Target(
    "Phare",
    resources: [bundlePath, "App/Assets.xcassets", "App/de.lproj/InfoPlist.strings", "App/Base.lproj/Main.storyboard"],
    settings: ["INFOPLIST_FILE": "$(SRCROOT)/Support/App.plist", "ASSETCATALOG_COMPILER_APPICON_NAME": "Mark"],
    configurationFile: "Version.xcconfig")
  let plist: PlistValue = [
    "CFBundleName": "$(PRODUCT_NAME)",
    "CFBundleIdentifier": "com.example.$(PRODUCT_NAME:lower)",
    "CFBundleShortVersionString": "$(MARKETING_VERSION)",
    "CFBundleDevelopmentRegion": "$(DEVELOPMENT_LANGUAGE)",
  ]
  let icons = """
    {"images": [
      {"filename": "small.gif", "size": "60x60", "scale": "3x"},
      {"filename": "dark.gif", "size": "1024x1024", "appearances": []},
      {"filename": "large.gif", "size": "1024x1024"}]}
    """
  let iconSet = "App/Assets.xcassets/Mark.appiconset/"
  let bundle = try project(
    ProjectFile(developmentRegion: "French", target),
    [
      "Support/App.plist": plist,
      "Version.xcconfig": "MARKETING_VERSION = 2.1",
      "App/de.lproj/InfoPlist.strings": "CFBundleDisplayName = Leuchtturm;",
      "App/Base.lproj/Main.storyboard": "",
      iconSet + "Contents.json": icons,
      iconSet + "small.gif": gif,
      iconSet + "dark.gif": gif,
      iconSet + "large.gif": gif,
    ])
  #expect([bundle.app.name, bundle.app.identifier, bundle.app.version] == ["Phare", "com.example.phare", "2.1"])
  #expect(bundle.languages.map(\.tag) == ["fr"])
  #expect(bundle.app.icon?.path == iconSet + "large.gif")
  #expect(bundle.app.localizedNames == ["de": "Leuchtturm"])
  #expect(bundle.app.languages.map(\.tag) == ["de"])
}

@Test(arguments: [("YES", "Shown"), ("NO", nil)])
func settingsStandForKeysOnlyInAGeneratedInfoPlist(isGenerated: String, name: String?) throws {
  let keys: PlistValue = [
    "GENERATE_INFOPLIST_FILE": .string(isGenerated), "INFOPLIST_KEY_CFBundleDisplayName": "Shown",
  ]
  #expect(try project(ProjectFile(.init("App", resources: [bundlePath], settings: keys))).app.name == name)
}

private let versions: [(PlistValue, String?)] = [
  (["CFBundleShortVersionString": "$(UNKNOWN)", "CFBundleVersion": "412"], nil),
  (["CFBundleVersion": "1.2"], "1.2"),
]

@Test(arguments: versions)
func theBuildNumberStandsInOnlyWhereThereIsNoVersionAtAll(plist: PlistValue, version: String?) throws {
  #expect(try readProject(settings.adding(["App/Info.plist": plist])).app.version == version)
}

private let twins = ProjectFile(
  .init("Share", type: "app-extension", resources: [bundlePath]),
  .init("TV", resources: [bundlePath], settings: ["SDKROOT": "appletvos"]),
  .init("Phone", resources: [bundlePath]),
  .init("Lite", resources: [bundlePath]))

@Test func anIOSApplicationIsPreferredAndTheUserCanChoose() throws {
  #expect(try project(twins).app.shipping == .by("Phone", others: ["Lite", "TV", "Share"]))
  #expect(try project(twins, target: "TV").app.target == "TV")
  let error = #expect(throws: Diagnostic.self) { try project(twins, target: "Mac") }
  #expect(error?.description == "there is no target “Mac”. Available targets: Phone, Lite, TV and Share.")
}

@Test func aBundleThatNoTargetShipsIsNamed() throws {
  let bundle = try project(ProjectFile(.init("Demo")), ["Demo/Info.plist": info("Demo")])
  #expect(bundle.app.name == nil)
  #expect(bundle.build.leavesOutBundle && bundle.projectWarnings.isEmpty)
}

@Test func aDamagedProjectFileCostsOnlyItsTargets() throws {
  let bundle = try readProject(
    settings.adding(["App.xcodeproj/project.pbxproj": "{\n<<<<", "App/Info.plist": info("Lamp")]))
  #expect(bundle.app.name == "Lamp")
  #expect(bundle.projectWarnings.map(\.place?.fileAndLine) == ["Project/App.xcodeproj/project.pbxproj:2"])
}

@Test func aFrameworksBundleIsNoApps() throws {
  let kit = ProjectFile.Target(
    "Kit", type: "framework", resources: [bundlePath], settings: ["GENERATE_INFOPLIST_FILE": "YES"])
  #expect(try project(ProjectFile(kit)).app.name == nil)
  let beside: Files = ["App/Info.plist": info("Kit", type: "FMWK"), "Demo/Info.plist": info("Demo")]
  #expect(try readProject(settings.adding(beside)).app.name == nil)
}

@Test func withoutAProjectTheNearestApplicationCounts() throws {
  let bundle = try readProject([
    "ios/Settings.bundle/Root.plist": page(),
    "ios/Lamp/Info.plist": info("Lamp"),
    "ios/LampTests/Info.plist": info("Tests"),
    "ios/Share/Info.plist": info("Share", type: "XPC!"),
    "example/Info.plist": info("Example"),
  ])
  #expect(bundle.app.name == "Lamp")
}

@Test func aBuiltAppNamesItselfInEachLanguage() throws {
  let bundle = try readProject([
    "Payload/Lamp.app/Settings.bundle/Root.plist": page(),
    "Payload/Lamp.app/Info.plist": info("LampApp"),
    "Payload/Lamp.app/en.lproj/InfoPlist.strings": "CFBundleDisplayName = Lamp;",
    "Payload/Lamp.app/de.lproj/InfoPlist.strings": "CFBundleDisplayName = Lampe;",
    "Payload/Lamp.app/www/app.js": "",
  ])
  #expect(bundle.app.name == "Lamp")
  #expect(bundle.app.localizedNames["de"] == "Lampe")
  #expect(bundle.code == nil)
}

@Test(arguments: [("", "1.0"), ("A = b\rexport PACKAGE_VERSION := 1.1\r", "1.1"), ("PACKAGE_VERSION = $(BASE)", "1.0")])
func aTweakIsDescribedByItsControlFileAndMakefile(makefile: String, version: String) throws {
  let bundle = try readProject([
    "layout/DEBIAN/control": "Package: com.example.lamp\r\nName: Lamp\r\nVersion: 1.0\r\n",
    "Makefile": makefile,
    "Prefs/Resources/Root.plist": pane(switchCell("glow")),
  ])
  #expect([bundle.app.name, bundle.app.identifier, bundle.app.version] == ["Lamp", "com.example.lamp", version])
}

@Test func fixturesAndStagedCopiesAreNoFurtherBundles() throws {
  let bundles = try readBundles([
    "Prefs/Resources/Root.plist": pane(switchCell("glow")),
    "_/Library/PreferenceBundles/Prefs.bundle/Root.plist": pane(switchCell("old")),
    "Build System/Testing/Unit/Page.plist": page(),
    "LampTests/Settings.bundle/Root.plist": page(),
  ])
  #expect(bundles.map(\.location.folder) == ["Prefs/Resources"])
}
