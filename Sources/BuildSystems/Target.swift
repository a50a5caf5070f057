import Basics

/// One product of a project, whatever format declares it. Its paths start at the top of the input.
package struct Target: Sendable {
  package enum Kind: Sendable {
    case application
    /// An extension, a watch app or an App Clip: a program that an app carries.
    case embeddedProgram
    case library
    case tests
    case other

    init(productType: String) {
      let type = productType.withoutPrefix("com.apple.product-type.") ?? productType
      if type == "application" || type == "application.watchapp2-container" {
        self = .application
      } else if type.hasPrefix("application") || type.has("extension") {
        self = .embeddedProgram
      } else if type.hasPrefix("framework") || type.hasPrefix("library") {
        self = .library
      } else {
        self = type.has("test") ? .tests : .other
      }
    }
  }

  package let name: String
  package let kind: Kind
  var configurations: Configurations
  /// The folder that paths in its settings start from.
  package let sourceRoot: String
  /// The name of the file that it builds, such as `Kit.framework`.
  package internal(set) var productFile: String?
  /// The names of the targets that are built before it.
  package internal(set) var dependencies: [String] = []
  /// The file names of the libraries that it links, and of the products that it embeds.
  package internal(set) var linkedFiles: [String] = []
  /// The paths of those libraries that stand in the input.
  package internal(set) var linkedPaths: [String] = []
  /// The files that it compiles in any configuration, whether or not the input has them.
  package internal(set) var listedSources: [String] = []
  /// The names of those that the build makes, or that the project finds by an absolute path.
  package internal(set) var sourcesWithoutPath: [String] = []
  /// The folders of its project's own Swift packages, if it links any package.
  package internal(set) var localPackagePaths: [String] = []
  /// Its public headers, and the files and folders that it copies in any configuration.
  package internal(set) var listedResources: [String] = []
  /// The languages of its project.
  package internal(set) var knownRegions: [String] = []
  var folders: [MemberFolder] = []
  /// By the path of a file, the name of a linked file or that of a dependency, in lower case.
  var platformFilters: [String: PlatformFilter] = [:]
  /// In the order in which they run.
  package internal(set) var scripts: [ScriptPhase] = []
  var manifestInfo: ManifestInfoPlist?

  /// The configuration that the target is taken in. The rest follows from it.
  package internal(set) var configuration = ""
  package internal(set) var settings = BuildSettings()
  package internal(set) var platform: Platform?
  var excludedFiles = ExcludedFiles()

  /// That of its project, which its own `DEVELOPMENT_LANGUAGE` may override.
  package var projectLanguage: String? { configurations.developmentLanguage.nonEmpty }

  /// The path that a setting such as `INFOPLIST_FILE` holds.
  package func path(inSetting name: String) -> String? {
    settings[name].flatMap { path in sourceRoot.appending(path: path.unquoted).confined }
  }
}

/// The same target in other configurations.
extension Target {
  /// In the order of the project.
  package var configurationNames: [String] { configurations.names }

  /// The configuration that runs in a simulator, if one plainly does.
  package var debugConfiguration: String? { configurations.debugName(beside: configuration) }

  /// All that it can be built for, iOS first.
  package var supportedPlatforms: [Platform] { configurations.platforms(in: configuration) }

  package func settings(in configuration: String) -> BuildSettings {
    configurations.evaluate(configuration, preferring: platform).settings
  }

  /// The target in one of its configurations. It stays as it is in what it lacks, as a library does in its app's build.
  package func configured(as wanted: String, for wantedPlatform: Platform? = nil) -> Target {
    let name = configurations.names.contains(wanted) ? wanted : configuration
    let preferred = wantedPlatform ?? platform
    return name == configuration && preferred == platform ? self : evaluated(in: name, preferring: preferred)
  }

  func evaluated(in name: String, preferring preferred: Platform?) -> Target {
    let evaluation = configurations.evaluate(name, preferring: preferred)
    var target = self
    target.configuration = name
    target.settings = evaluation.settings
    target.platform = evaluation.platform
    target.excludedFiles = ExcludedFiles(by: evaluation.settings, sourceRoot: sourceRoot)
    return target
  }
}

extension String {
  fileprivate var unquoted: String { withoutPrefix("\"")?.withoutSuffix("\"") ?? self }
}
