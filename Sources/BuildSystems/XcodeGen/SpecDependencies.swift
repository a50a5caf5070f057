import Basics

/// The `dependencies` of an XcodeGen target.
struct SpecDependencies {
  private(set) var targets: [String] = []
  private(set) var frameworkPaths: [String] = []
  private(set) var hasPackages = false
  private(set) var platformListings: [(name: String, platforms: [String])] = []

  init(_ dependencies: JSON?, root: String) {
    for dependency in dependencies?.elements ?? [] {
      let platforms = (dependency["destinationFilters"] ?? dependency["platforms"])?.strings ?? []
      // `Project/Target` is in another project.
      if let target = dependency["target"]?.string?.fileName {
        targets.append(target)
        platformListings.append((target, platforms))
      } else if let framework = dependency["framework"]?.string {
        frameworkPaths.append(root.appending(path: framework).normalizedPath)
        platformListings.append((framework.fileName, platforms))
      } else if dependency["package"] != nil {
        hasPackages = true
      }
    }
  }
}
