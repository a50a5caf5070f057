import Basics
import SettingsReader
import SystemCalls

/// Notices changes by looking at sizes and times, which works the same on every platform and file system.
struct Watcher {
  private let paths: [String]
  private var last: Int

  init(_ invocation: Invocation) {
    let input = invocation.input.ends(with: ".plist") ? invocation.input.folder : invocation.input
    paths =
      [input, invocation.configuration.path]
      + [Option.notes, .templates, .theme, .tables, .values, .since].flatMap(invocation.list)
    last = Self.fingerprint(of: paths)
  }

  mutating func waitForChange() {
    let start = last
    // After a change, wait for a quiet moment: editors save in several steps.
    while true {
      usleep(last == start ? 250_000 : 60_000)
      let now = Self.fingerprint(of: paths)
      if now == last, now != start { return }
      last = now
    }
  }

  private static func fingerprint(of paths: [String]) -> Int {
    var hasher = Hasher()
    for path in paths {
      let inside = Disk.status(of: path)?.kind == .folder ? (try? FolderTree(path).entries) ?? [] : []
      for file in [path] + inside.map({ path.appending(path: $0.path) }) {
        guard let status = Disk.status(of: file), status.kind == .file else { continue }
        hasher.combine([file.hashValue, status.size, status.modified])
      }
    }
    return hasher.finalize()
  }
}
