import Basics
import SettingsSite
import Synchronization
import SystemCalls

/// A site on disk.
///
/// Changed files gather in a staging folder, and move into place only when all of them are written. So a failed build
/// changes nothing, and one that is cut off leaves no file half-written.
package final class OutputFolder: Sink {
  /// What a build changes, by paths in the folder.
  package struct Report: Sendable {
    package var written: [String] = []
    package var removed: [String] = []
    /// Files of an earlier build that someone has edited since, and that the site no longer has.
    package var kept: [String] = []

    package init() {}

    /// "3 output files changed, 1 removed".
    package var counts: String {
      "\(counted(written.count, "output file")) changed" + (removed.isEmpty ? "" : ", \(removed.count) removed")
    }

    package func warnings(aboutKeptFilesIn folder: String) -> [Diagnostic] {
      kept.map { file in
        .warning(
          "this file is no longer part of the site, but was not deleted because it was edited",
          at: Place(folder.appending(path: file)))
      }
    }
  }

  private struct State {
    var digests: [String: [UInt64]] = [:]
    var written: [String] = []
    /// For each folder that was looked at, whether it exists in the output.
    var folders: [String: Bool] = [:]
    var stagedFolders: Set<String> = []
  }

  private let folder: String
  private let staging: String
  private let isDryRun: Bool
  private let previous: Manifest
  /// Two builds into one folder take turns.
  private let lock: FolderLock?
  private let state = Mutex(State())

  private static let remedy = "Move it away, or choose another folder with -o."

  /// A dry run only finds out what a build would change.
  package init(_ folder: String, isDryRun: Bool = false) throws(Diagnostic) {
    self.folder = folder
    self.isDryRun = isDryRun
    staging = folder.appending(path: ".prefdoc-staging")
    if !isDryRun { try Disk.makeFolder(folder) }
    lock = isDryRun ? nil : FolderLock(waitingFor: folder)
    previous = try Manifest(in: folder)
    if !isDryRun { Disk.removeTree(staging) }
  }

  deinit {
    if !isDryRun { Disk.removeTree(staging) }
  }

  package func put(_ path: String, _ bytes: Bytes) throws(Diagnostic) {
    let isChanged = try needsWriting(path, bytes)
    if isChanged, !isDryRun { try stage(path, bytes) }
    let digest = digest(bytes)
    state.withLock { state in
      state.digests[path] = [digest]
      if isChanged { state.written.append(path) }
    }
  }

  /// Puts the staged files in place, and removes what an earlier build wrote and this one did not.
  package func finish() throws(Diagnostic) -> Report {
    let current = Manifest(digests: state.withLock { $0.digests })
    let report = try report(for: current)
    let hasNews = current != previous || !report.written.isEmpty
    guard hasNews, !isDryRun else { return report }

    // If the build is cut off from here on, each file is the old one or the new, and the manifest owns both.
    let manifestPath = folder.appending(path: Manifest.fileName)
    let both = previous.merging(current)
    try Disk.replace(manifestPath, with: both.bytes)
    try moveStagedFiles(in: "")
    report.removed.forEach(removeWithEmptiedFolders)
    if both != current { try Disk.replace(manifestPath, with: current.bytes) }
    return report
  }

  /// Throws if what stands at the path is in the way, and is not prefdoc's to replace.
  private func needsWriting(_ path: String, _ bytes: Bytes) throws(Diagnostic) -> Bool {
    guard let kind = try kindOfEntry(at: path) else { return true }
    let target = folder.appending(path: path)
    if kind == .file {
      let content = try Disk.read(target)
      if content == bytes { return false }
      if previous.owns(path, content: content) { return true }
    }
    if isDryRun { return true }
    let cause = previous.lists(path) ? "this file was edited after prefdoc wrote it" : "prefdoc did not write this file"
    throw Diagnostic("\(cause), so it is not replaced", file: target, fix: Self.remedy)
  }

  private func stage(_ path: String, _ bytes: Bytes) throws(Diagnostic) {
    let hasFolder = state.withLock { $0.stagedFolders.contains(path.folder) }
    if !hasFolder {
      try Disk.makeFolder(staging.appending(path: path.folder))
      state.withLock { _ = $0.stagedFolders.insert(path.folder) }
    }
    try Disk.create(staging.appending(path: path), bytes, name: folder.appending(path: path))
  }

  /// Nil if nothing stands at the path.
  private func kindOfEntry(at path: String) throws(Diagnostic) -> FileStatus.Kind? {
    guard try hasFolder(path.folder) else { return nil }
    return Disk.status(of: folder.appending(path: path), followingLinks: false)?.kind
  }

  /// Refuses a link or a file in a folder's place: writing through it would reach what is not prefdoc's.
  private func hasFolder(_ path: String) throws(Diagnostic) -> Bool {
    if path.isEmpty { return true }
    if let known = state.withLock({ $0.folders[path] }) { return known }
    let kind = try kindOfEntry(at: path)
    guard kind == nil || kind == .folder else {
      throw Diagnostic(
        "this is in the way of a folder that prefdoc needs to create", file: folder.appending(path: path),
        fix: Self.remedy)
    }
    let exists = kind == .folder
    state.withLock { $0.folders[path] = exists }
    return exists
  }

  private func report(for current: Manifest) throws(Diagnostic) -> Report {
    var report = Report()
    report.written = state.withLock { $0.written }.sorted()
    for path in previous.digests.keys.sorted() where !current.lists(path) {
      guard (try? kindOfEntry(at: path)) == .file else { continue }
      if previous.owns(path, content: try Disk.read(folder.appending(path: path))) {
        report.removed.append(path)
      } else {
        report.kept.append(path)
      }
    }
    return report
  }

  /// A folder that is new moves as a whole.
  private func moveStagedFiles(in subfolder: String) throws(Diagnostic) {
    for name in Disk.names(in: staging.appending(path: subfolder)) ?? [] {
      let path = subfolder.appending(path: name)
      let target = folder.appending(path: path)
      if Disk.status(of: target, followingLinks: false)?.kind == .folder {
        try moveStagedFiles(in: path)
      } else {
        try Disk.move(staging.appending(path: path), to: target)
      }
    }
  }

  private func removeWithEmptiedFolders(_ path: String) {
    unlink(folder.appending(path: path))
    var parent = path.folder
    while !parent.isEmpty, rmdir(folder.appending(path: parent)) == 0 { parent = parent.folder }
  }
}
