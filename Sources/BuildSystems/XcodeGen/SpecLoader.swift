import Basics

/// Reads an XcodeGen spec together with the files that it includes.
struct SpecLoader {
  /// The spec's own path, and those that it includes.
  private(set) var paths: Set<String> = []
  /// The included files that are absent, as one with a developer's own settings often is.
  private(set) var absentPaths: [String] = []

  var lacksInclude: Bool { !absentPaths.isEmpty }

  private let root: String
  private let budget: ProjectBudget
  private let read: (String) throws(Diagnostic) -> (spec: JSON, byteCount: Int)?
  private var lowestFirst: [JSON] = []

  static let scriptLists = ["preBuildScripts", "prebuildScripts", "postCompileScripts", "postBuildScripts"]

  /// `root` is the folder that the result's paths start from. `read` gives nil for a file that is absent.
  init(
    root: String, budget: ProjectBudget, read: @escaping (String) throws(Diagnostic) -> (spec: JSON, byteCount: Int)?
  ) {
    self.root = root
    self.budget = budget
    self.read = read
  }

  mutating func load(_ path: String) throws(Diagnostic) -> JSON {
    try add(path, pathsFrom: root, depth: 0)
    return JSON.merging(lowestFirst)
  }

  /// A file counts once, where it is first included. `folder` is where its own paths start.
  private mutating func add(_ path: String, pathsFrom folder: String, depth: Int) throws(Diagnostic) {
    guard paths.insert(path).inserted else { return }
    guard depth < Limits.nesting else {
      throw Diagnostic("includes are nested more than \(Limits.nesting) deep", kind: .limit, at: Place(path))
    }
    guard let (spec, byteCount) = try read(path) else {
      absentPaths.append(path)
      return
    }
    try budget.spend(byteCount / 4)
    for include in spec["include"]?.asList ?? [] {
      // One that an environment variable enables is off, as it is without that variable.
      guard let name = include.string(orValueOf: "path"), include["enable"]?.isTrue ?? true else { continue }
      let other = folder.appending(path: name).normalizedPath
      let hasOwnPaths = include["relativePaths"]?.isTrue ?? true
      try add(other, pathsFrom: hasOwnPaths ? other.folder : root, depth: depth + 1)
    }
    if spec.isObject { lowestFirst.append(Self.moving(pathsOf: spec, into: folder.path(from: root))) }
  }

  /// The spec with its paths starting from the root, from which `folder` leads to its own.
  private static func moving(pathsOf spec: JSON, into folder: String) -> JSON {
    guard !folder.isEmpty else { return spec }
    func moved(_ value: JSON) -> JSON {
      switch value {
      case .string(let path): .string(folder.appending(path: path))
      case .array(let elements): .array(elements.map(moved))
      default: value.changing("path", with: moved).changing("framework", with: moved)
      }
    }
    func movedFiles(of owner: JSON) -> JSON {
      owner.changing("configFiles") { files in files.changingValues(with: moved) }
    }
    func movedTarget(_ target: JSON) -> JSON {
      let keys = ["sources", "dependencies", "info"] + scriptLists
      return keys.reduce(movedFiles(of: target)) { target, key in target.changing(key, with: moved) }
    }
    return movedFiles(of: spec)
      .changing("targets") { targets in targets.changingValues(with: movedTarget) }
      .changing("targetTemplates") { templates in templates.changingValues(with: movedTarget) }
      .changing("packages") { packages in packages.changingValues(with: moved) }
      .changing("localPackages", with: moved)
  }
}

extension JSON {
  /// A flag, which a spec may also quote.
  var isTrue: Bool { bool ?? ["true", "yes", "1"].contains(string?.lowercased()) }
}
