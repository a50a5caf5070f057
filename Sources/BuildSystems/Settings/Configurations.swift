import Basics

/// What a project declares about one target's settings, and the one place in which that is evaluated.
struct Configurations: Sendable {
  /// Settings that lie over those before them.
  enum Layer: Sendable {
    /// An `.xcconfig` file, from the top of the input. `BuildProject` puts its assignments in its place.
    case file(path: String)
    case assignments([Assignment])
    /// Settings that could not be read, and may be any.
    case unknown
    /// The same, where a file has them.
    case unread(path: String)

    /// What generators give a debug configuration.
    static let debugPresets = table([
      ("GCC_PREPROCESSOR_DEFINITIONS", "DEBUG=1"), ("SWIFT_ACTIVE_COMPILATION_CONDITIONS", "DEBUG"),
    ])

    /// Settings that a project holds as a dictionary. Of those with one name, the ones with conditions count most.
    static func table(_ entries: [(name: String, value: String)]) -> Layer {
      .assignments(entries.sorted(on: \.name).map { name, value in Assignment(name, value) })
    }

    var assignments: [Assignment] {
      guard case .assignments(let assignments) = self else { return [] }
      return assignments
    }
  }

  /// The settings of one configuration, and the platform that they are for.
  struct Evaluation {
    let settings: BuildSettings
    let platform: Platform?
  }

  /// The target's own, in the order of the project.
  let names: [String]
  var defaultName: String?
  /// By configuration, from the lowest layer to the one that counts.
  var layers: [String: [Layer]]
  /// What the build system itself supplies to the settings.
  let targetName: String
  let projectName: String
  let developmentLanguage: String
  /// Those that archive the target.
  var schemes: [Scheme] = []

  private static let sdks: [(name: String, platform: Platform)] = [
    ("iphoneos", .iOS), ("appletvos", .tvOS), ("watchos", .watchOS), ("xros", .visionOS), ("macosx", .macOS),
  ]

  private static let derivedSettings = [
    "PRODUCT_NAME": "$(TARGET_NAME)", "TARGETNAME": "$(TARGET_NAME)", "PROJECT": "$(PROJECT_NAME)",
    "EXECUTABLE_NAME": "$(PRODUCT_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
    "SRCROOT": ".", "SOURCE_ROOT": ".", "PROJECT_DIR": ".",
  ].map { name, value in Assignment(name, value) }

  /// A target for several platforms is taken as the preferred one, else as the first.
  func evaluate(_ configuration: String, preferring preferred: Platform?) -> Evaluation {
    let supported = platforms(in: configuration)
    let platform = supported.first { platform in platform == preferred } ?? supported.first
    let sdk = Self.sdks.first { sdk in sdk.platform == platform }
    return Evaluation(settings: settings(in: configuration, sdk: sdk?.name ?? "iphoneos"), platform: platform)
  }

  /// Conditions can depend on the SDK, which is a setting itself. So this is worked out without one.
  func platforms(in configuration: String) -> [Platform] {
    let settings = settings(in: configuration, sdk: "")
    let root = settings["SDKROOT"] ?? ""
    let supportedNames = settings.words(of: "SUPPORTED_PLATFORMS")
    let named = Self.sdks.filter { sdk in root.hasPrefix(sdk.name) }
    let supported = Self.sdks.filter { sdk in supportedNames.contains(sdk.name) }
    guard !supported.isEmpty else { return named.map(\.platform) }
    let namedFirst = supported.movingToFront { sdk in root.hasPrefix(sdk.name) }
    return namedFirst.map(\.platform).movingToFront { platform in platform == .iOS }
  }

  private func settings(in configuration: String, sdk: String) -> BuildSettings {
    let supplied = [
      Assignment("TARGET_NAME", targetName), Assignment("PROJECT_NAME", projectName),
      Assignment("CONFIGURATION", configuration), Assignment("PLATFORM_NAME", sdk),
      Assignment("DEVELOPMENT_LANGUAGE", developmentLanguage),
    ]
    let own = layers[configuration] ?? []
    let assignments = [Self.derivedSettings, supplied] + own.map(\.assignments)
    var settings = BuildSettings(assignments.joined(), sdk: sdk, configuration: configuration)
    for case .unknown in own { settings.isComplete = false }
    for case .unread(let path) in own {
      settings.isComplete = false
      settings.unreadPaths.append(path)
    }
    return settings
  }
}

/// Choosing a configuration.
extension Configurations {
  /// What a scheme archives, else the one that is plainly for the store, else `Release`.
  var shippingName: String {
    let schemesByArchived = Dictionary(grouping: schemes, by: \.archiveConfiguration)
    let candidates = names.filter { name in schemesByArchived[name] != nil }.nonEmpty ?? names
    let ofOwnScheme = schemes.first { scheme in scheme.name == targetName }?.archiveConfiguration
    let defaultFirst = candidates.movingToFront { name in name == defaultName }
    let likeliestFirst = defaultFirst.movingToFront { name in name == ofOwnScheme }
    let recipientsOf = { name in recipients(of: name, archivedBy: schemesByArchived[name] ?? []) }
    let byRecipients = likeliestFirst.sorted(on: recipientsOf)
    return byRecipients.first ?? "Release"
  }

  /// A scheme called `Production` or `Lamp Beta` tells more than the name of what it archives.
  private func recipients(of configuration: String, archivedBy schemes: [Scheme]) -> Recipients {
    let byScheme = schemes.map { scheme in scheme.name == targetName ? .unsaid : Recipients(ofName: scheme.name) }.min()
    let byOwnName = Recipients(ofName: configuration)
    guard let byScheme, byOwnName != .debugging else { return byOwnName }
    if byScheme <= .production { return min(byScheme, byOwnName) }
    return byScheme >= .insiders ? .insiders : byOwnName
  }

  /// What the scheme that archives `shipping` runs, else the nearest debug configuration by name.
  func debugName(beside shipping: String) -> String? {
    let archiving = schemes.filter { scheme in scheme.archiveConfiguration == shipping }
    let launched = archiving.movingToFront { scheme in scheme.name == targetName }.compactMap(\.launchConfiguration)
    let forDebugging = names.filter { name in Recipients(ofName: name) == .debugging }
    if let known = launched.first(where: { name in name != shipping && layers[name] != nil }) { return known }

    let shippingWords = Set(Recipients.words(in: shipping))
    let plainFirst = forDebugging.movingToFront { name in name == "Debug" }
    return plainFirst.sorted(on: { name in -shippingWords.intersection(Recipients.words(in: name)).count }).first
  }
}
