// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "prefdoc",
  // For Mutex and Int128.
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "prefdoc", targets: ["prefdoc"]),
    .plugin(name: "PrefdocPlugin", targets: ["PrefdocPlugin"]),
  ],
  targets: [
    // A target's name must be unique among all packages of whoever adds the plugin, so none is just a library's name.
    .systemLibrary(
      name: "CPrefdocArchive", pkgConfig: "libarchive", providers: [.apt(["libarchive-dev"]), .brew(["libarchive"])]),
    .systemLibrary(name: "CPrefdocMark", pkgConfig: "libcmark", providers: [.apt(["libcmark-dev"]), .brew(["cmark"])]),
    .systemLibrary(name: "CPrefdocExpat", pkgConfig: "expat", providers: [.apt(["libexpat1-dev"])]),
    .systemLibrary(name: "CPrefdocZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
    .systemLibrary(
      name: "CPrefdocYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
    .target(name: "CStartup"),

    .target(name: "Basics"),
    .target(name: "SystemCalls", dependencies: ["Basics"]),
    .target(name: "HeadlessBrowser", dependencies: ["SystemCalls"]),
    .target(name: "Inputs", dependencies: ["SystemCalls", "CPrefdocArchive"]),
    .target(name: "PropertyLists", dependencies: ["Basics"]),
    .target(name: "BuiltInFiles", plugins: ["EmbedFiles"]),
    .target(name: "Phrasing", dependencies: ["PropertyLists", "BuiltInFiles"], plugins: ["NameWords"]),
    .target(name: "MustacheEngine", dependencies: ["Phrasing"]),
    .target(name: "SourceCode", dependencies: ["Basics"]),
    .target(name: "SwiftViews", dependencies: ["SourceCode"]),
    .target(name: "BuildSystems", dependencies: ["SourceCode", "PropertyLists", "CPrefdocYAML"]),
    .target(name: "SettingsGraph", dependencies: ["PropertyLists"]),
    .target(
      name: "SettingsReader",
      dependencies: ["SettingsGraph", "Inputs", "SwiftViews", "BuildSystems", "CPrefdocMark", "CPrefdocZlib"]),
    .target(name: "SettingsAnalysis", dependencies: ["SettingsGraph"]),
    .target(name: "SettingsWording", dependencies: ["SettingsAnalysis", "Phrasing"]),
    .target(name: "SettingsLint", dependencies: ["SettingsWording"]),
    .target(name: "Translating", dependencies: ["SettingsWording", "CPrefdocExpat"]),
    .target(name: "SettingsReports", dependencies: ["SettingsLint"]),
    .target(name: "SettingsSite", dependencies: ["SettingsReports", "MustacheEngine", "SystemCalls", "CPrefdocMark"]),
    .target(name: "SettingsExports", dependencies: ["SettingsSite", "Translating"]),
    .target(name: "Workspace", dependencies: ["SettingsReader", "SettingsExports", "HeadlessBrowser"]),
    .executableTarget(
      name: "prefdoc", dependencies: ["Workspace", .target(name: "CStartup", condition: .when(platforms: [.linux]))]),

    .executableTarget(name: "embed-files", path: "Plugins/EmbedFilesTool"),
    .plugin(name: "EmbedFiles", capability: .buildTool(), dependencies: ["embed-files"]),
    .executableTarget(name: "name-words", path: "Plugins/NameWordsTool"),
    .plugin(name: "NameWords", capability: .buildTool(), dependencies: ["name-words"]),
    .plugin(
      name: "PrefdocPlugin",
      capability: .command(
        intent: .custom(verb: "prefdoc", description: "Document, compare and lint settings bundles."),
        permissions: [.writeToPackageDirectory(reason: "It writes the site, and the files that you ask for.")]),
      dependencies: ["prefdoc"]),

    .target(name: "TestSupport", dependencies: ["SettingsReader"], path: "Tests/TestSupport"),
    .testTarget(name: "BasicsTests", dependencies: ["TestSupport"]),
    .testTarget(name: "PropertyListsTests", dependencies: ["TestSupport"]),
    .testTarget(name: "PhrasingTests", dependencies: ["TestSupport", "Phrasing"]),
    .testTarget(name: "MustacheEngineTests", dependencies: ["TestSupport", "MustacheEngine"]),
    .testTarget(name: "SourceCodeTests", dependencies: ["SourceCode"]),
    .testTarget(name: "SwiftViewsTests", dependencies: ["SwiftViews"]),
    .testTarget(name: "SoundnessTests", dependencies: ["TestSupport"]),
    .testTarget(name: "BuildSystemsTests", dependencies: ["TestSupport", "BuildSystems"]),
    .testTarget(name: "SettingsGraphTests", dependencies: ["TestSupport"]),
    .testTarget(name: "SettingsReaderTests", dependencies: ["TestSupport", "SettingsWording"]),
    .testTarget(name: "SettingsAnalysisTests", dependencies: ["TestSupport", "SettingsWording"]),
    .testTarget(name: "SettingsLintTests", dependencies: ["TestSupport", "SettingsLint"]),
    .testTarget(name: "RenderingTests", dependencies: ["TestSupport", "Workspace"]),
    .testTarget(name: "TranslatingTests", dependencies: ["TestSupport", "Translating"]),
    .testTarget(name: "WorkspaceTests", dependencies: ["TestSupport", "Workspace"]),
    .testTarget(name: "CommandLineTests", dependencies: ["TestSupport", "prefdoc"]),
    .testTarget(name: "SnapshotTests", dependencies: ["TestSupport", "prefdoc"]),
  ]
)
