import Basics

/// A folder as it stood in a revision.
struct GitTree: FileTree {
  private let git: Git
  private(set) var entries: [TreeEntry] = []
  private let blobsByPath: [String: Blob]
  private let cache = ContentCache()

  /// A file or a symbolic link, as `git ls-tree` lists it.
  private struct Blob {
    let path: String
    let identifier: String
    let size: Int
    let isLink: Bool

    /// Reads `<mode> <type> <object> <size> TAB <path>`. Nil for a submodule, which has no size.
    init?(record: ArraySlice<UInt8>) {
      guard let tab = record.firstIndex(of: UInt8(ascii: "\t")) else { return nil }
      let columns = record[..<tab].text.split(on: " ")
      guard columns.count == 4, let size = Int(columns[3]) else { return nil }
      path = record[(tab + 1)...].text
      identifier = columns[2]
      isLink = columns[0] == "120000"
      self.size = size
    }
  }

  /// Nil if `folder` is no folder in `tree`.
  init?(_ git: Git, tree: String, folder: String) throws(Diagnostic) {
    guard let listing = try git.output(["ls-tree", "-r", "-l", "-z", "--full-tree", "\(tree):\(folder)"]) else {
      return nil
    }
    let listed = listing.split(separator: 0).compactMap(Blob.init)
    let blobs = listed.filter { !Clutter.skips(path: $0.path, under: folder.fileName) }
    self.git = git
    blobsByPath = blobs.keyed(by: \.path)

    let links = blobs.filter(\.isLink).map(\.path)
    try prepare(links)
    entries = blobs.filter { !$0.isLink }.map { TreeEntry($0.path, .file(size: $0.size)) }
    entries += links.map { TreeEntry($0, .link(to: target(ofLink: $0))) }
  }

  /// A link's content is its target.
  private func target(ofLink path: String) -> String? {
    guard let target = try? read(path) else { return nil }
    return path.folder.appending(path: target.text).confined
  }

  func prepare(_ paths: [String]) throws(Diagnostic) {
    let wanted = cache.lacking(paths).compactMap { blobsByPath[$0] }
    guard !wanted.isEmpty else { return }
    let request = wanted.map { $0.identifier + "\n" }.joined()
    let answers = try git.output(["cat-file", "--batch"], input: Bytes(request.utf8)) ?? []

    // Each answer is `<object> <type> <size> LF <content> LF`, or `<object> missing LF`.
    var offset = 0
    for blob in wanted {
      guard let headerEnd = answers.find("\n", from: offset) else { return }
      let header = answers[offset..<headerEnd].text.split(on: " ")
      offset = headerEnd + 1
      guard let size = Int(header.last ?? ""), offset + size <= answers.count else { continue }
      cache.store(.success(Bytes(answers[offset..<offset + size])), for: blob.path)
      offset += size + 1
    }
  }

  func read(_ path: String) throws(Diagnostic) -> Bytes {
    try cache.content(of: path)
  }
}
