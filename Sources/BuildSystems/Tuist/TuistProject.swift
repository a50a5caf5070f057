import Basics
import PropertyLists
import SourceCode

/// Says what targets Tuist would generate from a `Project.swift`.
struct TuistProject {
  private(set) var targets: [Target] = []

  private let project: ManifestValue
  private let paths: TuistPaths
  private let settings: TuistSettings
  private let manifestPath: String

  /// Without these, a helper's `static let app` of any type could be taken for `product: .app`.
  private static let library = ManifestLibrary(
    typesByLabel: [
      "product": ["Product"], "destinations": ["Destinations", "Destination", "Set"], "platform": ["Platform"],
      "infoPlist": ["InfoPlist"], "settings": ["Settings", "SettingsDictionary", "Dictionary"],
      "targets": ["Target", "TargetReference", "Array"], "dependencies": ["TargetDependency", "Array"],
      "scripts": ["TargetScript", "Array"], "name": ["ConfigurationName", "String"],
      "configuration": ["ConfigurationName"],
      "configurations": ["Configuration", "Array"], "sources": ["SourceFilesList", "SourceFileGlob"],
      "resources": ["ResourceFileElements", "ResourceFileElement"], "bundleId": ["String"],
    ],
    otherTypes: [
      "Project", "Options", "Path", "Plist", "Value", "SettingValue", "Scheme", "BuildAction", "RunAction",
      "ArchiveAction", "BuildableFolder",
    ])
  private static let kinds: [String: Target.Kind] = [
    "app": .application, "framework": .library, "staticFramework": .library, "staticLibrary": .library,
    "dynamicLibrary": .library, "unitTests": .tests, "uiTests": .tests, "appExtension": .embeddedProgram,
    "extensionKitExtension": .embeddedProgram, "messagesExtension": .embeddedProgram, "appClip": .embeddedProgram,
    "watch2App": .embeddedProgram, "watch2Extension": .embeddedProgram,
  ]
  /// By a word in the name of a destination or a platform, such as `appleTv` or `tvOS`. The first that fits counts.
  private static let sdks: KeyValuePairs = [
    "ios": "iphoneos", "iphone": "iphoneos", "ipad": "iphoneos", "catalyst": "iphoneos", "tv": "appletvos",
    "watch": "watchos", "vision": "xros", "mac": "macosx",
  ]

  /// `root` is the folder that `.relativeToRoot` starts from.
  init(_ manifest: SourceFile, helpers: [SourceFile], root: String) throws(Diagnostic) {
    manifestPath = manifest.path
    project = Self.library.value(ofConstant: "project", in: manifest, helpers: helpers)
    paths = TuistPaths(manifestFolder: manifest.path.folder, root: root)
    settings = TuistSettings(project["settings"], paths: paths)

    guard let declared = project["targets"]?.items else { throw failure("its targets") }
    targets = try declared.map(target)
  }

  private func failure(_ what: String) -> Diagnostic {
    Diagnostic("\(what) cannot be worked out without running it", at: Place(manifestPath))
  }

  private func target(_ declared: ManifestValue) throws(Diagnostic) -> Target {
    guard let name = declared["name"]?.text, let product = declared["product"]?.name else {
      throw failure("one of its targets")
    }
    let kind = Self.kinds[product] ?? .other
    let sources = paths.folders(in: declared["sources"], use: .compiled)
    let resources = paths.folders(in: declared["resources"], use: .copied)
    let buildable = paths.folders(in: declared["buildableFolders"], use: .byType)
    guard kind != .application || (resources != nil && buildable != nil) else {
      throw failure("the resources of \(name)")
    }
    let dependencies = Self.dependencies(in: declared["dependencies"])

    let target = Target(
      name: name,
      kind: kind,
      configurations: configurations(of: declared, named: name),
      sourceRoot: paths.manifestFolder,
      dependencies: dependencies ?? [],
      knownRegions: project["options"]?["defaultKnownRegions"]?.items?.compactMap(\.text) ?? [],
      folders: [sources, resources, buildable].compacted().flatMap(\.self),
      scripts: ((declared["scripts"] ?? declared["actions"])?.items ?? []).compactMap(script),
      manifestInfo: Self.info(declared["infoPlist"], paths: paths))
    let showsAllSource = sources != nil && buildable != nil && dependencies != nil
    return showsAllSource ? target : target.withAllSource(in: paths.root)
  }

  /// The names of the targets among them. Nil if one of them is not known.
  private static func dependencies(in list: ManifestValue?) -> [String]? {
    guard let list else { return [] }
    guard let dependencies = list.items else { return nil }
    var names: [String] = []
    for dependency in dependencies {
      let isOutside = ["external", "package", "sdk", "framework", "xcframework", "library", "xctest"].contains(
        dependency.name)
      if isOutside { continue }
      let target = dependency["target"] ?? dependency["name"] ?? dependency[nil]?["name"]
      guard dependency.name == "target" || dependency.name == "project", let name = target?.text else { return nil }
      names.append(name)
    }
    return names
  }

  private func script(_ declared: ManifestValue) -> ScriptPhase? {
    let words = (declared["arguments"]?.items ?? []).compactMap(\.text)
    let file = declared["path"].flatMap(paths.path).map { path in
      "\"$SRCROOT/\(path.path(from: paths.manifestFolder))\""
    }
    let command = (file ?? declared["tool"]?.text).map { program in ([program] + words).joined(separator: " ") }
    guard let text = declared["script"]?.text ?? command else { return nil }
    return ScriptPhase(
      name: declared["name"]?.text, text: text,
      inputPaths: declared["inputPaths"]?.items?.compactMap(\.text) ?? [],
      outputPaths: declared["outputPaths"]?.items?.compactMap(\.text) ?? [])
  }

  /// Nil where the Info.plist is a file.
  private static func info(_ declared: ManifestValue?, paths: TuistPaths) -> ManifestInfoPlist? {
    guard let declared, declared != .call("default", []) else {
      return ManifestInfoPlist(extendingUsualWith: PlistDictionary())
    }
    guard paths.path(declared) == nil else { return nil }

    let written = declared.arguments.first?.value
    guard declared.name == "extendingDefault" || declared.name == "dictionary",
      case .dictionary(let entries, let isWhole) = written
    else { return ManifestInfoPlist(extendingUsualWith: unknownProperties(except: [])) }

    let known = entries.map { key, value in (key, PlistValue.string(value.settingText)) }.sorted(on: \.0)
    let unknown = isWhole ? [] : unknownProperties(except: Set(entries.keys)).written
    let properties = PlistDictionary(unknown + PlistDictionary(pairs: known).written)
    return declared.name == "dictionary"
      ? ManifestInfoPlist(properties: properties) : ManifestInfoPlist(extendingUsualWith: properties)
  }

  /// Properties that are not known may well give the app another name and version than Tuist would.
  private static func unknownProperties(except knownKeys: Set<String>) -> PlistDictionary {
    let keys = ["CFBundleName", "CFBundleShortVersionString"].filter { key in !knownKeys.contains(key) }
    return PlistDictionary(pairs: keys.map { key in (key, .string(BuildSettings.unknownValue)) })
  }

  private func configurations(of target: ManifestValue, named name: String) -> Configurations {
    let destinations = (target["destinations"] ?? target["platform"]).map { value in value.items ?? [value] } ?? []
    let sdks = destinations.compactMap { destination in
      Self.sdks.first { word, _ in destination.name?.lowercased().has(word) == true }?.value
    }
    var derived = [
      "PRODUCT_BUNDLE_IDENTIFIER": target["bundleId"]?.settingText ?? "",
      "PRODUCT_NAME": target["productName"]?.settingText ?? name.replacing("-", with: "_"),
      "SUPPORTED_PLATFORMS": sdks.distinct().joined(separator: " "),
    ]
    derived["INFOPLIST_FILE"] = target["infoPlist"].flatMap(paths.path)?.path(from: paths.manifestFolder)

    let own = TuistSettings(target["settings"], paths: paths)
    let lowest = Configurations.Layer.table([("ASSETCATALOG_COMPILER_APPICON_NAME", "AppIcon")])
    let layers = settings.configurationNames.map { configuration in
      (
        configuration,
        [lowest] + settings.layers(in: configuration, over: [:]) + own.layers(in: configuration, over: derived)
      )
    }
    return Configurations(
      names: settings.configurationNames,
      layers: Dictionary(layers) { first, _ in first },
      targetName: name,
      projectName: project["name"]?.text ?? "",
      developmentLanguage: project["options"]?["developmentRegion"]?.text ?? "en",
      schemes: schemes(archiving: name))
  }

  private func schemes(archiving target: String) -> [Scheme] {
    (project["schemes"]?.items ?? []).compactMap { scheme in
      let built = (scheme["buildAction"]?["targets"]?.items ?? []).map { reference in
        reference.text ?? (reference[nil] ?? reference["target"])?.text
      }
      guard built.contains(target), let name = scheme["name"]?.text,
        let archived = scheme["archiveAction"]?["configuration"]?.configurationName
      else { return nil }
      let launched = scheme["runAction"]?["configuration"]?.configurationName
      return Scheme(name: name, archiveConfiguration: archived, launchConfiguration: launched)
    }
  }
}
