import Basics
import BuildSystems
import Testing

private let projectFile = #"""
  // Comments, bare names and commas at the end are JSON5.
  {
    'default-configuration': "Release",
    configurations: ["Debug", { name: "Release", file: "Configuration/Base.xcconfig" },],
    localizations: { development: "fr", supported: ["Base", "de"] },
    packages: [{ kind: "local", path: "../Kit" }, { kind: "remote", repository: "https://example.com/far" }],
    files: [
      { kind: "group", name: "Configuration", path: "Config", children: [{ path: "Base.xcconfig" }] },
      { kind: "group", path: "Legacy", children: [
        { path: "../Shared/Clock.m", "target-membership": ["Lamp/compile-sources"] },
        { path: "TV.m", "target-membership": [{ "build-phase": "Lamp/compile-sources", platforms: ["tvos"] }] },
        { path: "<PROJECT>/Settings.bundle", "target-membership": ["id:COPY"] },
        { path: "<PRODUCTS>/Made.m", "target-membership": ["Lamp/compile-sources"] },
        { kind: "variant-group", name: "Main.strings", "target-membership": ["Lamp/resources"],
          children: [{ path: "de.lproj/Main.strings" }] },
      ] },
      { kind: "folder", id: "FOLDER", path: "Lamp", "target-membership": ["Lamp"], "membership-exceptions": [
        { target: "Lamp", exclusions: ["Old.swift"] },
        { target: "A/B", inclusions: ["Keys.swift"] },
        { "build-phase": [{ name: "A/B" }, "copy"], inclusions: ["Extra.bundle"] },
      ] },
      { kind: "group", name: "Products", children: [
        { path: "<PRODUCTS>/Kit.framework", "target-membership": ["Lamp/frameworks"] },
      ] },
    ],
    targets: [
      {
        name: "Lamp", "product-type": "application", dependencies: ["A/B"], "package-product-members": [{}],
        "specialized-configurations": [
          { name: "Release", file: { anchor: "id:FOLDER", "relative-path": "Own.xcconfig" } },
        ],
        "build-phases": [
          "compile-sources", { kind: "copy", id: "COPY" },
          { kind: "script", name: "Stamp \u00e9\x21", script: ["cd Scripts", './stamp.sh "$1"'], "output-paths": ["out"] },
        ],
        "build-settings": { "LAYERS[config=Release]": ["$(inherited)", "target"], /* Inline. */ "SDKROOT": "iphoneos" },
      },
      { name: "A/B", "product-type": "framework", product: "Products/Kit.framework" },
    ],
    "build-settings": { LAYERS: "$(inherited) project" },
  }
  """#

private func targets(in text: String = projectFile) throws(Diagnostic) -> [Target] {
  let others = ["ios/Config/Base.xcconfig": "LAYERS = base", "ios/Lamp/Own.xcconfig": "LAYERS = $(inherited) own"]
  let project = try BuildProject(Bytes(text.utf8), path: "ios/Lamp.xcodeproj/project.xcproj") { path in
    others[path].map { text in Bytes(text.utf8) }
  }
  return project.targets
}

@Suite struct XCProjTests {
  @Test func filesNameTheirTargets() throws {
    let app = try targets()[0]
    #expect(app.listedSources == ["ios/Shared/Clock.m", "ios/Legacy/TV.m"])
    #expect(app.sourcesWithoutPath == ["Made.m"])
    #expect(app.listedResources == ["ios/Settings.bundle", "ios/Legacy/de.lproj/Main.strings"])
  }

  @Test func foldersAndPlatformsDecideTheSources() throws {
    let paths = ["ios/Lamp/Keys.swift", "ios/Lamp/Old.swift", "ios/Lamp/View.swift", "ios/Legacy/TV.m"]
    #expect(try targets()[0].sources(among: paths) == ["ios/Lamp/Keys.swift", "ios/Lamp/View.swift"])
    #expect(try targets()[1].sources(among: paths) == ["ios/Lamp/Keys.swift"])
    #expect(try targets()[1].ships("ios/Lamp/Extra.bundle"))
  }

  @Test func settingsAreLayeredAndNameTheirConfiguration() throws {
    let app = try targets()[0]
    #expect(app.settings["LAYERS"] == "base project own target")
    #expect(app.settings(in: "Debug")["LAYERS"] == "project")
    #expect(app.settings["DEVELOPMENT_LANGUAGE"] == "fr")
    #expect(app.platform == .iOS)
  }

  @Test func aTargetHasItsLibrariesAndScripts() throws {
    let app = try targets()[0]
    #expect(app.dependencies == ["A/B"])
    #expect(try app.linkedFiles.contains(#require(targets()[1].productFile)))
    #expect(app.localPackagePaths == ["Kit"])
    #expect(app.scripts == [ScriptPhase(name: "Stamp é!", text: "cd Scripts\n./stamp.sh \"$1\"", outputPaths: ["out"])])
  }

  @Test func itWinsOverTheOlderFormat() {
    let paths = ["A.xcodeproj/project.pbxproj", "A.xcodeproj/project.xcproj", "B.xcodeproj/project.pbxproj"]
    #expect(BuildProject.projectFiles(among: paths) == Array(paths.dropFirst()))
  }

  @Test(arguments: [
    ("{ files: [\n<<<<<<< HEAD", ":2:1: expected a value, found “<”"),
    ("{ files: [ /* open", ":1:19: the file ends where a value belongs"),
    ("{}", ": it has no list of files"),
    (String(repeating: "[", count: 300), ":1:257: values are nested more than 256 deep"),
  ])
  func damageIsNamed(text: String, ending: String) {
    let error = #expect(throws: Diagnostic.self) { try onLargeStack { try targets(in: text) } }
    #expect(error?.description == "ios/Lamp.xcodeproj/project.xcproj" + ending)
  }
}
