import Basics
import PropertyLists

/// Writes a `project.pbxproj` whose files all stand in its main group.
package struct ProjectFile: FileContent {
  package struct Target: Sendable {
    let name: String
    let type: String
    let sources: [String]
    let resources: [String]
    let settings: PlistValue
    let configurationFile: String?
    let dependencies: [String]
    let scripts: [String]
    /// Each configuration's settings, which lie over `settings`.
    let configurations: PlistValue

    package init(
      _ name: String,
      type: String = "application",
      sources: [String] = [],
      resources: [String] = [],
      settings: PlistValue = [:],
      configurationFile: String? = nil,
      dependencies: [String] = [],
      scripts: [String] = [],
      configurations: PlistValue = ["Release": [:]]
    ) {
      self.name = name
      self.type = type
      self.sources = sources
      self.resources = resources
      self.settings = settings
      self.configurationFile = configurationFile
      self.dependencies = dependencies
      self.scripts = scripts
      self.configurations = configurations
    }
  }

  private let targets: [Target]
  private let developmentRegion: String
  private var objects: [(String, PlistValue)] = []

  package init(developmentRegion: String = "en", _ targets: Target...) {
    self.targets = targets
    self.developmentRegion = developmentRegion
  }

  package var content: Bytes {
    var writer = self
    return writer.document().xmlDocument()
  }

  private mutating func add(_ object: PlistValue, as name: String? = nil) -> PlistValue {
    let id = name ?? "object \(objects.count)"
    objects.append((id, object))
    return .string(id)
  }

  private mutating func document() -> PlistValue {
    let paths = targets.flatMap { $0.sources + $0.resources + Array(ifPresent: $0.configurationFile) }.distinct()
    let files = paths.map { add(["isa": "PBXFileReference", "path": .string($0)], as: $0) }
    let names = targets.flatMap { $0.configurations.dictionary?.written ?? [] }.map(\.key).distinct()
    let allConfigurations = PlistValue.dictionary(PlistDictionary(pairs: names.map { ($0, [:]) }))
    let project: PlistValue = [
      "developmentRegion": .string(developmentRegion),
      "mainGroup": add(["isa": "PBXGroup", "children": .list(files)]),
      "buildConfigurationList": configurations(allConfigurations, sharing: ["SDKROOT": "iphoneos"], file: nil),
      "targets": .list(targets.map { add($0) }),
    ]
    let root = add(project)
    return ["rootObject": root, "objects": .dictionary(PlistDictionary(pairs: objects))]
  }

  private mutating func add(_ target: Target) -> PlistValue {
    let sources = phase("PBXSourcesBuildPhase", target.sources)
    let resources = phase("PBXResourcesBuildPhase", target.resources)
    let scripts = target.scripts.map { add(["isa": "PBXShellScriptBuildPhase", "shellScript": .string($0)]) }
    let object: PlistValue = [
      "name": .string(target.name),
      "productType": "com.apple.product-type.\(target.type)",
      "buildPhases": .list([sources, resources] + scripts),
      "buildConfigurationList": configurations(
        target.configurations, sharing: target.settings, file: target.configurationFile),
      "dependencies": .list(target.dependencies.map { add(["target": "target \($0)"]) }),
    ]
    return add(object, as: "target \(target.name)")
  }

  private mutating func phase(_ kind: PlistValue, _ paths: [String]) -> PlistValue {
    let files = paths.map { add(["fileRef": .string($0)]) }
    return add(["isa": kind, "files": .list(files)])
  }

  private mutating func configurations(_ byName: PlistValue, sharing shared: PlistValue, file: String?) -> PlistValue {
    let configurations = (byName.dictionary?.written ?? []).map { own in
      let settings = PlistDictionary([shared, own.value].flatMap { $0.dictionary?.written ?? [] })
      return add([
        "name": .string(own.key), "buildSettings": .dictionary(settings),
        "baseConfigurationReference": .string(file ?? ""),
      ])
    }
    return add(["buildConfigurations": .list(configurations)])
  }
}
