import Basics

/// Reads the targets of a `project.xcproj`, the JSON5 form of an Xcode project.
struct XCProjReader {
  private let name: String
  private let sourceRoot: String
  private let files: XCProjFiles
  private let configurationNames: [String]
  private let defaultConfiguration: String?
  private let layersByConfiguration: [String: [Configurations.Layer]]
  private let developmentLanguage: String
  private let knownRegions: [String]
  private let packagePaths: [String]

  static func targets(in bytes: Bytes, path: String, budget: ProjectBudget) throws(Diagnostic) -> [Target] {
    let project = try JSON(parsingJSON5: bytes, file: path)
    guard project["files"] != nil else { throw Diagnostic("it has no list of files", kind: .syntax, at: Place(path)) }
    let reader = try XCProjReader(project, path: path, budget: budget)
    var targets: [Target] = []
    for object in (project["targets"]?.elements ?? []).distinct(by: { object in object["name"]?.string }) {
      try budget.spend(reader.configurationNames.count)
      targets += Array(ifPresent: reader.target(object))
    }
    return targets
  }

  private init(_ project: JSON, path: String, budget: ProjectBudget) throws(Diagnostic) {
    let sourceRoot = path.folder.folder
    self.sourceRoot = sourceRoot
    name = path.folder.stem
    files = try XCProjFiles(of: project, sourceRoot: sourceRoot, budget: budget)

    let configurations = project["configurations"]?.elements ?? []
    configurationNames = configurations.compactMap { entry in entry.string(orValueOf: "name") }.distinct()
    defaultConfiguration = project["default-configuration"]?.string
    layersByConfiguration = Self.layers(of: project, listing: configurations, names: configurationNames, files: files)

    developmentLanguage = project["localizations"]?["development"]?.string ?? ""
    knownRegions =
      Array(ifPresent: developmentLanguage.nonEmpty) + (project["localizations"]?["supported"]?.strings ?? [])
    let localPackages = (project["packages"]?.elements ?? []).compactMap { package in package["path"]?.string }
    packagePaths = localPackages.map { package in sourceRoot.appending(path: package).normalizedPath }
  }

  /// Each configuration's `.xcconfig` file, and then the owner's settings, which name their configurations themselves.
  private static func layers(of owner: JSON, listing configurations: [JSON], names: [String], files: XCProjFiles)
    -> [String: [Configurations.Layer]]
  {
    let settings = owner["build-settings"]?.members ?? []
    let own = Configurations.Layer.table(settings.map { setting in (setting.name, setting.value.settingText) })
    let configurationsByName = configurations.keyed { entry in entry["name"]?.string }
    var layers: [String: [Configurations.Layer]] = [:]
    for name in names {
      let file = configurationsByName[name]?["file"].map { reference in
        files.path(of: reference).map(Configurations.Layer.file) ?? .unknown
      }
      layers[name] = Array(ifPresent: file) + [own]
    }
    return layers
  }

  private func target(_ object: JSON) -> Target? {
    guard let name = object["name"]?.string else { return nil }
    let all = files.membersByTarget[name] ?? []
    func members(inPhases kinds: String...) -> [XCProjFiles.Member] {
      all.filter { member in kinds.contains(member.phaseKind) }
    }
    let linked = members(inPhases: "frameworks", "copy")
    let compiled = members(inPhases: "compile-sources")
    let folders = files.folders(of: name)
    let dependencies = Self.dependencies(of: object)
    let fileListings = all.flatMap { member in
      (member.paths + [member.fileName]).map { name in (name: name, platforms: member.platforms) }
    }
    let type = object["product-type"] ?? object["full-product-type"]
    return Target(
      name: name,
      kind: Target.Kind(productType: type?.string ?? ""),
      configurations: configurations(of: object, named: name),
      sourceRoot: sourceRoot,
      productFile: object["product"].flatMap(files.fileName),
      dependencies: dependencies.map(\.name),
      linkedFiles: linked.map(\.fileName),
      linkedPaths: linked.flatMap(\.paths),
      listedSources: compiled.flatMap(\.paths),
      sourcesWithoutPath: compiled.filter(\.paths.isEmpty).map(\.fileName),
      localPackagePaths: object["package-product-members"] == nil ? [] : packagePaths,
      listedResources: members(inPhases: "resources", "copy", "headers").flatMap(\.paths)
        + folders.flatMap(\.addedPaths),
      knownRegions: knownRegions,
      folders: folders.flatMap(\.memberFolders),
      platformFilters: PlatformFilter.table(of: fileListings + dependencies + folders.flatMap(\.platformListings)),
      scripts: Self.scripts(of: object))
  }

  private func configurations(of target: JSON, named targetName: String) -> Configurations {
    let specialized = target["specialized-configurations"]?.elements ?? []
    let own = Self.layers(of: target, listing: specialized, names: configurationNames, files: files)
    return Configurations(
      names: configurationNames,
      defaultName: defaultConfiguration,
      layers: layersByConfiguration.merging(own, uniquingKeysWith: +),
      targetName: targetName,
      projectName: name,
      developmentLanguage: developmentLanguage)
  }

  private static func dependencies(of target: JSON) -> [(name: String, platforms: [String])] {
    (target["dependencies"]?.elements ?? []).compactMap { dependency in
      dependency.string(orValueOf: "target").map { name in (name, dependency["platforms"]?.strings ?? []) }
    }
  }

  private static func scripts(of target: JSON) -> [ScriptPhase] {
    let phases = (target["build-phases"]?.elements ?? []).filter { phase in phase["kind"]?.string == "script" }
    return phases.map { phase in
      ScriptPhase(
        name: phase["name"]?.string,
        text: (phase["script"]?.strings ?? []).joined(separator: "\n"),
        inputPaths: phase["input-paths"]?.strings ?? [],
        outputPaths: phase["output-paths"]?.strings ?? [])
    }
  }
}
