import Basics

/// What a search passes over.
enum Clutter {
  private static let generatedFolders: Set = [
    "node_modules", "Pods", "Carthage", "DerivedData", "build", "Build", "SourcePackages", "_site", "obj",
  ]

  /// Hidden files, AppleDouble files, and what editors and merges leave behind.
  private static func isLeftover(_ name: String) -> Bool {
    if name.hasPrefix(".") || name.hasPrefix("~$") || name == "__MACOSX" { return true }
    return name.ends(with: "~", ".orig", ".bak", ".swp", "#")
  }

  /// A bundle may well have a folder called Pods, so inside one only leftovers count.
  static func skips(_ name: String, in parent: String) -> Bool {
    var isInBundle: Bool { (parent + "/").has(".bundle/") }
    return isLeftover(name) || (generatedFolders.contains(name) && !isInBundle)
  }

  /// Whether any part of the path is skipped. `top` is the name of the folder in which it starts.
  static func skips(path: String, under top: String) -> Bool {
    var parent = top
    for name in path.pathParts {
      if skips(name, in: parent) { return true }
      parent += "/" + name
    }
    return false
  }
}
