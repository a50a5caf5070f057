import Basics
import SystemCalls

/// The git program, run in one folder. It only ever reads.
package struct Git: Sendable {
  private let folder: String

  package init(in folder: String = ".") {
    self.folder = folder.nonEmpty ?? "."
  }

  /// Nil if git ran and said no.
  func output(_ arguments: [String], input: Bytes = []) throws(Diagnostic) -> Bytes? {
    guard let outcome = Subprocess.run(["git", "-C", folder] + arguments, input: input) else {
      throw Diagnostic("git is needed to read a revision, and it is not installed or not on PATH")
    }
    return outcome.succeeded ? outcome.output : nil
  }

  private func lines(_ arguments: [String]) throws(Diagnostic) -> [String] {
    try output(arguments)?.text.split(on: "\n") ?? []
  }

  /// The folder's path from the top of its repository.
  package func prefix() throws(Diagnostic) -> String {
    guard let prefix = try output(["rev-parse", "--show-prefix"]) else {
      let path = Disk.realPath(of: folder) ?? folder
      throw Diagnostic("is not inside a git repository, so it has no revisions or tags", file: path)
    }
    return prefix.text.trimmed.confined ?? ""
  }

  private func requireRepository() throws(Diagnostic) {
    _ = try prefix()
  }

  /// The way to the top of the repository.
  package func top() throws(Diagnostic) -> String {
    folder + String(repeating: "/..", count: try prefix().pathParts.count)
  }

  /// The identifier of a revision's tree.
  func tree(of revision: String) throws(Diagnostic) -> String {
    if let tree = try output(["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{tree}"]) {
      return tree.text.trimmed
    }
    let hint = didYouMean(revision, among: try tags(matching: "*"))
    throw Diagnostic("git knows no revision \(revision.quoted).\(hint)")
  }

  /// Oldest first, by version number. A tag such as 2.0-beta comes before 2.0.
  package func tags(matching pattern: String) throws(Diagnostic) -> [String] {
    try requireRepository()
    return try lines(["-c", "versionsort.suffix=-", "tag", "--list", "--sort=version:refname", "--", pattern])
  }

  /// The tags of the commits that descend from `revision`.
  package func tags(after revision: String) throws(Diagnostic) -> Set<String> {
    let atOrAfter = try lines(["tag", "--contains=" + revision])
    let atRevision = try lines(["tag", "--points-at=\(revision)^{commit}"])
    return Set(atOrAfter).subtracting(atRevision)
  }
}
