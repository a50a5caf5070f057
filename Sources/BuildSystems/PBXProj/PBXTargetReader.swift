import Basics
import PropertyLists

/// Reads one target of a `project.pbxproj`.
struct PBXTargetReader {
  private let id: String
  private let object: PlistDictionary
  private let name: String
  private let project: ProjectObjects
  private let projectName: String

  static func targets(in bytes: Bytes, path: String) throws(Diagnostic) -> [Target] {
    let project = try ProjectObjects(bytes, path: path)
    return project.root.identifiers("targets").distinct().compactMap { id in
      PBXTargetReader(id: id, project: project, projectName: path.folder.stem)?.target
    }
  }

  private init?(id: String, project: ProjectObjects, projectName: String) {
    guard let object = project[id], let name = object.text("name") else { return nil }
    self.id = id
    self.object = object
    self.name = name
    self.project = project
    self.projectName = projectName
  }

  private var target: Target {
    let linked = fileReferences(inPhases: "PBXFrameworksBuildPhase", "PBXCopyFilesBuildPhase")
    let copied = fileReferences(inPhases: "PBXResourcesBuildPhase", "PBXCopyFilesBuildPhase", "PBXHeadersBuildPhase")
    let compiled = fileReferences(inPhases: "PBXSourcesBuildPhase")
    let compiledWithoutPath = compiled.filter { project.path(of: $0) == nil }
    let dependencies = project.objects(in: "dependencies", of: object)
    return Target(
      name: name,
      kind: Target.Kind(productType: object.text("productType") ?? ""),
      configurations: configurations,
      sourceRoot: project.sourceRoot,
      productFile: project[object.text("productReference")]?.text("path")?.fileName,
      dependencies: dependencies.compactMap { project[$0.text("target")]?.text("name") ?? $0.text("name") },
      linkedFiles: linked.compactMap { project[$0]?.text("path")?.fileName },
      linkedPaths: linked.compactMap(project.path),
      listedSources: compiled.flatMap(project.paths),
      sourcesWithoutPath: compiledWithoutPath.compactMap { project[$0]?.text("path") },
      localPackagePaths: localPackagePaths,
      listedResources: copied.flatMap(project.paths) + filesAddedByExceptions,
      knownRegions: project.root.identifiers("knownRegions"),
      folders: synchronizedFolders,
      scripts: scripts)
  }

  private var scripts: [ScriptPhase] {
    let phases = project.objects(in: "buildPhases", of: object).filter { $0.text("isa") == "PBXShellScriptBuildPhase" }
    return phases.map { phase in
      ScriptPhase(
        name: phase.text("name"),
        // Newer projects keep a script as a list of lines.
        text: (phase["shellScript"]?.texts ?? []).joined(separator: "\n"),
        inputPaths: phase.identifiers("inputPaths"),
        outputPaths: phase.identifiers("outputPaths"))
    }
  }

  private func fileReferences(inPhases kinds: String...) -> [String] {
    let phases = project.objects(in: "buildPhases", of: object).filter { kinds.contains($0.text("isa") ?? "") }
    return phases.flatMap { project.objects(in: "files", of: $0) }.compactMap { $0.text("fileRef") }
  }

  private var localPackagePaths: [String] {
    guard !object.identifiers("packageProductDependencies").isEmpty else { return [] }
    let paths = project.objects(in: "packageReferences", of: project.root).compactMap { $0.text("relativePath") }
    return paths.map { project.sourceRoot.appending(path: $0).normalizedPath }
  }

  private var ownFolderIDs: [String] { object.identifiers("fileSystemSynchronizedGroups") }

  private var synchronizedFolders: [Target.SynchronizedFolder] {
    ownFolderIDs.compactMap { folder in
      project.path(of: folder).map { Target.SynchronizedFolder(path: $0, exceptions: exceptions(inFolder: folder)) }
    }
  }

  /// In a folder that is not the target's own, an exception adds a file rather than leaving it out.
  private var filesAddedByExceptions: [String] {
    project.synchronizedFolderIDs.filter { !ownFolderIDs.contains($0) }.flatMap(exceptions)
  }

  private func exceptions(inFolder folderID: String) -> [String] {
    guard let folder = project[folderID], let path = project.path(of: folderID) else { return [] }
    let ownSets = project.objects(in: "exceptions", of: folder).filter { $0.text("target") == id }
    return ownSets.flatMap { $0.identifiers("membershipExceptions") }.map(path.appending(path:))
  }
}

/// Settings.
extension PBXTargetReader {
  private var configurations: Configurations {
    var layersByName: [String: [Configurations.Layer]] = [:]
    for owner in [project.root, object] {
      for (name, configuration) in configurations(of: owner).distinct(by: \.name) {
        layersByName[name, default: []] += layers(of: configuration)
      }
    }
    return Configurations(
      names: configurations(of: object).map(\.name),
      defaultName: project[object.text("buildConfigurationList")]?.text("defaultConfigurationName"),
      layers: layersByName,
      targetName: name,
      projectName: projectName,
      developmentLanguage: project.root.text("developmentRegion") ?? "")
  }

  /// `owner` is the project or the target.
  private func configurations(of owner: PlistDictionary) -> [(name: String, configuration: PlistDictionary)] {
    guard let list = project[owner.text("buildConfigurationList")] else { return [] }
    return project.objects(in: "buildConfigurations", of: list).compactMap { configuration in
      configuration.text("name").map { name in (name, configuration) }
    }
  }

  /// Its `.xcconfig` file, and then its own settings.
  private func layers(of configuration: PlistDictionary) -> [Configurations.Layer] {
    let inSynchronizedFolder = project.path(of: configuration.text("baseConfigurationReferenceAnchor")).map { folder in
      folder.appending(path: configuration.text("baseConfigurationReferenceRelativePath") ?? "")
    }
    let file = project.path(of: configuration.text("baseConfigurationReference")) ?? inSynchronizedFolder
    let entries = configuration["buildSettings"]?.dictionary?.written ?? []
    let own = entries.map { entry in (name: entry.key, value: entry.value.texts.joined(separator: " ")) }
    return Array(ifPresent: file.map(Configurations.Layer.file)) + [.assignments(own)]
  }
}
