import Basics
import BuildSystems
import Inputs
import Synchronization

/// The targets of every project in an input.
struct ProjectTargets: Sendable {
  private(set) var all: [Target] = []
  /// The project files that could not be read, or not in full, with places from the input's top.
  private(set) var failures: [Diagnostic] = []
  /// The source roots of the projects that were read in part, by their files.
  private(set) var rootsOfPartialProjects: [String: String] = [:]
  private var rootsOfManifests: Set<String> = []

  private static let mostProjectBytes = 128 << 20
  /// A larger YAML file is taken for data, unless it has the name of a spec.
  private static let mostBytesOfOtherSpec = 256 << 10

  init(in files: InputFiles) throws(Diagnostic) {
    let projectFiles = BuildProject.projectFiles(among: files.paths).filter { path in !Clutter.isInTests(path) }
    let manifests = files.paths.filter { path in
      (path.fileKind == .manifest || SwiftManifests.isManifest(path)) && !Clutter.isInTests(path)
    }
    guard !projectFiles.isEmpty || !manifests.isEmpty else { return }
    let reader = try SettingsFileReader(in: files)

    // The nearer a project is to the top, the likelier it is the app's rather than a library's example.
    let ordered = projectFiles.sorted(on: \.pathParts.count)
    let checkedIn = try Self.xcodeProjects(at: ordered, in: files, reader: reader)
    var foldersWithProject: Set<String> = []
    for case (let path, .success) in zip(ordered, checkedIn) { foldersWithProject.insert(path.folder.folder) }

    let unrivaled = manifests.filter { path in !foldersWithProject.contains(path.folder) }
      .sorted(on: \.pathParts.count)
    let specs = unrivaled.filter { path in path.fileKind == .manifest }
    let ofXcodeGen = try Self.xcodeGenProjects(among: specs, in: files, reader: reader)
    let inSwift = try Self.swiftProjects(among: unrivaled.filter(SwiftManifests.isManifest), in: files, reader: reader)
    for result in checkedIn + ofXcodeGen + inSwift {
      switch result {
      case .success(let project): add(project)
      case .failure(let error): failures.append(error)
      }
    }
    failures = failures.distinct(by: \.description)
    for case .success(let project) in ofXcodeGen + inSwift {
      rootsOfManifests.formUnion(project.targets.map(\.sourceRoot))
    }
  }

  private mutating func add(_ project: BuildProject) {
    all += project.targets
    guard let gap = project.gap, let file = gap.place?.file else { return }
    failures.append(gap)
    rootsOfPartialProjects[file] = project.targets.first?.sourceRoot
  }

  /// What one of `failures` costs, as the end of a warning.
  func loss(through failure: Diagnostic) -> String {
    let file = failure.place?.file ?? ""
    if rootsOfPartialProjects[file] != nil {
      return "some of its targets are unknown, so all source files are searched"
    }
    let hasManifest = file.fileKind == .xcodeProject && rootsOfManifests.contains(file.folder.folder)
    return hasManifest
      ? "the manifest beside it is read instead" : "its targets are unknown, so all source files are searched"
  }

  private static func xcodeProjects(at paths: [String], in files: InputFiles, reader: SettingsFileReader)
    throws(Diagnostic) -> [Result<BuildProject, Diagnostic>]
  {
    let schemes = try schemes(in: files)
    return try files.limitingTotal(of: paths, to: mostProjectBytes).read(paths) { path, content in
      Result { () throws(Diagnostic) in
        try BuildProject(content.get(), path: path, schemes: schemes) { other in try? reader.content(of: other)?.get() }
      }
    }
  }

  private static func xcodeGenProjects(among paths: [String], in files: InputFiles, reader: SettingsFileReader)
    throws(Diagnostic) -> [Result<BuildProject, Diagnostic>]
  {
    let small = paths.filter { path in files.size(of: path) ?? 0 <= mostBytesOfOtherSpec }
    let resembling = try files.limitingTotal(of: small, to: Limits.fileBytes).read(small) { path, content in
      (try? content.map(XcodeGenSpecs.resemblesSpec).get()) == true ? path : nil
    }
    let candidates = (paths.filter(XcodeGenSpecs.hasUsualName) + resembling.compacted()).distinct()
    return XcodeGenSpecs(among: files.paths, read: reader.content(of:)).projects(in: candidates)
  }

  private static func swiftProjects(among manifests: [String], in files: InputFiles, reader: SettingsFileReader)
    throws(Diagnostic) -> [Result<BuildProject, Diagnostic>]
  {
    guard !manifests.isEmpty else { return [] }
    try files.prepare(manifests + files.paths.filter(SwiftManifests.isHelper))
    return SwiftManifests(among: files.paths, read: reader.content(of:)).projects(in: manifests)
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
    let candidates = all.filter { $0.kind != .tests }.compactMap(withBundle).sorted(on: \.recipients)
    return candidates.movingToFront { $0.platform == .iOS }.movingToFront { $0.kind == .application }
  }

  /// The iOS apps for everyone that stand beside targets which are all for insiders, as `Lamp` does beside `Lamp Dev`.
  func publicApps(besideOnlyInsiders others: [Target]) -> [Target] {
    guard others.allSatisfy({ target in target.recipients >= .insiders }) else { return [] }
    let sourceRoots = Set(others.map(\.sourceRoot))
    return phoneApps.filter { app in app.recipients < .insiders && sourceRoots.contains(app.sourceRoot) }
  }

  /// The applications that can be built for iOS, as they then are. Those for everyone come first.
  var phoneApps: [Target] {
    all.filter { target in target.kind == .application }.compactMap(\.forPhone).sorted(on: \.recipients)
  }

  /// `likeliest` come first among namesakes, and are what an error lists.
  func target(named name: String, suggesting likeliest: [Target]) throws(Diagnostic) -> Target {
    if let named = (likeliest + all).first(where: { target in target.name == name }) { return named }
    let names = (likeliest.nonEmpty ?? all).map(\.name)
    throw Diagnostic("there is no target \(name.quoted)", fix: "Available targets: \(names.listed(limit: 12)).")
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

/// Reads the files that a project names. A Mac's disk ignores case, so it may spell them otherwise than git does.
private struct SettingsFileReader: Sendable {
  private let files: InputFiles
  private let pathsInAnyCase: [String: String]

  init(in files: InputFiles) throws(Diagnostic) {
    let paths = files.paths.filter { path in [.buildSettings, .manifest].contains(path.fileKind) }
    try files.prepare(paths.filter { path in path.fileKind == .buildSettings })
    self.files = files
    pathsInAnyCase = paths.keyed { path in path.lowercased() }
  }

  /// Nil if the file is absent.
  func content(of path: String) -> ReadResult? {
    guard let actual = files.has(path) ? path : pathsInAnyCase[path.lowercased()] else { return nil }
    return try? files.read([actual]) { _, content in content }.first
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
