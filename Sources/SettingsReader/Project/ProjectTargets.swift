import Basics
import BuildSystems
import Inputs
import Synchronization

/// The targets of every project in an input.
struct ProjectTargets: Sendable {
  private(set) var all: [Target] = []
  /// The project files that could not be read, with places from the input's top.
  private(set) var failures: [Diagnostic] = []

  private static let mostProjectBytes = 128 << 20

  init(in files: InputFiles) throws(Diagnostic) {
    let paths = files.paths.filter { BuildProject.isProjectFile($0) && !Clutter.isInTests($0) }
    guard !paths.isEmpty else { return }
    let settingsFiles = files.paths.filter { $0.fileKind == .buildSettings }
    try files.prepare(settingsFiles)
    // A Mac's disk ignores case.
    let settingsFilesInAnyCase = settingsFiles.keyed { path in path.lowercased() }
    let schemes = try Self.schemes(in: files)

    // The nearer a project is to the top, the likelier it is the app's rather than a library's example.
    let ordered = paths.sorted(on: \.pathParts.count)
    let results = try files.limitingTotal(of: paths, to: Self.mostProjectBytes).read(ordered) { path, content in
      Result { () throws(Diagnostic) in
        try BuildProject(content.get(), path: path, schemes: schemes) { other in
          files.bytes(of: other) ?? settingsFilesInAnyCase[other.lowercased()].flatMap(files.bytes)
        }
      }
    }
    for result in results {
      switch result {
      case .success(let project): all += project.targets
      case .failure(let error): failures.append(error)
      }
    }
  }

  private static func schemes(in files: InputFiles) throws(Diagnostic) -> SharedSchemes {
    let paths = files.paths.filter(SharedSchemes.isSchemeFile)
    let contents = try files.limitingTotal(of: paths, to: Limits.fileBytes).read(paths) { _, content in content }
    var schemes = SharedSchemes()
    for case (let path, .success(let bytes)) in zip(paths, contents) { schemes.add(bytes, path: path) }
    return schemes
  }

  /// The targets that copy a bundle, the likeliest first: an application, for iOS, no beta, and early in its project.
  ///
  /// `withBundle` gives a target as it is built with the bundle, or nil if it never is.
  func shipping(where withBundle: (Target) -> Target?) -> [Target] {
    let candidates = all.filter { $0.kind != .tests }.compactMap(withBundle).sorted(on: \.audience)
    return candidates.movingToFront { $0.platform == .iOS }.movingToFront { $0.kind == .application }
  }

  /// The libraries and programs that end up in the target's product, however indirectly, as its build makes them.
  func dependencies(of target: Target) -> [Target] {
    let candidates = all.indices.filter { index in all[index].kind != .tests && !all[index].isSame(as: target) }
    var unusedByName = Dictionary(grouping: candidates) { index in all[index].name }
    var unusedByProduct = Dictionary(grouping: candidates) { index in all[index].productFile }
    var used: Set<Int> = []
    var found = [target]
    var next = 0
    while let current = found[safe: next] {
      next += 1
      let named = current.dependencies.filter(current.isForItsPlatform).compactMap { name in
        unusedByName.removeValue(forKey: name)
      }
      let linked = current.linkedFiles.filter(current.isForItsPlatform).compactMap { file in
        unusedByProduct.removeValue(forKey: file)
      }
      for index in (named + linked).joined().sorted() where used.insert(index).inserted {
        found.append(all[index].configured(as: target.configuration, for: current.platform))
      }
    }
    return Array(found.dropFirst())
  }
}

extension Target {
  fileprivate func isSame(as other: Target) -> Bool {
    name == other.name && sourceRoot == other.sourceRoot
  }
}

/// Lets an input's bundles share one reading of its project files.
final class ProjectTargetsCache: Sendable {
  private let cached = Mutex<ProjectTargets?>(nil)

  func targets(in files: InputFiles) throws(Diagnostic) -> ProjectTargets {
    if let known = cached.withLock({ $0 }) { return known }
    let targets = try ProjectTargets(in: files)
    cached.withLock { $0 = targets }
    return targets
  }
}
