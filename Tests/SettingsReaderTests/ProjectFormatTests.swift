import Basics
import PropertyLists
import SettingsGraph
import TestSupport
import Testing

private let bundlePath = "ios/Settings.bundle"
private let settings: Files = [bundlePath + "/Root.plist": page(toggle("glow"))]
private let projectPath = "ios/Lamp.xcodeproj/project.pbxproj"
private let spec = """
  name: Lamp
  targets:
    Generated: {type: application, platform: iOS, sources: ., info: {path: Info.plist}}
  """

@Test func aManifestGivesTheIdentityUnlessAProjectIsCheckedIn() throws {
  let files = settings.adding(["ios/project.yml": spec])
  #expect(try readProject(files).app.name == "Generated")

  let project = ProjectFile(.init("CheckedIn", resources: ["Settings.bundle"]))
  #expect(try readProject(files.adding([projectPath: project])).app.shipping == .by("CheckedIn", others: []))
}

@Test func aDamagedManifestCostsOnlyItsOwnFacts() throws {
  let bundle = try readProject(settings.adding(["ios/project.yml": spec, "tools/project.yml": "name: ["]))
  #expect(bundle.app.name == "Generated")
  #expect(bundle.projectWarnings.map(\.place?.file) == ["Project/tools/project.yml"])
}

@Test func whatADamagedProjectWouldHaveDecidedIsUnknown() throws {
  let code: Files = [
    "ios/App.swift": #"func isOn() -> Bool { UserDefaults.standard.bool(forKey: "glow") }"#,
    "Kit/Start.swift": #"func start() { UserDefaults.standard.register(defaults: ["glow": true]) }"#,
  ]
  func summary(_ projects: Files) throws -> String {
    try readProject(settings.adding(code).adding(projects)).codeSummary(of: "glow")
  }
  let app = "name: Lamp\ntargets: {Lamp: {type: application, platform: iOS, sources: ., dependencies: [NEEDS]}}"
  #expect(try summary([projectPath: "{ objects ="]) == "yes unknown")
  #expect(try summary(["ios/project.yml": app, "Kit/project.yml": "["]) == "yes unset")

  let appWithKit = app.replacing("NEEDS", with: "{target: Kit/Kit}")
  #expect(try summary(["ios/project.yml": appWithKit, "Kit/project.yml": "["]) == "yes unknown")
}

@Test(arguments: [spec, "name: Lamp", spec.replacing("sources: .", with: "sources: App.swift")])
func whatAnAbsentIncludeWouldHaveDecidedIsUnknown(rest: String) throws {
  let files: Files = [
    "ios/project.yml": "include: [shared.yml]\n" + rest,
    "ios/App.swift": #"func isOn() -> Bool { UserDefaults.standard.bool(forKey: "glow") }"#,
  ]
  let bundle = try readProject(settings.adding(files))
  #expect(bundle.projectWarnings.only?.message.has("ios/shared.yml") == true)
  #expect(try bundle.codeSummary(of: "glow") == "yes unknown")
  #expect(!bundle.build.leavesOutBundle)
}

@Test func aManifestStandsInForADamagedProject() throws {
  let bundle = try readProject(settings.adding(["ios/project.yml": spec, projectPath: "{}"]))
  #expect(bundle.app.name == "Generated")
  #expect(bundle.projectWarnings.only?.message.hasSuffix("the manifest beside it is read instead") == true)
}

@Test func theOutputFolderOfLicensePlistIsNoBundle() throws {
  let output: Files = ["com.mono0926.LicensePlist.Output/com.mono0926.LicensePlist.plist": page(group("Kit"))]
  #expect(try readBundles(settings.adding(output)).count == 1)
}

private let damagedFiles = [
  ("InfoPlist.xcstrings", #"{"strings": {"CFBundleDisplayName": "#),
  ("Lamp.xcconfig", String(repeating: "#include \"Other\"\n", count: 300)),
]

@Test(arguments: damagedFiles)
func aDamagedFileOfTheTargetGetsOneWarning(name: String, content: String) throws {
  let target = ProjectFile.Target(
    "Lamp", resources: ["Settings.bundle", "InfoPlist.xcstrings"], settings: ["GENERATE_INFOPLIST_FILE": "YES"],
    configurationFile: "Lamp.xcconfig")
  let bundle = try readProject(settings.adding([projectPath: ProjectFile(target), "ios/" + name: content]))
  #expect(bundle.app.name == "Lamp")
  #expect(bundle.projectWarnings.map(\.place?.file) == ["Project/ios/" + name])
}

@Test func aSpecsPathsCanStartAtAFolderAbove() throws {
  let spec = "name: Lamp\ntargets: {Lamp: {type: application, platform: iOS, sources: ios}}"
  #expect(try readProject(settings.adding(["Tools/Specs/lamp.yml": spec])).app.target == "Lamp")
}

@Test(arguments: [("version: 4.2.0+7", "4.2.0", 0), ("version: 2.1-beta", "2.1.0", 0), ("version: [", nil, 1)])
func flutterSuppliesTheVersion(pubspec: String, version: String?, warningCount: Int) throws {
  let keys: PlistValue = ["GENERATE_INFOPLIST_FILE": "YES", "MARKETING_VERSION": "$(FLUTTER_BUILD_NAME)"]
  let project = ProjectFile(.init("Runner", resources: ["Settings.bundle"], settings: keys))
  let bundle = try readProject(settings.adding([projectPath: project, "pubspec.yaml": pubspec]))
  #expect(bundle.app.version == version)
  #expect(bundle.projectWarnings.count == warningCount)
}
