import Basics
import PropertyLists

/// A folder, an archive or a git revision.
package protocol FileTree: Sendable {
  var entries: [TreeEntry] { get }
  /// Announces reads, so that a stream or a process can serve them all in one pass.
  func prepare(_ paths: [String]) throws(Diagnostic)
  /// Safe to call from several threads.
  func read(_ path: String) throws(Diagnostic) -> Bytes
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
