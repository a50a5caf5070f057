import Basics
import Synchronization
import SystemCalls

/// A site on disk. Changed files gather in a staging folder and move into place only when all of them are written,
/// so a failed build changes nothing, and one that is cut off leaves no file half-written.
package final class OutputFolder: Sink {
  package struct Report: Sendable {
    package var written: [String] = []
    package var removed: [String] = []

    /// Files of an earlier build that someone has edited since, and that the site no longer has.
    package var kept: [String] = []

    package init() {}
  }

  private struct State {
    var digests: [String: [UInt64]] = [:]
    var report = Report()
    /// For each folder that was looked at, whether it exists in the output.
    var folders: [String: Bool] = [:]
    var stagedFolders: Set<String> = []
  }

  private let folder: String
  private let staging: String
  private let isDryRun: Bool
  private let previous: Manifest
  private let lock: Int32
  private let state = Mutex(State())

  /// A dry run only finds out what a build would change.
  package init(_ folder: String, isDryRun: Bool = false) throws(Diagnostic) {
    (self.folder, self.isDryRun, staging) = (folder, isDryRun, folder.appending(path: ".prefdoc-staging"))
    if !isDryRun { try Disk.makeFolder(folder) }
    lock = open(folder, O_RDONLY | O_CLOEXEC)
    // Two builds into one folder take turns.
    if !isDryRun { flock(lock, LOCK_EX) }
    previous = try Manifest(in: folder)
    if !isDryRun { Disk.removeTree(staging) }
  }

  deinit {
    if !isDryRun { Disk.removeTree(staging) }
    close(lock)
  }

  package func put(_ path: String, _ bytes: Bytes) throws(Diagnostic) {
    let target = folder.appending(path: path)
    var isChanged = true
    if try exists(folder: path.folder), let status = Disk.status(of: target, followingLinks: false) {
      let content = status.kind == .file ? try Disk.read(target) : nil
      isChanged = content != bytes
      if isChanged, !isDryRun, content.map({ previous.owns(path, content: $0) }) != true {
        let cause =
          previous.digests[path] == nil
          ? "prefdoc did not write this file" : "this file was edited after prefdoc wrote it"
        throw Diagnostic(
          "\(cause), so it is not replaced. Move it away, or choose another folder with -o.", file: target)
      }
    }
    if isChanged, !isDryRun {
      if !state.withLock({ $0.stagedFolders.contains(path.folder) }) {
        try Disk.makeFolder(staging.appending(path: path.folder))
        state.withLock { _ = $0.stagedFolders.insert(path.folder) }
      }
      try Disk.create(staging.appending(path: path), bytes, name: target)
    }
    let digest = digest(bytes)
    state.withLock { state in
      state.digests[path] = [digest]
      if isChanged { state.report.written.append(path) }
    }
  }

  /// Refuses a link or a file in a folder's place: writing through it would reach what is not prefdoc's.
  private func exists(folder path: String) throws(Diagnostic) -> Bool {
    if path.isEmpty { return true }
    if let known = state.withLock({ $0.folders[path] }) { return known }
    let kind =
      try exists(folder: path.folder) ? Disk.status(of: folder.appending(path: path), followingLinks: false)?.kind : nil
    guard kind == nil || kind == .folder else {
      throw Diagnostic(
        "prefdoc needs a folder here, and did not write this. Move it away, or choose another folder with -o.",
        file: folder.appending(path: path))
    }
    state.withLock { $0.folders[path] = kind != nil }
    return kind != nil
  }

  /// Puts the staged files in place, and removes what an earlier build wrote and this one did not.
  package func finish() throws(Diagnostic) -> Report {
    var (current, report) = state.withLock { (Manifest(digests: $0.digests), $0.report) }
    for path in previous.digests.keys.sorted() where current.digests[path] == nil {
      let target = folder.appending(path: path)
      guard (try? exists(folder: path.folder)) == true, Disk.status(of: target, followingLinks: false)?.kind == .file
      else { continue }
      if previous.owns(path, content: try Disk.read(target)) {
        report.removed.append(path)
      } else {
        report.kept.append(path)
      }
    }
    report.written.sort()
    guard !isDryRun, current != previous || !report.written.isEmpty else { return report }

    let manifest = folder.appending(path: Manifest.fileName)
    let both = Manifest(digests: previous.digests.merging(current.digests) { ($0 + $1).distinct() })
    try Disk.replace(manifest, with: both.bytes)
    try moveStagedFiles(in: "")
    for path in report.removed {
      unlink(folder.appending(path: path))
      var parent = path.folder
      while !parent.isEmpty, rmdir(folder.appending(path: parent)) == 0 { parent = parent.folder }
    }
    if both != current { try Disk.replace(manifest, with: current.bytes) }
    return report
  }

  /// A folder that is new moves as a whole.
  private func moveStagedFiles(in path: String) throws(Diagnostic) {
    for name in Disk.names(in: staging.appending(path: path)) ?? [] {
      let inner = path.appending(path: name)
      if Disk.status(of: folder.appending(path: inner), followingLinks: false)?.kind == .folder {
        try moveStagedFiles(in: inner)
      } else {
        try Disk.move(staging.appending(path: inner), to: folder.appending(path: inner))
      }
    }
  }
}
