import Basics
import SystemCalls

/// Files that are the user's from the moment that they exist, such as a configuration or ejected templates.
package struct StarterFiles {
  package struct Report {
    package let written: [String]
    package let keptCount: Int
  }

  private var files: [(path: String, bytes: Bytes)] = []

  package init() {}

  package mutating func add(_ bytes: Bytes, at path: String) {
    files.append((path, bytes))
  }

  /// Writes those that do not exist yet, and leaves the others as they are.
  package func write() throws(Diagnostic) -> Report {
    let absent = files.filter { Disk.status(of: $0.path, followingLinks: false) == nil }
    for file in absent {
      try Disk.makeFolder(file.path.folder)
      try Disk.create(file.path, file.bytes)
    }
    return Report(written: absent.map(\.path), keptCount: files.count - absent.count)
  }
}
