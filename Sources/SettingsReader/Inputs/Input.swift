import Basics
import PropertyLists
import SystemCalls

/// What the user named: a folder, one plist, an archive, `REV:PATH` or `REV`.
package struct Input: Sendable {
  let files: InputFiles
  /// What messages put before a path in the input.
  let location: String
  /// The name of the input's top folder.
  let name: String
  /// Set when the input is one page, whose folder then stands as the bundle.
  var onlyPage: String?

  package init(tree: any FileTree, location: String, name: String, onlyPage: String? = nil) {
    (files, self.location, self.name, self.onlyPage) = (InputFiles(tree), location, name, onlyPage)
  }

  package init(_ argument: String, git: Git = Git()) throws(Diagnostic) {
    switch Disk.status(of: argument)?.kind {
    case .folder:
      let location = argument.count > 1 ? argument.withoutSuffix("/") ?? argument : argument
      self.init(tree: try FolderTree(argument), location: location, name: Disk.realPath(of: argument)?.fileName ?? "")
    case .file where argument.ends(with: ".plist"):
      self.init(
        tree: try FolderTree(argument.folder, depth: 3), location: argument.folder,
        name: Disk.realPath(of: argument.folder)?.fileName ?? "", onlyPage: argument.fileName)
    case .file:
      do { self.init(tree: try ArchiveTree(argument), location: argument, name: "") } catch {
        guard (try? Disk.read(argument, limit: 1 << 16)).flatMap(ParsedPlist.Resemblance.init) == .page,
          !Self.isArchive(argument)
        else { throw error }
        throw Diagnostic("looks like a page, but a device finds a page only if its name ends in .plist", file: argument)
      }
    case .some: throw Diagnostic("is neither a file nor a folder", file: argument)
    case nil:
      guard let colon = argument.firstIndex(of: ":"), colon != argument.startIndex else {
        // A bare revision stands for the current folder in it.
        if let input = try? Input(git, revision: argument, path: git.prefix()) {
          self = input
          return
        }
        let hint = didYouMean(argument.fileName, among: Disk.names(in: argument.folder) ?? [])
        throw Diagnostic("there is no such file or folder.\(hint)", file: argument)
      }
      let (revision, path) = (String(argument[..<colon]), String(argument[colon...].dropFirst()))
      guard !Self.isArchive(path) else {
        throw Diagnostic("an archive is not read from git. Save it first, with git show.", file: argument)
      }
      guard let input = try Input(git, revision: revision, path: path) else {
        throw Diagnostic(
          "the revision \(revision) has no folder or plist \(path). The path starts at the top of the repository.")
      }
      self = input
    }
  }

  /// Nil if the revision lacks the path.
  package init?(_ git: Git, revision: String, path: String) throws(Diagnostic) {
    guard let path = path.confined else { return nil }
    let page = path.ends(with: ".plist") ? path.fileName : nil
    let folder = page == nil ? path : path.folder
    guard let tree = try GitTree(git, tree: try git.tree(of: revision), folder: folder) else { return nil }
    self.init(tree: tree, location: "\(revision):\(folder)", name: folder.fileName, onlyPage: page)
    if let page, !files.has(page) { return nil }
  }

  static func isArchive(_ path: String) -> Bool {
    path.ends(with: ".ipa", ".zip", ".deb", ".tar", ".tgz", ".tar.gz", ".tar.xz")
  }

  func location(of path: String) -> String {
    location.hasSuffix(":") ? location + path : location.appending(path: path)
  }
}
