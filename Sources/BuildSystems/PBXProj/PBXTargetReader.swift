import Basics
import PropertyLists

/// Reads one target of a `project.pbxproj`.
struct PBXTargetReader {
  /// A file in a build phase.
  private struct BuildFile {
    let reference: String
    let platforms: [String]
  }

  private let object: PlistDictionary
  private let name: String
  private let project: ProjectObjects
  private let phases: [PlistDictionary]

  static func targets(in bytes: Bytes, path: String, budget: ProjectBudget) throws(Diagnostic) -> [Target] {
    let project = try ProjectObjects(bytes, path: path)
    let settings = PBXSettings(of: project, named: path.folder.stem)
    let folders = try PBXSynchronizedFolders(in: project, budget: budget)
    var targets: [Target] = []
    for id in project.root.identifiers("targets").distinct() {
      guard let reader = PBXTargetReader(id: id, project: project) else { continue }
      try budget.spend(reader.fileCount)
      let configurations = try settings.configurations(of: reader.object, named: reader.name, budget: budget)
      targets.append(reader.target(with: configurations, folders: folders.of(target: id)))
    }
    return targets
  }

  private init?(id: String, project: ProjectObjects) {
    guard let object = project[id], let name = object.text("name") else { return nil }
    self.object = object
    self.name = name
    self.project = project
    phases = project.objects(in: "buildPhases", of: object)
  }

  private var fileCount: Int {
    phases.map { phase in phase["files"]?.nodes?.count ?? 0 }.reduce(project.packagePaths.count, +)
  }

  private func target(with configurations: Configurations, folders: [SynchronizedFolder]) -> Target {
    let linked = files(inPhases: "PBXFrameworksBuildPhase", "PBXCopyFilesBuildPhase")
    let copied = files(inPhases: "PBXResourcesBuildPhase", "PBXCopyFilesBuildPhase", "PBXHeadersBuildPhase")
    let compiled = files(inPhases: "PBXSourcesBuildPhase")
    let compiledWithoutPath = compiled.map(\.reference).filter { reference in project.path(of: reference) == nil }
    let linkedListings = linked.compactMap { file in
      fileName(of: file.reference).map { name in (name, file.platforms) }
    }
    let sourceListings = listings(of: compiled)
    let resourceListings = listings(of: copied)
    let possibleResources = copied.map(\.reference).distinct().flatMap(project.rivalPaths)
    let dependencyListings = dependencyListings
    let listings = [sourceListings, resourceListings, dependencyListings, folders.flatMap(\.platformListings)]
    let linksPackages = !object.identifiers("packageProductDependencies").isEmpty
    return Target(
      name: name,
      kind: Target.Kind(productType: object.text("productType") ?? ""),
      configurations: configurations,
      sourceRoot: project.sourceRoot,
      productFile: fileName(of: object.text("productReference")),
      dependencies: dependencyListings.map(\.name),
      linkedFiles: linkedListings.map { name, _ in name },
      linkedPaths: linked.map(\.reference).compactMap(project.path),
      listedSources: sourceListings.map(\.name),
      sourcesWithoutPath: compiledWithoutPath.compactMap { reference in project[reference]?.text("path") },
      localPackagePaths: linksPackages ? project.packagePaths : [],
      listedResources: resourceListings.map(\.name) + possibleResources + folders.flatMap(\.addedPaths),
      knownRegions: project.knownRegions,
      folders: folders.flatMap(\.memberFolders),
      platformFilters: PlatformFilter.table(of: Array(listings.joined()) + linkedListings),
      scripts: scripts)
  }

  private func fileName(of reference: String?) -> String? {
    project[reference]?.text("path")?.fileName
  }

  private var dependencyListings: [(name: String, platforms: [String])] {
    project.objects(in: "dependencies", of: object).compactMap { dependency in
      let name = project[dependency.text("target")]?.text("name") ?? dependency.text("name")
      return name.map { name in (name, dependency.platforms) }
    }
  }

  private func listings(of files: [BuildFile]) -> [(name: String, platforms: [String])] {
    files.flatMap { file in project.paths(of: file.reference).map { path in (path, file.platforms) } }
  }

  private var scripts: [ScriptPhase] {
    phases.filter { phase in phase.text("isa") == "PBXShellScriptBuildPhase" }.map { phase in
      ScriptPhase(
        name: phase.text("name"),
        // Newer projects keep a script as a list of lines.
        text: (phase["shellScript"]?.texts ?? []).joined(separator: "\n"),
        inputPaths: phase.identifiers("inputPaths"),
        outputPaths: phase.identifiers("outputPaths"))
    }
  }

  private func files(inPhases kinds: String...) -> [BuildFile] {
    let ofKinds = phases.filter { phase in kinds.contains(phase.text("isa") ?? "") }
    let entries = ofKinds.flatMap { phase in project.objects(in: "files", of: phase) }
    let files = entries.compactMap { entry in
      entry.text("fileRef").map { reference in BuildFile(reference: reference, platforms: entry.platforms) }
    }
    return files.distinct { file in [file.reference] + file.platforms }
  }
}

extension PlistDictionary {
  /// The filters of a build file or a dependency. A single one has a key of its own.
  fileprivate var platforms: [String] { identifiers("platformFilters") + identifiers("platformFilter") }
}
