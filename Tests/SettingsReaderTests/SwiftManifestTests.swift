import Basics
import SettingsGraph
import TestSupport
import Testing

private func reading(_ key: String) -> String { "let \(key) = UserDefaults.standard.bool(forKey: \"\(key)\")" }

private let helpers = """
  import ProjectDescription
  public enum Company { public static let prefix = "com.example" }
  public extension String { static var lampID: String { "\\(Company.prefix).lamp" } }
  public extension TargetDependency {
    static let app = TargetDependency.external(name: "NotTheProduct")
    static func module(_ name: String) -> Self { .project(target: name, path: .relativeToRoot("Modules/\\(name)")) }
  }
  public extension Project {
    static func module(_ name: String, platforms: Destinations = .iOS) -> Project {
      var targets: [Target] = []
      targets.append(.target(name: name, destinations: platforms, product: .framework, bundleId: name, sources: "Sources/**"))
      return Project(name: name, targets: targets)
    }
  }
  """

/// A repository with an app and two modules, of which the app uses at most one.
private func repository(app arguments: String, project: String = "") -> Files {
  [
    "Tuist/ProjectDescriptionHelpers/Helpers.swift": helpers,
    "App/Project.swift": """
    import ProjectDescription
    let project = Project(name: "Lamps", \(project) targets: [
      .target(name: "Lamp", destinations: [.iPhone], product: .app, sources: ["Sources/**"], \(arguments)),
    ])
    """,
    "App/Resources/Settings.bundle/Root.plist": page(toggle("own"), toggle("used"), toggle("unused")),
    "App/Sources/Lamp.swift": reading("own"),
    "App/Store.xcconfig": "MARKETING_VERSION = 4.2",
    "Modules/Used/Project.swift": "import ProjectDescription\nlet project = Project.module(\"Used\")",
    "Modules/Used/Sources/Used.swift": reading("used"),
    "Modules/Unused/Project.swift": "import ProjectDescription\nlet module = Project.module(\"Unused\")",
    "Modules/Unused/Sources/Unused.swift": reading("unused"),
  ]
}

private let usual = #"bundleId: .lampID, resources: ["Resources/**"]"#

private func uses(in bundle: SettingsBundle) throws -> [KeyCode.Use] {
  try ["own", "used", "unused"].map { key in try bundle.code(of: key).use }
}

@Test func tuistGivesTheIdentityThroughHelpersAndSettings() throws {
  let info =
    #"infoPlist: .extendingDefault(with: ["CFBundleDisplayName": "Night Lamp", "CFBundleShortVersionString": "$(MARKETING_VERSION)"])"#
  let configurations = #"[.debug(name: .debug), .release(name: "AppStore", xcconfig: "Store.xcconfig")]"#
  let project = #"options: .options(developmentRegion: "de"), settings: .settings(configurations: \#(configurations)),"#
  let bundle = try readProject(repository(app: "\(usual), \(info)", project: project))
  #expect([bundle.app.name, bundle.app.identifier, bundle.app.version] == ["Night Lamp", "com.example.lamp", "4.2"])
  #expect(bundle.app.configuration == "AppStore")
  #expect(bundle.languages[.development].tag == "de")
  #expect(bundle.projectWarnings.isEmpty)
}

@Test func tuistsChainOfSettingsGivesTheVersion() throws {
  let info = #"infoPlist: .dictionary(["CFBundleShortVersionString": .string("$(MARKETING_VERSION)")])"#
  let settings = #"settings: .settings(base: SettingsDictionary().marketingVersion("2.5").swiftVersion("6"))"#
  #expect(try readProject(repository(app: "\(usual), \(info), \(settings)")).app.version == "2.5")
}

@Test func whatAManifestTakesFromOutsideIsAbsent() throws {
  let identifier = #"bundleId: ProcessInfo.processInfo.environment["ID"] ?? "com.example.other""#
  let arguments = #"\#(identifier), resources: "Resources/**", infoPlist: .extendingDefault(with: Plugin.info)"#
  let app = try readProject(repository(app: arguments)).app
  #expect(app.target == "Lamp")
  #expect([app.identifier, app.version] == [nil, nil])
}

@Test func aConditionOnTheEnvironmentIsNotGuessed() throws {
  let identifier = #"bundleId: getenv("BETA") != nil ? "com.example.beta" : "com.example.lamp""#
  #expect(try readProject(repository(app: #"\#(identifier), resources: "Resources/**""#)).app.identifier == nil)
}

@Test func settingsThatAreNotKnownMayOverrideTheVersion() throws {
  let info = #"infoPlist: .extendingDefault(with: ["CFBundleShortVersionString": "$(MARKETING_VERSION)"])"#
  let project = #"settings: .settings(base: ["MARKETING_VERSION": "1.0"]),"#
  #expect(try readProject(repository(app: "\(usual), \(info)", project: project)).app.version == "1.0")
  let overridden = repository(app: "\(usual), \(info), settings: Plugin.settings()", project: project)
  #expect(try readProject(overridden).app.version == nil)
}

@Test func onlyTheModulesThatTheAppDependsOnCount() throws {
  let bundle = try readProject(repository(app: #"\#(usual), dependencies: [.module("Used"), .app]"#))
  #expect(try uses(in: bundle) == [.yes, .yes, .no])
}

@Test(arguments: ["Plugin.dependencies", #"[.fromPlugin("Used")]"#, #"[.module("Elsewhere")]"#])
func whereADependencyIsNotKnownAllSourceCounts(dependencies: String) throws {
  let bundle = try readProject(repository(app: "\(usual), dependencies: \(dependencies)"))
  #expect(try uses(in: bundle) == [.yes, .yes, .yes])
}

@Test func aManifestThatCannotBeFollowedGetsOneWarning() throws {
  let unknown = "import ProjectDescription\nlet project = Plugin.makeProject()"
  let files = repository(app: usual).adding(["App/Project.swift": unknown, "Modules/Used/Project.swift": unknown])
  let bundle = try readProject(files)
  #expect(bundle.projectWarnings.map(\.place?.file) == ["Project/App/Project.swift"])
  #expect(try uses(in: bundle) == [.yes, .yes, .yes])
}

@Test func aPackageThatIsAnAppGivesItsIdentity() throws {
  let manifest = """
    import AppleProductTypes
    let package = Package(
      name: "Lamps", defaultLocalization: "fr",
      products: [.iOSApplication(name: "Lamp", targets: ["AppModule"], bundleIdentifier: "com.example.lamp", displayVersion: "1.5")],
      targets: [.executableTarget(name: "AppModule", path: ".", resources: [.process("Resources")])])
    """
  let bundle = try readProject([
    "Lamp.swiftpm/Package.swift": manifest,
    "Lamp.swiftpm/Resources/Settings.bundle/Root.plist": page(toggle("own")),
    "Lamp.swiftpm/Lamp.swift": reading("own"),
  ])
  #expect([bundle.app.name, bundle.app.identifier, bundle.app.version] == ["Lamp", "com.example.lamp", "1.5"])
  #expect(bundle.languages[.development].tag == "fr")
  #expect(try bundle.code(of: "own").use == .yes)
}
