import Basics
import PropertyLists

/// A folder, an archive or a git revision.
package protocol FileTree: Sendable {
  var entries: [TreeEntry] { get }
  /// Announces reads, so that a stream or a process can serve them all in one pass.
  func prepare(_ paths: [String]) throws(Failure)
  /// Safe to call from several threads.
  func read(_ path: String) throws(PlistError) -> Bytes
}

package struct TreeEntry: Sendable {
  package enum Kind: Sendable {
    case file(size: Int)
    case folder
    /// The target's path from the top of the tree, or nil if it is not in the tree.
    case link(to: String?)
  }

  package let path: String
  package let kind: Kind

  package init(_ path: String, _ kind: Kind) { (self.path, self.kind) = (path, kind) }
}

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
    for name in path.pieces("/") {
      if skips(name, in: parent) { return true }
      parent += "/" + name
    }
    return false
  }
}
