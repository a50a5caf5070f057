import Basics

/// The targets of a project file, each in the configuration that ships.
///
/// A format has a folder of its own, and only says what its targets declare. `Configurations` evaluates that.
package struct BuildProject: Sendable {
  /// In the order of the project.
  package private(set) var targets: [Target] = []
  /// Says that a part of the project file is absent, so that the targets may have more than they show.
  package internal(set) var gap: Diagnostic?

  /// What evaluating any configuration costs, in entries.
  private static let costOfConfiguration = 20

  /// `path` starts at the top of the input, as do the paths of the other files that `read` is asked for.
  package init(
    _ bytes: Bytes, path: String, schemes: SharedSchemes = SharedSchemes(), read: @escaping (String) -> Bytes?
  ) throws(Diagnostic) {
    let budget = ProjectBudget(forFile: path)
    var declared =
      if path.ends(with: ".xcproj") {
        try XCProjReader.targets(in: bytes, path: path, budget: budget)
      } else {
        try PBXTargetReader.targets(in: bytes, path: path, budget: budget)
      }
    for index in declared.indices {
      declared[index].configurations.schemes = schemes.archiving(declared[index].name, inProject: path.folder)
    }
    try self.init(declared, budget: budget, read: read)
  }

  /// Takes the targets as any format declares them.
  init(_ declared: [Target], budget: ProjectBudget, read: @escaping (String) -> Bytes?) throws(Diagnostic) {
    var loader = XCConfigLoader(sourceRoot: declared.first?.sourceRoot ?? "", read: read)
    for var target in declared {
      try budget.requireFew(configurations: target.configurations.names)
      try budget.spend(on: target.folders)
      for (name, layers) in target.configurations.layers {
        let loaded = layers.flatMap { layer in Self.loading(layer, with: &loader) }
        try budget.spend(loaded.map(\.assignments.count).reduce(Self.costOfConfiguration + loaded.count, +))
        target.configurations.layers[name] = loaded
      }
      targets.append(target)
    }
    targets = targets.map { target in target.evaluated(in: target.configurations.shippingName, preferring: nil) }
  }

  /// One for each `.xcodeproj` among the paths. Xcode prefers the newer format.
  package static func projectFiles(among paths: [String]) -> [String] {
    let files = paths.filter { path in path.ends(with: ".xcodeproj/project.pbxproj", ".xcodeproj/project.xcproj") }
    return files.grouped(by: \.folder).compactMap { _, rivals in
      rivals.movingToFront { path in path.ends(with: ".xcproj") }.first
    }
  }

  private static func loading(_ layer: Configurations.Layer, with loader: inout XCConfigLoader)
    -> [Configurations.Layer]
  {
    guard case .file(let path) = layer else { return [layer] }
    let content = loader.content(ofFileAt: path)
    return [.assignments(content.assignments)] + content.unreadPaths.distinct().map(Configurations.Layer.unread)
  }
}
