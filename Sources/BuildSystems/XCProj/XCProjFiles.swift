import Basics

/// The tree of files in a `project.xcproj`, sorted by target. There a file names its targets, and not the reverse.
struct XCProjFiles {
  /// A file in one of a target's phases.
  struct Member {
    let phaseKind: String
    let fileName: String
    /// Those of a localized file's variants. None for what the build makes, or what stands outside the input.
    let paths: [String]
    let platforms: [String]
  }

  private struct Phase {
    let target: String
    let kind: String
  }

  private(set) var membersByTarget: [String: [Member]] = [:]
  private var foldersByTarget: [String: [String: SynchronizedFolder]] = [:]
  private var pathsByReference: [XCProjReference: String] = [:]
  private var fileNamesByReference: [XCProjReference: String] = [:]
  private var phasesByIdentifier: [String: Phase] = [:]
  private let sourceRoot: String
  private let budget: ProjectBudget

  init(of project: JSON, sourceRoot: String, budget: ProjectBudget) throws(Diagnostic) {
    self.sourceRoot = sourceRoot
    self.budget = budget
    for target in project["targets"]?.elements ?? [] {
      guard let name = target["name"]?.string else { continue }
      for phase in target["build-phases"]?.elements ?? [] {
        guard let identifier = phase["id"]?.string, let kind = phase["kind"]?.string else { continue }
        phasesByIdentifier[identifier] = Phase(target: name, kind: kind)
      }
    }
    for entry in project["files"]?.elements ?? [] { try add(entry, in: sourceRoot, groupNames: []) }
  }

  func folders(of target: String) -> [SynchronizedFolder] {
    (foldersByTarget[target] ?? [:]).values.sorted(on: \.path)
  }

  func fileName(of reference: JSON) -> String? {
    fileNamesByReference[XCProjReference(reference)]
  }

  /// A file of the tree, or one inside a synchronized folder.
  func path(of reference: JSON) -> String? {
    guard let anchor = pathsByReference[XCProjReference(reference["anchor"] ?? reference)] else { return nil }
    let inner = reference["relative-path"].map(XCProjReference.init)?.names ?? []
    return anchor.appending(path: inner.joined(separator: "/")).normalizedPath
  }

  private mutating func add(_ entry: JSON, in folder: String?, groupNames: [String]) throws(Diagnostic) {
    let path = path(of: entry, in: folder)
    let fileName = entry["path"]?.string?.fileName ?? ""
    let names = groupNames + [entry["name"]?.string ?? fileName]
    let references = [.names(names)] + Array(ifPresent: entry["id"]?.string.map(XCProjReference.identifier))
    try budget.spend(names.count)
    for reference in references {
      pathsByReference[reference] = path
      fileNamesByReference[reference] = fileName
    }

    let kind = entry["kind"]?.string
    let children = entry["children"]?.elements ?? []
    if kind == "folder", let path {
      addFolder(entry, at: path)
    } else if kind == "variant-group" {
      try addMember(entry, named: fileName, paths: children.compactMap { variant in self.path(of: variant, in: path) })
    } else {
      try addMember(entry, named: fileName, paths: Array(ifPresent: path))
    }
    for child in children { try add(child, in: path, groupNames: names) }
  }

  /// A path starts at its group, or at a base in angle brackets. Of those, only the project's is in the input.
  private func path(of entry: JSON, in folder: String?) -> String? {
    let written = entry["path"]?.string ?? ""
    if let inProject = written.withoutPrefix("<PROJECT>/") {
      return sourceRoot.appending(path: inProject).normalizedPath
    }
    guard let folder, written.utf8.first?.isOne(of: "</~") != true else { return nil }
    let path = folder.appending(path: written)
    return path.utf8.count <= Limits.pathBytes ? path.normalizedPath : nil
  }

  private mutating func addMember(_ entry: JSON, named fileName: String, paths: [String]) throws(Diagnostic) {
    for membership in entry["target-membership"]?.elements ?? [] {
      guard let phase = phase(membership["build-phase"] ?? membership) else { continue }
      try budget.spend(paths.count)
      let platforms = membership["platforms"]?.strings ?? []
      let member = Member(phaseKind: phase.kind, fileName: fileName, paths: paths, platforms: platforms)
      membersByTarget[phase.target, default: []].append(member)
    }
  }

  private mutating func addFolder(_ entry: JSON, at path: String) {
    for target in entry["target-membership"]?.strings ?? [] { self[target, path].isOwn = true }
    for set in entry["membership-exceptions"]?.elements ?? [] {
      guard let target = set["target"]?.string ?? set["build-phase"].flatMap(phase)?.target else { continue }
      let members = ["inclusions", "exclusions"].flatMap { key in set[key]?.strings ?? [] }
      let filters = set["platforms"]?.members ?? []
      self[target, path].platformsByMember += filters.map { filter in (filter.name, filter.value.strings) }
      // Which of the two words the file uses makes no difference to Xcode.
      if set["target"] == nil {
        self[target, path].additions += members
      } else {
        self[target, path].exceptions += members
      }
    }
  }

  private func phase(_ reference: JSON) -> Phase? {
    switch XCProjReference(reference) {
    case .identifier(let identifier): phasesByIdentifier[identifier]
    case .names(let names): names.count >= 2 ? Phase(target: names[0], kind: names[1]) : nil
    }
  }

  private subscript(target: String, path: String) -> SynchronizedFolder {
    get { foldersByTarget[target]?[path] ?? SynchronizedFolder(path: path) }
    set { foldersByTarget[target, default: [:]][path] = newValue }
  }
}
