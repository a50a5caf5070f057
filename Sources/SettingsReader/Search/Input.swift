import Basics
import Inputs
import SourceCode
import SystemCalls

/// What the user named: a folder, one plist, an archive, `REV:PATH` or `REV`.
package struct Input: Sendable {
  private(set) var files: InputFiles
  /// What messages put before a path in the input.
  let location: String
  /// The name of the input's top folder.
  let name: String
  /// Set when the input is one page, whose folder then stands as the bundle.
  let onlyPage: String?
  /// Only a revision has them, and it lacks their files.
  private(set) var submodules: [String] = []
  let projectTargets = ProjectTargetsCache()
  let projectScripts = ProjectScriptsCache()
  let secretKeys = SecretKeyCache()

  package init(tree: any FileTree, location: String, name: String, onlyPage: String? = nil) {
    files = InputFiles(tree)
    self.location = location
    self.name = name
    self.onlyPage = onlyPage
  }

  package init(_ argument: String, git: Git = Git()) throws(Diagnostic) {
    switch Disk.status(of: argument)?.kind {
    case .folder: try self.init(folder: argument.inputFolder)
    case .file where argument.isPlistPath: try self.init(page: argument)
    case .file where argument.fileKind == .swiftSource:
      throw Diagnostic(
        "a Swift file cannot be the input", file: argument,
        fix: "Pass the project folder, and the view’s name with --screen.")
    case .file: try self.init(archive: argument)
    case .link, .other: throw Diagnostic("is neither a file nor a folder", file: argument)
    case nil: self = try Self.revision(argument, git: git)
    }
  }

  /// Nil if the revision lacks the path.
  package init?(_ git: Git, revision: String, path: String) throws(Diagnostic) {
    guard let path = path.confined else { return nil }
    let page = path.isPlistPath ? path.fileName : nil
    let folder = page == nil ? path : path.folder
    guard let tree = try GitTree(git, tree: try git.tree(of: revision), folder: folder) else { return nil }
    self.init(tree: tree, location: "\(revision):\(folder)", name: folder.fileName, onlyPage: page)
    submodules = tree.submodules
    if let page, !files.has(page) { return nil }
  }

  private init(folder: String) throws(Diagnostic) {
    let location = folder == "/" ? folder : folder.droppingSuffix("/")
    self.init(tree: try FolderTree(folder), location: location, name: Self.name(ofFolder: folder))
  }

  /// The folder around one page may be as large as a home folder, so only what a bundle can hold is listed.
  private init(page: String) throws(Diagnostic) {
    let tree = try FolderTree(page.folder, depth: 3)
    self.init(tree: tree, location: page.folder, name: Self.name(ofFolder: page.folder), onlyPage: page.fileName)
  }

  /// What nearly every bundle needs of an archive. Anything else takes a second pass over it.
  private static func isLikelyWanted(_ path: String) -> Bool {
    switch path.fileKind {
    case .plist, .table, .pluralTable, .xcodeProject, .buildSettings, .scheme, .manifest, .theosProject, .script: true
    case .image: ["Settings", "Pref", "Icon"].contains(where: path.has)
    case .stringCatalog, .assetList, .podspec, .swiftSource, .cSource, .cHeader, .otherSource, nil: false
    }
  }

  private init(archive path: String) throws(Diagnostic) {
    do {
      self.init(tree: try ArchiveTree(path, isLikelyWanted: Self.isLikelyWanted), location: path, name: "")
    } catch {
      let start = (try? Disk.read(path, limit: 1 << 16)) ?? []
      guard ParsedPlist.Resemblance(start) == .page, !path.isArchivePath else { throw error }
      throw Diagnostic("looks like a settings page, but iOS finds a page only if its name ends in .plist", file: path)
    }
  }

  /// An argument that names no file.
  private static func revision(_ argument: String, git: Git) throws(Diagnostic) -> Input {
    guard let colon = argument.firstIndex(of: ":"), colon != argument.startIndex else {
      let isRevision = git.isInRepository && (try? git.tree(of: argument)) != nil
      if isRevision { return try currentFolder(inRevision: argument, git: git) }
      var hint = didYouMean(argument.fileName, among: Disk.names(in: argument.folder) ?? [])
      if git.isInRepository, hint.isEmpty {
        // If git refuses the repository, its own words are the cause.
        _ = try git.prefix()
        hint = [" It is not a git revision either.", git.adviceForShallowClone].compacted().joined(separator: " ")
      }
      throw Diagnostic("there is no such file or folder.\(hint)", file: argument)
    }
    let revision = String(argument[..<colon])
    let path = String(argument[colon...].dropFirst()).withoutProjectFile
    guard !path.isArchivePath else {
      throw Diagnostic(
        "prefdoc cannot read an archive from a git revision", file: argument,
        fix: "Save it to a file first, with git show.")
    }
    guard let input = try Input(git, revision: revision, path: path) else {
      if let submodule = try git.submodule(at: path.normalizedPath, in: try git.tree(of: revision)) {
        throw Diagnostic(
          "\(submodule) is a submodule, so its files are not in the revision \(revision)",
          fix: "Run prefdoc inside the submodule, with one of its own revisions.")
      }
      throw Diagnostic(
        "the revision \(revision) has no folder or plist \(path)",
        fix: "The path must be relative to the repository’s root.")
    }
    return input
  }

  private static func currentFolder(inRevision revision: String, git: Git) throws(Diagnostic) -> Input {
    let folder = try git.prefix()
    guard let input = try Input(git, revision: revision, path: folder) else {
      throw Diagnostic(
        "the revision \(revision) does not have the current folder, \(folder.droppingSuffix("/"))",
        fix: "Name the folder that it had then, as in \(revision):PATH.")
    }
    return input
  }

  private static func name(ofFolder folder: String) -> String {
    Disk.realPath(of: folder)?.fileName ?? ""
  }

  /// In a repository of several tweaks, only the folder of the one that has the bundle, and the source that they share.
  func limitedToTweak(around bundle: FoundBundle) -> Input {
    guard let branch = bundle.ownBranch, isTweak(branch, withPaneIn: bundle.folder.folder) else { return self }
    // Without a Makefile to choose among them, all shared files would count as this tweak's.
    let hasMakefile = files.has(branch.appending(path: "Makefile"))
    var limited = self
    limited.files = files.limited(to: branch, keeping: hasMakefile ? bundle.sharedSources : [])
    return limited
  }

  /// Whether the folder is a package, or has hooks beside its pane and no package around it.
  private func isTweak(_ folder: String, withPaneIn paneFolder: String) -> Bool {
    func has(_ names: [String], in folder: String) -> Bool { names.contains { files.has(folder.appending(path: $0)) } }

    guard paneFolder.isInside(folder) else { return false }
    if has(TheosPackage.controlPaths, in: folder) { return true }
    let foldersAbove = [""] + folder.folder.foldersFromTop
    let isPartOfLargerPackage = foldersAbove.contains { has(TheosPackage.controlPaths + ["Makefile"], in: $0) }
    let hasHooks = files.paths(inside: folder).contains { $0.ends(with: ".x", ".xm") && !$0.isInside(paneFolder) }
    return hasHooks && !isPartOfLargerPackage
  }

  /// A path in the input as messages name it.
  func location(of path: String) -> String {
    location.followed(byPathInInput: path)
  }
}

extension String {
  /// People know their project by its project file, which stands for the folder around it.
  fileprivate var withoutProjectFile: String {
    let path = droppingSuffix("/")
    return path.ends(with: ".xcodeproj", ".xcworkspace") ? path.folder : self
  }

  /// For a project file on disk, the folder around it. Any other argument stays as it is.
  package var inputFolder: String {
    Disk.isFolder(self) ? withoutProjectFile.nonEmpty ?? "." : self
  }
}
