import Basics
import PropertyLists

/// Says what targets XcodeGen would generate from a spec whose includes are merged.
struct SpecReader {
  private let name: String
  private let root: String
  private let options: JSON
  private let configurationNames: [String]
  private let settings: SpecSettings
  private let packagePaths: [String]
  /// Those of the whole input, sorted.
  private let infoPlists: [String]
  private let budget: ProjectBudget
  private var projectLayers: [String: [Configurations.Layer]] = [:]

  private static let usualConfigurations: JSON = ["Debug": "debug", "Release": "release"]
  private static let sdksByPlatform = [
    "iOS": "iphoneos", "tvOS": "appletvos", "watchOS": "watchos", "visionOS": "xros", "macOS": "macosx",
  ]

  /// None for another tool's file.
  static func targets(in spec: JSON, root: String, isComplete: Bool, infoPlists: [String], budget: ProjectBudget)
    throws(Diagnostic) -> [Target]
  {
    let plain = spec.withoutReplaceMarks
    guard let name = plain["name"]?.string else { return [] }
    var reader = SpecReader(plain, name: name, root: root, infoPlists: infoPlists, budget: budget)
    try reader.addLayers(ofProject: plain, isComplete: isComplete)

    let templates = SpecTemplates(spec["targetTemplates"], nameVariable: "target_name", budget: budget)
    let schemes = try schemesByTarget(in: plain, budget: budget)
    var targets: [Target] = []
    for declared in try templates.applied(to: spec["targets"] ?? spec["targets" + JSON.replaceMark]) {
      let productName = declared.value["platform"]?.isArray == true ? declared.name : nil
      for (name, object) in try reader.oneForEachPlatform(declared) {
        guard var target = try reader.target(object, named: name, productName: productName) else { continue }
        target.configurations.schemes = schemes[name] ?? []
        targets.append(target)
      }
    }
    return targets
  }

  private init(_ spec: JSON, name: String, root: String, infoPlists: [String], budget: ProjectBudget) {
    self.name = name
    self.root = root
    self.infoPlists = infoPlists
    self.budget = budget
    let wantedOptions = ["bundleIdPrefix", "developmentLanguage", "defaultConfig", "settingPresets"]
    options = .object((spec["options"]?.members ?? []).filter { option in wantedOptions.contains(option.name) })
    configurationNames = Self.configurations(of: spec).map(\.name)
    settings = SpecSettings(groups: spec["settingGroups"], configurationNames: configurationNames, budget: budget)
    let packages = (spec["packages"]?.members ?? []).compactMap { package in package.value["path"]?.string }
    packagePaths = (packages + (spec["localPackages"]?.strings ?? [])).map { path in
      root.appending(path: path).normalizedPath
    }
  }

  private static func configurations(of spec: JSON) -> [JSON.Member] {
    spec["configs"]?.members.nonEmpty ?? usualConfigurations.members
  }

  private mutating func addLayers(ofProject spec: JSON, isComplete: Bool) throws(Diagnostic) {
    let hasPresets = ["all", "project"].contains(options["settingPresets"]?.string ?? "all")
    let files = configurationFiles(of: spec)
    let own = spec["settings"]
    for configuration in Self.configurations(of: spec) {
      let isDebug = configuration.value.string == "debug"
      // A preset gives way to an `.xcconfig` file too, so it has the lowest layer.
      let presets = hasPresets && isDebug ? Configurations.Layer.debugPresets : nil
      let table = try settings.layer(of: own, in: configuration.name, over: [:])
      let unknown: Configurations.Layer? = isComplete ? nil : .unknown
      projectLayers[configuration.name] = [presets, files[configuration.name], table, unknown].compacted()
    }
  }

  private func configurationFiles(of owner: JSON) -> [String: Configurations.Layer] {
    let files = (owner["configFiles"]?.members ?? []).keyed(by: \.name).compactMapValues(\.value.string)
    return files.mapValues { file in .file(path: path(file)) }
  }

  private func path(_ written: String) -> String {
    root.appending(path: written).normalizedPath
  }

  /// Only schemes that say what they archive.
  private static func schemesByTarget(in spec: JSON, budget: ProjectBudget) throws(Diagnostic) -> [String: [Scheme]] {
    let templates = SpecTemplates(spec["schemeTemplates"], nameVariable: "scheme_name", budget: budget)
    var schemes: [String: [Scheme]] = [:]
    for declared in try templates.applied(to: spec["schemes"]) {
      guard let archived = declared.value["archive"]?["config"]?.string else { continue }
      let launched = declared.value["run"]?["config"]?.string
      let scheme = Scheme(name: declared.name, archiveConfiguration: archived, launchConfiguration: launched)
      for target in declared.value["build"]?["targets"]?.members ?? [] {
        let actions = Set(target.value.strings + target.value.members.filter(\.value.isTrue).map(\.name))
        guard !actions.isDisjoint(with: ["all", "archive", "archiving"]) else { continue }
        schemes[target.name, default: []].append(scheme)
      }
    }
    return schemes
  }
}

/// Targets.
extension SpecReader {
  /// A list of platforms makes a target such as `Lamp_iOS` of each.
  private func oneForEachPlatform(_ declared: JSON.Member) throws(Diagnostic) -> [(name: String, object: JSON)] {
    guard case .array(let platforms) = declared.value["platform"] else {
      return [(declared.value["name"]?.string ?? declared.name, declared.value)]
    }
    return try platforms.compactMap(\.string).distinct().map { platform throws(Diagnostic) in
      let object = try declared.value.replacingVariables(["platform": platform], budget: budget)
      let prefix = object["platformPrefix"]?.string ?? ""
      let suffix = object["platformSuffix"]?.string ?? "_" + platform
      let withPlatform = JSON.merging([object, ["platform": platform]])
      return (object["name"]?.string ?? prefix + declared.name + suffix, withPlatform)
    }
  }

  /// `productName` is what the targets for several platforms share.
  private func target(_ object: JSON, named name: String, productName: String?) throws(Diagnostic) -> Target? {
    let destinations = object["supportedDestinations"]?.strings ?? []
    let platforms = Array(ifPresent: object["platform"]?.string) + destinations
    let sdks = platforms.compactMap { platform in Self.sdksByPlatform[platform] }.distinct()
    guard let type = object["type"]?.string, let firstSDK = sdks.first else { return nil }

    let sources = SpecSources(object["sources"], root: root)
    try budget.spend(sources.platformListings.count)
    let info = object["info"]?["path"]?.string
    var presets = ["SDKROOT": firstSDK, "SUPPORTED_PLATFORMS": sdks.joined(separator: " ")]
    presets["INFOPLIST_FILE"] = info
    presets["PRODUCT_NAME"] = productName
    let fallbacks = [
      "ASSETCATALOG_COMPILER_APPICON_NAME": "AppIcon",
      "PRODUCT_BUNDLE_IDENTIFIER": identifier(ofTarget: name),
      "INFOPLIST_FILE": try infoPlist(among: sources)?.path(from: root),
    ]

    let dependencies = SpecDependencies(object["dependencies"], root: root)
    return Target(
      name: name,
      kind: Target.Kind(productType: type),
      configurations: try configurations(
        of: object, named: name, presets: presets, fallbacks: fallbacks.compactMapValues(\.self)),
      sourceRoot: root,
      productFile: type.hasPrefix("framework") ? (productName ?? name) + ".framework" : nil,
      dependencies: dependencies.targets,
      linkedFiles: dependencies.frameworkPaths.map(\.fileName),
      linkedPaths: dependencies.frameworkPaths,
      listedSources: sources.compiled,
      localPackagePaths: dependencies.hasPackages ? packagePaths : [],
      listedResources: sources.copied,
      folders: sources.folders,
      platformFilters: PlatformFilter.table(of: sources.platformListings + dependencies.platformListings),
      scripts: Self.scripts(of: object),
      manifestInfo: info.map { file in
        let properties = object["info"]?["properties"].map(PlistValue.init)?.dictionary
        return ManifestInfoPlist(extendingUsualWith: properties ?? PlistDictionary(), at: path(file))
      })
  }

  /// `presets` lie over the project's settings, and `fallbacks` count only where nothing else sets them.
  private func configurations(
    of target: JSON, named targetName: String, presets: [String: String], fallbacks: [String: String]
  ) throws(Diagnostic) -> Configurations {
    let lowest = Configurations.Layer.table(fallbacks.map { name, value in (name, value) })
    let files = configurationFiles(of: target)
    let own = target["settings"]
    var layers: [String: [Configurations.Layer]] = [:]
    for name in configurationNames {
      let table = try settings.layer(of: own, in: name, over: presets)
      try budget.spend(presets.count)
      layers[name] = [lowest] + (projectLayers[name] ?? []) + Array(ifPresent: files[name]) + [table]
    }
    return Configurations(
      names: configurationNames,
      defaultName: options["defaultConfig"]?.string,
      layers: layers,
      targetName: targetName,
      projectName: name,
      developmentLanguage: options["developmentLanguage"]?.string ?? "en")
  }

  private func identifier(ofTarget name: String) -> String? {
    guard let prefix = options["bundleIdPrefix"]?.string else { return nil }
    let hyphenated = name.split(on: "_", keepingEmpty: true).joined(separator: "-")
    return prefix + "." + hyphenated.filter { letter in letter.isLetter || letter.isNumber || "-.".contains(letter) }
  }

  /// XcodeGen takes the first that it finds among the sources.
  private func infoPlist(among sources: SpecSources) throws(Diagnostic) -> String? {
    if let listed = sources.copied.first(where: { path in path.fileName == "Info.plist" }) { return listed }
    for folder in sources.folders {
      let prefix = folder.path.isEmpty ? "" : folder.path + "/"
      let start = infoPlists.partitioningIndex { path in path >= prefix }
      let inside = infoPlists[start...].prefix { path in path.isInside(folder.path) }
      try budget.spend(inside.count)
      let members = inside.filter { path in path.relative(to: folder.path).map(folder.has) == true }
      if let nearest = members.sorted(on: \.pathParts.count).first { return nearest }
    }
    return nil
  }

  private static func scripts(of target: JSON) -> [ScriptPhase] {
    SpecLoader.scriptLists.flatMap { list in target[list]?.elements ?? [] }.compactMap { script in
      // XcodeGen copies a file's text into the project, which comes to the same as calling it.
      let call = script["path"]?.string.map { path in "\"$SRCROOT/\(path.normalizedPath)\"" }
      guard let text = script["script"]?.string ?? call else { return nil }
      return ScriptPhase(
        name: script["name"]?.string, text: text, inputPaths: script["inputFiles"]?.strings ?? [],
        outputPaths: script["outputFiles"]?.strings ?? [])
    }
  }
}
