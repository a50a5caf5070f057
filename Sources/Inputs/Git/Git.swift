import Basics
import SystemCalls

/// The git program, run in one folder. It only ever reads, and only with commands that no setting changes.
package struct Git: Sendable {
  private let folder: String
  private let objects: GitObjects
  /// The files' contents, with their identifiers as versions.
  let blobs = FileCache<String, Bytes>()

  /// A hook's caller sets these for its own repository, which need not be the one that the folder is in.
  private static let redirectingVariables = [
    "GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_NAMESPACE",
    "GIT_PREFIX",
  ]

  package init(in folder: String = ".") {
    self.folder = folder.nonEmpty ?? "."
    objects = GitObjects(git: ["git", "-C", self.folder], withoutVariables: Self.redirectingVariables)
  }

  private func run(_ arguments: [String], input: Bytes = []) throws(Diagnostic) -> Subprocess.Outcome {
    let command = ["git", "-C", folder] + arguments
    guard let outcome = Subprocess.run(command, input: input, withoutVariables: Self.redirectingVariables) else {
      throw Diagnostic("git is needed to read a revision, and it is not installed or not on PATH")
    }
    return outcome
  }

  /// Throws what git says if it fails.
  func output(_ arguments: [String], input: Bytes = []) throws(Diagnostic) -> Bytes {
    let outcome = try run(arguments, input: input)
    guard outcome.succeeded else { throw Self.failure(of: outcome) }
    return outcome.output
  }

  private static func failure(of outcome: Subprocess.Outcome) -> Diagnostic {
    let lines = outcome.errors.split(on: "\n").map(\.trimmed).prefix(8)
    return Diagnostic("git says: \(lines.joined(separator: " ").nonEmpty ?? "nothing, and fails")")
  }

  func lines(_ arguments: [String]) throws(Diagnostic) -> [String] {
    try output(arguments).text.split(on: "\n")
  }

  /// Whether the folder is in a repository, even one that git refuses to read.
  package var isInRepository: Bool {
    let top = Disk.repositoryTop(around: Disk.realPath(of: folder) ?? folder)
    return top != nil || (try? output(["rev-parse"])) != nil
  }

  /// The folder's path from the top of its repository.
  package func prefix() throws(Diagnostic) -> String {
    let outcome = try run(["rev-parse", "--show-prefix"])
    if outcome.succeeded { return outcome.output.text.trimmed.confined ?? "" }
    guard !isInRepository else { throw Self.failure(of: outcome) }
    let path = Disk.realPath(of: folder) ?? folder
    throw Diagnostic("is not inside a git repository, so it has no revisions or tags", file: path)
  }

  /// What to tell someone whose clone lacks history. Nil for a whole one.
  package var adviceForShallowClone: String? {
    guard (try? lines(["rev-parse", "--is-shallow-repository"])) == ["true"] else { return nil }
    return "This clone is shallow: git fetch --unshallow --tags brings its history."
  }

  /// The top of the folder's repository, if that is another's submodule.
  package var submoduleFolder: String? {
    guard (try? lines(["rev-parse", "--show-superproject-working-tree"]))?.isEmpty == false else { return nil }
    return try? lines(["rev-parse", "--show-toplevel"]).first
  }

  /// The identifier of a revision's tree.
  package func tree(of revision: String) throws(Diagnostic) -> String {
    if let tree = try object(named: revision + "^{tree}") { return tree.identifier }
    _ = try prefix()
    let hint = didYouMean(revision, among: try lines(["for-each-ref", "--format=%(refname:strip=2)", "refs/tags"]))
    throw Diagnostic("git knows no revision \(revision.quoted).\(adviceForShallowClone.map { " " + $0 } ?? hint)")
  }

  /// Nil where the name stands for nothing.
  func object(named name: String, readingUpTo limit: Int = Limits.fileBytes) throws(Diagnostic) -> GitObject? {
    switch objects.object(named: name, readingUpTo: limit) {
    case .found(let object): return object
    case .missing: return nil
    case .failed:
      // If the cause is still there, git names it when it is asked by itself.
      _ = try prefix()
      _ = try output(["cat-file", "--batch-check"], input: Bytes((name + "\n").utf8))
      throw Diagnostic("git stopped while it was reading \(name)", fix: "If it does so again, run git fsck.")
    }
  }

  /// Whether the revision has a file or folder at this path from the top.
  package func has(_ path: String, in revision: String) throws(Diagnostic) -> Bool {
    try object(named: "\(try tree(of: revision)):\(path)") != nil
  }

  /// The day of a revision's commit, such as `2026-03-01`.
  package func date(of revision: String) -> String? {
    let options = ["--max-count=1", "--format=%cs", "--encoding=UTF-8"]
    return try? lines(["rev-list"] + options + ["--end-of-options", revision, "--"]).last
  }

  /// Every file of a revision, from the top. It reads no file's content, so a partial clone fetches none.
  package func paths(in revision: String) throws(Diagnostic) -> [String] {
    let listing = try output(["ls-tree", "-r", "-z", "--name-only", "--full-tree", try tree(of: revision)])
    return listing.split(separator: 0).map(\.text)
  }

  /// The submodule that the path is, or leads into.
  package func submodule(at path: String, in tree: String) throws(Diagnostic) -> String? {
    let records = try output(["ls-tree", "-r", "-d", "-z", "--full-tree", tree]).split(separator: 0)
    return records.compactMap(Self.submodulePath).first { path == $0 || path.isInside($0) }
  }

  /// Nil where a record of `git ls-tree` is anything else.
  static func submodulePath(in record: ArraySlice<UInt8>) -> String? {
    let submoduleMode = "160000"
    guard record.starts(with: submoduleMode.utf8) else { return nil }
    return record.drop { !$0.is("\t") }.dropFirst().text
  }
}
