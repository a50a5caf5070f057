import Basics
import SettingsReader
import SystemCalls

/// Notices changes by looking at sizes and times, which works the same on every platform and file system.
package struct Watcher {
  private let paths: [String]
  private var lastSeen: Int

  private static let idleMicroseconds: UInt32 = 250_000
  private static let settlingMicroseconds: UInt32 = 60_000

  /// Watches every file and folder that the request reads, and the configuration.
  package init(_ request: SiteRequest, configurationPath: String) {
    // A page's tables and images stand beside it.
    let input = request.input.ends(with: ".plist") ? request.input.folder : request.input
    let single = [
      input, request.loader.options.projectFolder, configurationPath, request.notesFolder, request.templatesFolder,
      request.theme,
    ]
    paths =
      single.compacted() + request.loader.options.tableFolders + request.preferencesFiles + request.earlierReleases
    lastSeen = Self.fingerprint(of: paths)
  }

  /// Returns at the first quiet moment after a change, since editors save in several steps.
  package mutating func waitForChange() {
    let start = lastSeen
    while true {
      usleep(lastSeen == start ? Self.idleMicroseconds : Self.settlingMicroseconds)
      let now = Self.fingerprint(of: paths)
      if now == lastSeen, now != start { return }
      lastSeen = now
    }
  }

  private static func fingerprint(of paths: [String]) -> Int {
    var hasher = Hasher()
    for file in paths.flatMap(withContents) {
      guard let status = Disk.status(of: file), status.kind == .file else { continue }
      hasher.combine(file)
      hasher.combine(status.size)
      hasher.combine(status.modified)
    }
    return hasher.finalize()
  }

  private static func withContents(_ path: String) -> [String] {
    guard Disk.isFolder(path), let tree = try? FolderTree(path) else { return [path] }
    return tree.entries.map { path.appending(path: $0.path) }
  }
}
