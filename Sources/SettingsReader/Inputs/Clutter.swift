import Basics

/// What a search passes over.
package enum Clutter {
  private static let folders: Set = [
    "node_modules", "Pods", "Carthage", "DerivedData", "build", "Build", "SourcePackages", "_site", "obj",
  ]

  /// Hidden files, AppleDouble files, and what editors and merges leave behind.
  package static func isLeftover(_ name: String) -> Bool {
    name.hasPrefix(".") || name.hasPrefix("~$") || name == "__MACOSX"
      || name.ends(with: "~", ".orig", ".bak", ".swp", "#")
  }

  /// A bundle may well have a folder called Pods, so inside one only leftovers count.
  static func skips(_ name: String, in parent: String) -> Bool {
    isLeftover(name) || (folders.contains(name) && !(parent + "/").has(".bundle/"))
  }

  static func skips(path: String, under top: String) -> Bool {
    var parent = top
    for name in path.split(on: "/") {
      if skips(name, in: parent) { return true }
      parent += "/" + name
    }
    return false
  }
}
