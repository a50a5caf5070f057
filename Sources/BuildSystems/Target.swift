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

  /// A folder whose files all belong to the target, without being listed.
  struct SynchronizedFolder {
    let path: String
    let exceptions: [String]

    func contains(_ file: String) -> Bool {
      file.isInside(path) && !exceptions.contains { file == $0 || file.isInside($0) }
    }
  }

  package let name: String
  package let kind: Kind
  let configurations: Configurations
  /// The folder that paths in its settings start from.
  package let sourceRoot: String
  /// The name of the file that it builds, such as `Kit.framework`.
  package let productFile: String?
  /// The names of the targets that are built before it.
  package let dependencies: [String]
  /// The file names of the libraries that it links, and of the products that it embeds.
  package let linkedFiles: [String]
  /// The paths of those libraries that stand in the input.
  package let linkedPaths: [String]
  /// The files that it compiles, whether or not the input has them.
  package let listedSources: [String]
  /// The names of those that the build makes, or that the project finds by an absolute path.
  package let sourcesWithoutPath: [String]
  /// The folders of its project's own Swift packages, if it links any package.
  package let localPackagePaths: [String]
  /// Its public headers, and the files and folders that it copies.
  package let listedResources: [String]
  /// The languages of its project.
  package let knownRegions: [String]
  let folders: [SynchronizedFolder]
  /// In the order in which they run.
  package let scripts: [ScriptPhase]
  /// These two follow from a configuration, once one is chosen.
  package internal(set) var settings = BuildSettings()
  package internal(set) var platform: Platform?

  func configuredForRelease(reading read: (String) -> Bytes?) -> Target {
    let release = configurations.evaluate(configurations.releaseName, reading: read)
    var configured = self
    configured.settings = release.settings
    configured.platform = release.platform
    return configured
  }

  /// The folders whose files belong to it without being listed, whether or not the input has them.
  package var synchronizedFolderPaths: [String] { folders.map(\.path) }

  /// Whether the target copies this file or folder.
  package func ships(_ path: String) -> Bool {
    let lowercased = path.lowercased()
    let isListed = listedResources.lazy.map { $0.lowercased() }.contains { lowercased == $0 || lowercased.isInside($0) }
    return isListed || folders.contains { $0.contains(path) }
  }

  /// Those of the input's files that the target compiles. In a synchronized folder, that may be any.
  package func sources(among paths: [String]) -> [String] {
    members(listed: listedSources + listedResources.filter { $0.ends(with: ".swift", ".m", ".mm", ".h") }, among: paths)
  }

  /// Those of the input's files that the target copies, without what is inside a bundle of its own.
  package func resources(among paths: [String]) -> [String] {
    members(listed: listedResources, among: paths).filter { !$0.has(".bundle/") }
  }

  private func members(listed: [String], among paths: [String]) -> [String] {
    // A Mac's disk ignores case, so a project often spells a path otherwise than git does.
    let listed = Set(listed.map { $0.lowercased() })
    let listedFolders = listed.filter { $0.pathExtension.isEmpty || $0.ends(with: ".xcassets") }
    return paths.filter { path in
      let lowercased = path.lowercased()
      if listed.contains(lowercased) || folders.contains(where: { $0.contains(path) }) { return true }
      return listedFolders.contains { lowercased.isInside($0) }
    }
  }

  /// The path that a setting such as `INFOPLIST_FILE` holds.
  package func path(inSetting name: String) -> String? {
    settings[name].flatMap { sourceRoot.appending(path: $0).confined }
  }

  /// The macros and Swift flags that the build defines, with their values.
  package var definitions: [String: String] {
    let macros = ["GCC_PREPROCESSOR_DEFINITIONS", "SWIFT_ACTIVE_COMPILATION_CONDITIONS"].flatMap(settings.words)
    var definitions: [String: String] = [:]
    for macro in macros {
      let sides = macro.split(on: "=")
      if let name = sides.first { definitions[name] = sides[safe: 1] ?? "1" }
    }
    return definitions
  }
}
