import Basics
import PropertyLists

/// Reads the configurations of a `project.pbxproj`.
struct PBXSettings {
  private typealias NamedLayers = (name: String, layers: [Configurations.Layer])

  private let project: ProjectObjects
  private let projectName: String
  private var ofProject: [NamedLayers] = []

  init(of project: ProjectObjects, named projectName: String) {
    self.project = project
    self.projectName = projectName
    ofProject = configurations(of: project.root)
  }

  func configurations(of target: PlistDictionary, named name: String, budget: ProjectBudget) throws(Diagnostic)
    -> Configurations
  {
    let own = configurations(of: target)
    var layersByName: [String: [Configurations.Layer]] = [:]
    for (name, layers) in ofProject + own {
      try budget.spend(layers.map(\.assignments.count).reduce(1, +))
      layersByName[name, default: []] += layers
    }
    return Configurations(
      names: (own.nonEmpty ?? ofProject).map(\.name),
      defaultName: project[target.text("buildConfigurationList")]?.text("defaultConfigurationName"),
      layers: layersByName,
      targetName: name,
      projectName: projectName,
      developmentLanguage: project.root.text("developmentRegion") ?? "")
  }

  /// `owner` is the project or a target.
  private func configurations(of owner: PlistDictionary) -> [NamedLayers] {
    guard let list = project[owner.text("buildConfigurationList")] else { return [] }
    let named = project.objects(in: "buildConfigurations", of: list).compactMap { configuration in
      configuration.text("name").map { name in (name: name, layers: layers(of: configuration)) }
    }
    return named.distinct(by: \.name)
  }

  /// Its `.xcconfig` file, and then its own settings.
  private func layers(of configuration: PlistDictionary) -> [Configurations.Layer] {
    let inSynchronizedFolder = project.path(of: configuration.text("baseConfigurationReferenceAnchor")).map { folder in
      folder.appending(path: configuration.text("baseConfigurationReferenceRelativePath") ?? "")
    }
    let file = project.path(of: configuration.text("baseConfigurationReference")) ?? inSynchronizedFolder
    let entries = configuration["buildSettings"]?.dictionary?.written ?? []
    let own = entries.map { entry in (name: entry.key, value: entry.value.texts.joined(separator: " ")) }
    return Array(ifPresent: file.map(Configurations.Layer.file)) + [.table(own)]
  }
}
