import Basics
import SettingsGraph
import SystemCalls
import Translating

/// Edits to the files of bundles on disk, of which either all are written or none.
package struct Transaction {
  private struct Write {
    /// As the user's tools can open it.
    let path: String
    let realPath: String
    let edit: FileEdit
  }

  private var writes: [Write] = []

  package init() {}

  package var isEmpty: Bool { writes.isEmpty }

  package var unifiedDiff: Bytes { writes.flatMap { $0.edit.unifiedDiff(named: $0.path) } }

  /// "de.lproj/Root.strings: 3 entries added.", each with its details indented below it.
  package func summaries(isTrial: Bool) -> [String] {
    writes.flatMap { write in
      let summary = "\(write.path): \(write.edit.summaryInWords(isTrial: isTrial))."
      return [summary] + write.edit.details(isTrial: isTrial).map { detail in "  " + detail }
    }
  }

  /// Refuses now whatever is known to fail, so that a dry run ends as the real one would.
  package mutating func add(_ edits: [FileEdit], to bundle: SettingsBundle) throws(Diagnostic) {
    let folder = try bundle.folderOnDisk()
    func write(for edit: FileEdit) -> Write {
      let path = bundle.location.displayPath.appending(path: edit.path)
      return Write(path: path, realPath: Disk.eventualPath(of: path), edit: edit)
    }
    let tablesByRealPath = Dictionary(grouping: bundle.tables) {
      Disk.eventualPath(of: folder.appending(path: $0.path))
    }
    for (realPath, alike) in edits.map(write).grouped(by: \.realPath) {
      guard let ownPath = realPath.relative(to: folder) else {
        throw Diagnostic("is a symbolic link to a file outside the bundle, so nothing was changed", file: alike[0].path)
      }
      if let other = Self.unintendedAlias(of: alike, at: ownPath, among: tablesByRealPath[realPath] ?? []) {
        throw Diagnostic("is the same file as \(other) through a link, so nothing was changed", file: alike[0].path)
      }
      try Self.refuseHardLink(at: alike[0].path, in: bundle)
      try Self.check(alike[0])
      writes.append(alike[0])
    }
  }

  /// Another path to the same file, for which this edit is not meant. A link to a table of its name follows that.
  private static func unintendedAlias(of alike: [Write], at ownPath: String, among tables: [StringsTable]) -> String? {
    if let differing = alike.first(where: { $0.edit.result.bytes != alike[0].edit.result.bytes }) {
      return differing.edit.path
    }
    let editedPaths = alike.map(\.edit.path)
    let untouched = tables.map(\.path).filter { !editedPaths.contains($0) }
    return untouched.first { !editedPaths.contains(ownPath) || $0.fileName != ownPath.fileName }
  }

  /// The file's other name may be another language's table, in this bundle or in any other.
  private static func refuseHardLink(at path: String, in bundle: SettingsBundle) throws(Diagnostic) {
    guard let file = Disk.status(of: path), file.kind == .file, file.nameCount > 1 else { return }
    let tablePaths = bundle.tables.map { bundle.location.displayPath.appending(path: $0.path) }
    let otherTablePaths = tablePaths.filter { $0 != path }
    let twin = otherTablePaths.first { Disk.status(of: $0)?.isSameFile(as: file) == true }
    throw Diagnostic(
      "is the same file as \(twin ?? "one outside the bundle") through a hard link, so nothing was changed", file: path,
      fix: "Replace the hard link with a copy.")
  }

  private static func check(_ write: Write) throws(Diagnostic) {
    guard let oldBytes = write.edit.oldBytes else {
      guard Disk.status(of: write.path, followingLinks: false) == nil else {
        throw Diagnostic(
          "already exists, but was not read as a .strings file, so nothing was changed", file: write.path)
      }
      let parent = absentFolders(above: write.path).last?.folder ?? write.path.folder
      guard Disk.isFolder(parent), access(parent.nonEmpty ?? ".", W_OK) == 0 else {
        throw Diagnostic("is not a writable folder", file: parent.nonEmpty ?? ".")
      }
      return
    }
    try Disk.writableFile(at: write.path)
    guard try Disk.read(write.path) == oldBytes else {
      throw Diagnostic("has changed since it was read, so nothing was changed", file: write.path)
    }
  }

  /// All new content is on the disk before the first file changes, so a full disk changes none. Those
  /// that can only be written in place go first, and are put back if one fails.
  package func commit() throws(Diagnostic) {
    // An interruption between two files would leave the first one changed.
    let signals = [SIGINT, SIGTERM, SIGHUP, SIGXFSZ]
    let handlers = signals.map { signal($0, SIG_IGN) }
    defer { for (number, handler) in zip(signals, handlers) { signal(number, handler) } }

    var madeFolders: [String] = []
    var touched: [Write] = []
    do throws(Diagnostic) {
      var staged: [(write: Write, rewrite: StagedRewrite)] = []
      for write in writes where write.edit.oldBytes != nil {
        staged.append((write, try StagedRewrite(write.path, with: write.edit.result.bytes)))
      }
      for write in writes where write.edit.oldBytes == nil {
        madeFolders = Self.absentFolders(above: write.path) + madeFolders
        try Disk.makeFolder(write.path.folder)
        try Disk.create(write.path, write.edit.result.bytes)
        touched.append(write)
      }
      for (write, rewrite) in staged.movingToFront(where: \.rewrite.isInPlace) {
        touched.append(write)
        try rewrite.finish()
      }
    } catch {
      let unrestored = touched.reversed().filter { !Self.undo($0) }.map(\.path)
      for folder in madeFolders { rmdir(folder) }
      var failure = error
      failure.fix =
        unrestored.isEmpty
        ? "Nothing was changed." : "These files were changed and could not be restored: \(unrestored.listed())."
      throw failure
    }
  }

  /// False if that fails too.
  private static func undo(_ write: Write) -> Bool {
    guard let oldBytes = write.edit.oldBytes else { return unlink(write.path) == 0 }
    let isUnchanged = (try? Disk.read(write.path)) == oldBytes
    return isUnchanged || (try? Disk.rewrite(write.path, with: oldBytes)) != nil
  }

  /// The deepest first.
  private static func absentFolders(above path: String) -> [String] {
    Array(sequence(first: path.folder, next: \.folder).prefix { !$0.isEmpty && !Disk.exists($0) })
  }
}

extension SettingsBundle {
  /// The real path of the bundle's folder.
  package func folderOnDisk() throws(Diagnostic) -> String {
    guard Disk.isFolder(location.displayPath), let path = Disk.realPath(of: location.displayPath) else {
      throw Diagnostic(
        "is in an archive or a git revision, and only a bundle in a folder can be edited", file: location.displayPath)
    }
    return path
  }
}
