import Basics

/// Finds and reads the XcodeGen specs among an input's YAML files. They can have any name.
package final class XcodeGenSpecs {
  package typealias Content = Result<Bytes, Diagnostic>

  private let infoPlists: [String]
  private let read: (String) -> Content?
  /// Several specs often include the same file.
  private var parsed: [String: Result<(spec: JSON, byteCount: Int), Diagnostic>] = [:]

  /// `paths` are those of the whole input, sorted. `read` gives nil for a file that is absent.
  package init(among paths: [String], read: @escaping (String) -> Content?) {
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
    for path in candidates.movingToFront(where: Self.hasUsualName) {
      let budget = ProjectBudget(forFile: path)
      var loader = SpecLoader(root: path.folder, budget: budget, read: spec(at:))
      do {
        let spec = try loader.load(path)
        let declared = try SpecReader.targets(
          in: spec, root: path.folder, isComplete: !loader.lacksInclude, infoPlists: infoPlists, budget: budget)
        guard let name = declared.first?.configurations.projectName else { continue }
        let project = try BuildProject(declared, budget: budget) { [read] other in try? read(other)?.get() }
        projects.append((path, path.folder.appending(path: name), .success(project)))
      } catch {
        // A file of another name may well be another tool's.
        if Self.hasUsualName(path) || hasWordsOfXcodeGen(path) { projects.append((path, path, .failure(error))) }
      }
      included.formUnion(loader.paths.subtracting([path]))
    }
    let wholeSpecs = projects.filter { project in Self.hasUsualName(project.path) || !included.contains(project.path) }
    return wholeSpecs.distinct(by: \.generated).map(\.result)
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
