import Basics

/// Finds and reads the XcodeGen specs among an input's YAML files. They can have any name.
package final class XcodeGenSpecs {
  package typealias Content = Result<Bytes, Diagnostic>

  /// What one spec declares, with its paths taken from one folder.
  private struct Reading {
    let loader: SpecLoader
    let targets: [Target]
  }

  /// In folders above the spec's own.
  private static let highestRoot = 4

  private let paths: [String]
  private let infoPlists: [String]
  private let read: (String) -> Content?
  /// Several specs often include the same file.
  private var parsed: [String: Result<(spec: JSON, byteCount: Int), Diagnostic>] = [:]

  /// `paths` are those of the whole input, sorted. `read` gives nil for a file that is absent.
  package init(among paths: [String], read: @escaping (String) -> Content?) {
    self.paths = paths
    infoPlists = paths.filter { path in path.hasSuffix("Info.plist") && path.fileName == "Info.plist" }
    self.read = read
  }

  package static func hasUsualName(_ path: String) -> Bool {
    path.fileKind == .manifest && path.stem == "project"
  }

  /// Whether a file of another name starts lines as a whole spec does.
  package static func resemblesSpec(_ bytes: Bytes) -> Bool {
    func hasKey(_ key: String) -> Bool { bytes.starts(with: key.utf8) || bytes.find("\n" + key) != nil }
    return hasKey("name:") && (hasKey("targets:") || hasKey("include:"))
  }

  /// One for each project that the files describe, and a failure for each damaged spec.
  package func projects(in candidates: [String]) -> [Result<BuildProject, Diagnostic>] {
    var projects: [(path: String, generated: String, result: Result<BuildProject, Diagnostic>)] = []
    var included: Set<String> = []
    let likeliestFirst = candidates.sorted(on: { path in Recipients(ofName: path.stem) })
    for path in likeliestFirst.movingToFront(where: Self.hasUsualName) {
      let budget = ProjectBudget(forFile: path)
      do throws(Diagnostic) {
        let reading = try reading(of: path, budget: budget)
        included.formUnion(reading.loader.paths.subtracting([path]))
        let gap = reading.loader.absentPaths.nonEmpty.map { absent in
          Diagnostic("it includes \(absent.map(\.quoted).listed(limit: 3)), which cannot be found", at: Place(path))
        }
        guard let name = reading.targets.first?.configurations.projectName else {
          if let gap { throw gap }
          continue
        }
        var project = try BuildProject(reading.targets, budget: budget) { [read] other in try? read(other)?.get() }
        project.gap = gap
        projects.append((path, path.folder.appending(path: name), .success(project)))
      } catch {
        // A file of another name may well be another tool's.
        if Self.hasUsualName(path) || hasWordsOfXcodeGen(path) { projects.append((path, path, .failure(error))) }
      }
    }
    let wholeSpecs = projects.filter { project in Self.hasUsualName(project.path) || !included.contains(project.path) }
    return wholeSpecs.distinct(by: \.generated).map(\.result)
  }

  /// A spec's paths start at its folder, unless XcodeGen is given a folder above as the root. Then they exist only there.
  private func reading(of path: String, budget: ProjectBudget) throws(Diagnostic) -> Reading {
    let usual = try reading(of: path, root: path.folder, budget: budget)
    let mayHaveOtherRoot = !usual.targets.isEmpty || usual.loader.lacksInclude
    guard mayHaveOtherRoot, !usual.targets.contains(where: hasSomeSource) else { return usual }
    for root in path.folder.withFoldersAbove.dropFirst().prefix(Self.highestRoot) {
      let other = try reading(of: path, root: root, budget: budget)
      if other.targets.contains(where: hasSomeSource) { return other }
    }
    return usual
  }

  private func reading(of path: String, root: String, budget: ProjectBudget) throws(Diagnostic) -> Reading {
    var loader = SpecLoader(root: root, budget: budget, read: spec(at:))
    let spec = try loader.load(path)
    let targets = try SpecReader.targets(
      in: spec, root: root, isComplete: !loader.lacksInclude, infoPlists: infoPlists, budget: budget)
    return Reading(loader: loader, targets: targets)
  }

  private func hasSomeSource(_ target: Target) -> Bool {
    func firstPath(from start: String) -> String? { paths[safe: paths.partitioningIndex { path in path >= start }] }
    return (target.listedSources + target.listedResources + target.synchronizedFolderPaths).contains { source in
      source.isEmpty || firstPath(from: source) == source || firstPath(from: source + "/")?.isInside(source) == true
    }
  }

  private func hasWordsOfXcodeGen(_ path: String) -> Bool {
    guard let bytes = try? read(path)?.get() else { return false }
    return ["bundleIdPrefix", "deploymentTarget", "platform: iOS"].contains { word in bytes.find(word) != nil }
  }

  private func spec(at path: String) throws(Diagnostic) -> (spec: JSON, byteCount: Int)? {
    if let known = parsed[path] { return try known.get() }
    guard let content = read(path) else { return nil }
    let result = Result { () throws(Diagnostic) -> (spec: JSON, byteCount: Int) in
      let bytes = try content.get()
      return (try JSON(yaml: bytes, file: path), bytes.count)
    }
    parsed[path] = result
    return try result.get()
  }
}
