import Basics
import BuildSystems
import Testing

private let projectFile = """
  // !$*UTF8*$!
  {
    rootObject = project;
    objects = {
      project = { mainGroup = main; targets = (app, widget); buildConfigurationList = projectList; };
      main = { isa = PBXGroup; children = (group, folder, base); sourceTree = "<group>"; };
      group = { isa = PBXGroup; path = Legacy; children = (source, rooted, product, strings, main); };
      source = { path = ../Shared/Clock.m; sourceTree = "<group>"; };
      rooted = { path = Settings.bundle; sourceTree = SOURCE_ROOT; };
      product = { path = Made.m; sourceTree = BUILT_PRODUCTS_DIR; };
      strings = { isa = PBXVariantGroup; children = (german); };
      german = { path = de.lproj/Main.strings; };
      base = { path = Base.xcconfig; };
      folder = { isa = PBXFileSystemSynchronizedRootGroup; path = Lamp; exceptions = (notInApp, alsoInWidget, byPhase); };
      notInApp = {
        target = app; membershipExceptions = (Old.swift, Drafts, "/Localized: Texts/Widget.storyboard");
        platformFiltersByRelativePath = { Phone.swift = (ios); TV.swift = (tvos, xros); };
      };
      byPhase = { buildPhase = widgetCopies; membershipExceptions = (Extra.bundle); };
      widgetCopies = { isa = PBXCopyFilesBuildPhase; };
      alsoInWidget = { target = widget; membershipExceptions = (Keys.swift, "/Localized: Texts/Widget.storyboard"); };

      app = {
        name = Lamp; productType = "com.apple.product-type.application"; buildConfigurationList = appList;
        buildPhases = (sources, resources, stamp); fileSystemSynchronizedGroups = (folder);
      };
      widget = { name = Widget; productType = "com.apple.product-type.app-extension"; buildPhases = (widgetCopies); };
      sources = { isa = PBXSourcesBuildPhase; files = (compileSource, compileProduct); };
      resources = { isa = PBXResourcesBuildPhase; files = (copyBundle, copyStrings); };
      stamp = { isa = PBXShellScriptBuildPhase; name = Stamp; shellScript = ("cd Scripts", "./stamp.sh"); };
      compileSource = { fileRef = source; };
      compileProduct = { fileRef = product; };
      copyBundle = { fileRef = rooted; };
      copyStrings = { fileRef = strings; platformFilter = ios; };

      projectList = { buildConfigurations = (projectRelease); };
      projectRelease = {
        name = Release; baseConfigurationReference = base;
        buildSettings = { SDKROOT = appletvos; LAYERS = "$(inherited) project"; };
      };
      appList = { buildConfigurations = (appDebug, appRelease); };
      appDebug = { name = Debug; buildSettings = { LAYERS = debug; }; };
      appRelease = { name = Release; buildSettings = { LAYERS = ("$(inherited)", "$(TARGET_NAME)"); }; };
    };
  }
  """

private func targets() throws -> [Target] {
  try BuildProject(Bytes(projectFile.utf8), path: "ios/Lamp.xcodeproj/project.pbxproj") { path in
    path == "ios/Base.xcconfig" ? Bytes("LAYERS = file".utf8) : nil
  }.targets
}

@Test func pathsFollowGroupsAndSourceTrees() throws {
  let app = try targets()[0]
  #expect(app.listedSources == ["ios/Shared/Clock.m"])
  #expect(app.listedResources == ["ios/Settings.bundle", "ios/Legacy/de.lproj/Main.strings"])
}

@Test func aSynchronizedFolderHasExceptionsInBothDirections() throws {
  let paths = ["ios/Lamp/Keys.swift", "ios/Lamp/Old.swift", "ios/Other.swift", "ios/shared/clock.m"]
  #expect(try targets()[0].sources(among: paths) == ["ios/Lamp/Keys.swift", "ios/shared/clock.m"])
  #expect(try targets()[1].sources(among: paths) == ["ios/Lamp/Keys.swift"])
  #expect(try targets()[0].ships("ios/Lamp/InAppSettings.bundle"))
}

@Test func anExceptionCanBeAFolderALocalizedFileOrForOnePhase() throws {
  let localized = ["ios/Lamp/Texts/Base.lproj/Widget.storyboard", "ios/Lamp/Texts/de.lproj/Widget.strings"]
  let paths = localized + ["ios/Lamp/Drafts/Logo.png", "ios/Lamp/Texts/de.lproj/Main.strings"]
  #expect(try targets()[0].resources(among: paths) == ["ios/Lamp/Texts/de.lproj/Main.strings"])
  #expect(try targets()[1].resources(among: paths) == localized)
  #expect(try targets()[1].ships("ios/Lamp/Extra.bundle"))
}

@Test func aFileForAnotherPlatformIsListedAndNotBuilt() throws {
  let app = try targets()[0]
  #expect(app.sources(among: ["ios/Lamp/Phone.swift", "ios/Lamp/TV.swift"]) == ["ios/Lamp/TV.swift"])
  #expect(app.lists("ios/Legacy/de.lproj/Main.strings"))
  #expect(!app.ships("ios/Legacy/de.lproj/Main.strings"))
}

@Test func aProjectCanBeJSON() throws {
  let json = #"{"rootObject": "p", "objects": {"p": {"targets": ["t"]}, "t": {"name": "Lamp"}}}"#
  let project = try BuildProject(Bytes(json.utf8), path: "Lamp.xcodeproj/project.pbxproj") { _ in nil }
  #expect(project.targets.map(\.name) == ["Lamp"])
}

@Test func eachConfigurationHasItsOwnSettings() throws {
  let app = try targets()[0]
  #expect(app.configurationNames == ["Debug", "Release"])
  #expect(app.settings(in: "Debug")["LAYERS"] == "debug")
}

@Test func settingsAreLayeredForTheRelease() throws {
  let app = try targets()[0]
  #expect(app.settings["LAYERS"] == "file project Lamp")
  #expect(app.platform == .tvOS)
}

@Test func aScriptPhaseIsReadLineByLine() throws {
  #expect(try targets()[0].scripts == [ScriptPhase(name: "Stamp", text: "cd Scripts\n./stamp.sh")])
}

@Test func aFileWithoutAProjectIsAnError() {
  let error = #expect(throws: Diagnostic.self) {
    try BuildProject(Bytes("{ objects = {}; }".utf8), path: "project.pbxproj") { _ in nil }
  }
  #expect(error?.description == "project.pbxproj: it has no root object")
}

@Test func aResourceInTwoGroupsMayBeInEitherFolder() throws {
  let file = """
    { rootObject = project; objects = {
      project = { mainGroup = main; targets = (app); };
      main = { children = (bundle, texts); };
      texts = { path = Texts; children = (bundle); };
      bundle = { path = Settings.bundle; };
      app = { name = Lamp; buildPhases = (resources); };
      resources = { isa = PBXResourcesBuildPhase; files = (copyBundle); };
      copyBundle = { fileRef = bundle; };
    }; }
    """
  let app = try BuildProject(Bytes(file.utf8), path: "Lamp.xcodeproj/project.pbxproj") { _ in nil }.targets[0]
  #expect(app.listedResources.sorted() == ["Settings.bundle", "Texts/Settings.bundle"])
}
