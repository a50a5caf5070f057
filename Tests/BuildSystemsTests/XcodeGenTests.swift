import Basics
import BuildSystems
import TestSupport
import Testing

private func projects(in files: [String: String]) -> [Result<BuildProject, Diagnostic>] {
  let paths = files.keys.sorted()
  let candidates = paths.filter { path in
    XcodeGenSpecs.hasUsualName(path) || XcodeGenSpecs.resemblesSpec(Bytes(files[path, default: ""].utf8))
  }
  return onLargeStack {
    let specs = XcodeGenSpecs(among: paths) { path in files[path].map { text in .success(Bytes(text.utf8)) } }
    return specs.projects(in: candidates)
  }
}

private func targets(_ spec: String, _ others: [String: String] = [:]) throws -> [Target] {
  let files = others.merging(["ios/project.yml": "name: Lamps\n" + spec]) { other, _ in other }
  return try #require(projects(in: files).only).get().targets
}

@Suite struct XcodeGenTests {
  @Test func sourcesAreFoldersWithPatterns() throws {
    let app = try targets(
      """
      targets:
        Lamp:
          type: application
          supportedDestinations: [tvOS, iOS]
          sources:
            - {path: App, excludes: ["**/*Tests.{swift,m}", Drafts], inferDestinationFiltersByPath: true}
            - {path: ../Shared, includes: ["*.swift"]}
            - {path: Samples, type: folder}
            - {path: Notes, buildPhase: none}
            - {path: Remote.swift, destinationFilters: [tvOS]}
      """)[0]
    let compiled = ["ios/App/Main.swift", "ios/App/iOS/View.swift", "Shared/Keys.swift"]
    let others = [
      "ios/App/Deep/MainTests.m", "ios/App/Drafts/New.swift", "ios/App/View_tvOS.swift", "Shared/Deep/Keys.swift",
      "ios/Samples/Code.swift", "ios/Notes/Code.swift", "ios/Remote.swift",
    ]
    #expect(app.sources(among: compiled + others) == compiled)
    #expect(app.ships("ios/App/Resources/Settings.bundle"))
    #expect(app.supportedPlatforms == [.iOS, .tvOS])
  }

  @Test func settingsComeFromGroupsBaseConfigurationsAndFiles() throws {
    let spec = """
      configs: {Staging Debug: debug, Staging Release: release, Store: release}
      options: {bundleIdPrefix: com.example, developmentLanguage: de}
      configFiles: {Store: Store.xcconfig}
      settingGroups:
        shared: {groups: [shared], base: {A: group, B: group, MARKETING_VERSION: 1.10}}
      targets:
        Night_Lamp 2:
          type: application
          platform: iOS
          settings:
            groups: [shared]
            base: {B: base, C: [$(inherited), own], D: true}
            configs: {staging: {B: staging}}
      """
    let app = try targets(spec, ["ios/Store.xcconfig": "C = file"])[0]
    let names = ["A", "B", "C", "D", "MARKETING_VERSION", "PRODUCT_BUNDLE_IDENTIFIER", "DEVELOPMENT_LANGUAGE"]
    let values = ["group", "base", "file own", "YES", "1.10", "com.example.Night-Lamp2", "de"]
    #expect(names.map { name in app.settings[name] } == values)
    #expect(app.settings(in: "Staging Debug")["B"] == "staging")
    #expect(app.settings(in: "Staging Debug").definitions == ["DEBUG": "1"])
  }

  @Test func includesAndTemplatesAreMerged() throws {
    let spec = """
      include: [Parts/base.yml, {path: off.yml, enable: "${EXTRA}"}]
      targets:
        Lamp:
          templates: [App]
          templateAttributes: {shade: Blue}
          sources: [Own.swift]
          postBuildScripts:REPLACE: [{path: stamp.sh, name: Stamp}]
      """
    let base = """
      name: Base
      targetTemplates:
        Phone: &phone {platform: iOS, preBuildScripts: [{script: swiftlint}]}
        App:
          <<: *phone
          type: application
          sources: ["../${target_name}/${shade}.swift"]
          postBuildScripts: [{script: replaced}]
      targets: {}
      """
    let app = try #require(targets(spec, ["ios/Parts/base.yml": base, "ios/off.yml": "["]).only)
    #expect(app.listedSources == ["ios/Lamp/Blue.swift", "ios/Own.swift"])
    #expect(app.scripts.map(\.text) == ["swiftlint", #""$SRCROOT/stamp.sh""#])
  }

  @Test func aListOfPlatformsMakesATargetOfEach() throws {
    let spec = "targets: {Kit: {type: framework, platform: [iOS, tvOS], sources: '${platform}.swift'}}"
    let kits = try targets(spec)
    #expect(kits.map(\.name) == ["Kit_iOS", "Kit_tvOS"])
    #expect(kits.flatMap(\.listedSources) == ["ios/iOS.swift", "ios/tvOS.swift"])
    #expect(kits[1].settings["PRODUCT_NAME"] == "Kit")
  }

  @Test func anInfoPlistIsGivenAsPropertiesOrFoundAmongTheSources() throws {
    let spec = """
      targets:
        Given: {type: application, platform: iOS, info: {path: Info.plist, properties: {CFBundleName: Lamp}}}
        Found: {type: application, platform: iOS, sources: App}
      """
    let apps = try targets(spec, ["ios/App/Deep/Er/Info.plist": "", "ios/App/Support/Info.plist": ""])
    #expect(apps[0].infoProperties?.text("CFBundleName") == "Lamp")
    #expect(apps[0].infoProperties?.text("CFBundleIdentifier") == "$(PRODUCT_BUNDLE_IDENTIFIER)")
    #expect(apps[1].path(inSetting: "INFOPLIST_FILE") == "ios/App/Support/Info.plist")
  }

  @Test func aSchemeSaysWhatShips() throws {
    let spec = """
      configs: {Work: debug, Release: release, Gold: release}
      targets: {Lamp: {type: application, platform: iOS}}
      schemes: {Ship: {build: {targets: {Lamp: all}}, run: {config: Work}, archive: {config: Gold}}}
      """
    let app = try targets(spec)[0]
    #expect([app.configuration, app.debugConfiguration] == ["Gold", "Work"])
  }

  @Test func aSpecCanHaveAnyNameAndCountsOnce() throws {
    let spec = "name: Lamp\ntargets: {Lamp: {type: application, platform: iOS}}"
    let files = [
      "lamp.yaml": spec, "lamp-ci.yml": spec, "scrape.yml": "name: jobs\ntargets: [host]",
      "chart.yml": "name: {{ name }\ntargets:",
    ]
    #expect(try projects(in: files).flatMap { try $0.get().targets }.map(\.name) == ["Lamp"])
  }

  private static let aliasBomb =
    "a0: &a0 [x, x]\n" + (1..<40).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]\n" }.joined()
  private static let groupBomb =
    "name: Lamp\nsettings: {groups: [g0]}\nsettingGroups:\n"
    + (0..<40).map { "  g\($0): {groups: [g\($0 + 1), g\($0 + 1)]}\n" }.joined()

  @Test(arguments: [
    ("name: Lamp\ntargets:\n\tLamp: {}", "project.yml:3:1: the YAML is damaged"),
    ("name: *absent", "project.yml:1:7: the YAML is damaged: the alias “absent” has no anchor"),
    (aliasBomb, "its YAML aliases expand past the size limit"),
    (groupBomb, "project.yml: its targets have more than the limit"),
    (String(repeating: "[", count: 300), "values are nested more than 256 deep"),
  ])
  func damageIsNamed(spec: String, message: String) throws {
    let result = try #require(projects(in: ["project.yml": spec]).only)
    let error = #expect(throws: Diagnostic.self) { try result.get() }
    #expect(error?.description.has(message) == true)
  }
}
