import Basics

/// What a search passes over.
package enum Clutter {
  /// What a build's output is usually called, and sometimes a folder of source.
  package static let outputFolders: Set = ["build", "Build", "obj"]

  private static let generatedFolders = outputFolders.union([
    "node_modules", "Pods", "Carthage", "DerivedData", "SourcePackages", "_site",
  ])

  private static let testFolders: Set = [
    "test", "tests", "testing", "__tests__", "fixtures", "__fixtures__", "testdata",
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

  /// Whether the path leads through a folder of tests or their fixtures.
  package static func isInTests(_ path: String) -> Bool {
    path.folder.pathParts.contains { name in
      name.hasSuffix("Tests") || testFolders.contains(name.lowercased())
    }
  }

  /// The files that no part of their path rules out. Each folder is judged once.
  static func removed<File>(from files: [File], path pathOf: (File) -> String, under top: String) -> [File] {
    var isFolderSkipped: [String: Bool] = [:]
    return files.filter { file in
      let path = pathOf(file)
      let folder = path.folder
      let isInSkippedFolder = isFolderSkipped[folder] ?? skips(path: folder, under: top)
      isFolderSkipped[folder] = isInSkippedFolder
      return !isInSkippedFolder && !skips(path.fileName, in: top + "/" + folder)
    }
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
