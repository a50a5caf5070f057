import Basics
import PropertyLists

/// A folder as it stood in a revision.
struct GitTree: FileTree {
  private let git: Git
  private(set) var entries: [TreeEntry] = []
  private var objects: [String: String] = [:]
  private let cache = ContentCache()

  /// Nil if `folder` is no folder in `tree`.
  init?(_ git: Git, tree: String, folder: String) throws(Diagnostic) {
    guard let listing = try git.output("ls-tree", "-r", "-l", "-z", "--full-tree", "\(tree):\(folder)") else {
      return nil
    }
    self.git = git
    var links: [String] = []
    for record in listing.split(separator: 0) {
      // <mode> <type> <object> <size> TAB <path>
      guard let tab = record.firstIndex(of: 9) else { continue }
      let (columns, path) = (Bytes(record[..<tab]).text.split(on: " "), Bytes(record[(tab + 1)...]).text)
      guard columns.count == 4, let size = Int(columns[3]), !Clutter.skips(path: path, under: folder.fileName) else {
        continue
      }
      objects[path] = columns[2]
      if columns[0] == "120000" { links.append(path) } else { entries.append(TreeEntry(path, .file(size: size))) }
    }
    try prepare(links)
    entries += links.map { path in
      TreeEntry(path, .link(to: (try? read(path)).flatMap { path.folder.appending(path: $0.text).confined }))
    }
  }

  func prepare(_ paths: [String]) throws(Diagnostic) {
    let wanted = cache.lacking(paths).compactMap { path in objects[path].map { (path: path, object: $0) } }
    guard !wanted.isEmpty else { return }
    let batch = try git.output("cat-file", "--batch", input: wanted.flatMap { $0.object.utf8 + [0x0A] }) ?? []
    var offset = 0
    for file in wanted {
      // <object> <type> <size> LF <content> LF, or <object> missing LF
      guard let end = batch.find("\n", from: offset) else { return }
      let size = Bytes(batch[offset..<end]).text.split(on: " ").last.flatMap { Int($0) }
      offset = end + 1
      guard let size, offset + size <= batch.count else { continue }
      cache.store(.success(Bytes(batch[offset..<offset + size])), for: file.path)
      offset += size + 1
    }
  }

  func read(_ path: String) throws(Diagnostic) -> Bytes { try cache.content(of: path) }
}
