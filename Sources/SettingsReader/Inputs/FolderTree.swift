import Basics
import PropertyLists
import SystemCalls

package struct FolderTree: FileTree {
  private let folder: String
  package let entries: [TreeEntry]

  package init(_ folder: String, depth: Int = 64) throws(Diagnostic) {
    guard let top = Disk.realPath(of: folder), Disk.names(in: top) != nil else {
      throw Diagnostic("cannot be read: \(lastSystemError)", file: folder)
    }
    var entries: [TreeEntry] = []
    var level = [""]
    for _ in 0..<depth where !level.isEmpty {
      let found = level.parallelMap { Self.entries(in: $0, under: top) }.flatMap { $0 }
      level = found.compactMap { if case .folder = $0.kind { $0.path } else { nil } }
      entries += found
    }
    (self.folder, self.entries) = (top, entries)
  }

  private static func entries(in parent: String, under top: String) -> [TreeEntry] {
    let context = top.fileName.appending(path: parent)
    return (Disk.names(in: top.appending(path: parent)) ?? []).compactMap { name in
      let path = parent.appending(path: name)
      guard !Clutter.skips(name, in: context),
        let status = Disk.status(of: top.appending(path: path), followingLinks: false)
      else { return nil }
      switch status.kind {
      case .file: return TreeEntry(path, .file(size: status.size))
      case .folder: return TreeEntry(path, .folder)
      case .link:
        let target = Disk.realPath(of: top.appending(path: path))
        return TreeEntry(path, .link(to: target == top ? "" : target?.relative(to: top)))
      case .other: return nil
      }
    }
  }

  package func prepare(_ paths: [String]) {}

  package func read(_ path: String) throws(Diagnostic) -> Bytes {
    do { return try Disk.read(folder.appending(path: path), limit: Limits.fileBytes + 1) } catch {
      throw Diagnostic("the file cannot be read: \(lastSystemError)", kind: .syntax)
    }
  }
}
