import Basics

/// A folder as it stood in a revision. Only the files that are asked for are read, or fetched in a partial clone.
package struct GitTree: FileTree {
  private let git: Git
  package private(set) var entries: [TreeEntry] = []
  package let submodules: [String]
  private let blobsByPath: [String: Blob]
  private let cache = ContentCache()

  /// A file or a symbolic link, as `git ls-tree` lists it.
  private struct Blob {
    let path: String
    let identifier: String
    let isLink: Bool

    /// Reads `<mode> <type> <object> TAB <path>`. Nil for a submodule.
    init?(record: ArraySlice<UInt8>) {
      guard let tab = record.firstIndex(of: UInt8(ascii: "\t")) else { return nil }
      let columns = record[..<tab].text.split(on: " ")
      guard columns.count == 3, columns[1] == "blob" else { return nil }
      path = record[(tab + 1)...].text
      identifier = columns[2]
      isLink = columns[0] == "120000"
    }
  }

  /// Nil if `folder` is no folder in `tree`.
  package init?(_ git: Git, tree: String, folder: String) throws(Diagnostic) {
    guard let found = try git.object(named: "\(tree):\(folder)"), found.type == "tree" else { return nil }
    let records = try git.output(["ls-tree", "-r", "-z", "--full-tree", found.identifier]).split(separator: 0)
    submodules = records.compactMap(Git.submodulePath)
    let blobs = Clutter.removed(from: records.compactMap(Blob.init), path: \.path, under: folder.fileName)
    self.git = git
    blobsByPath = blobs.keyed(by: \.path)

    let links = blobs.filter(\.isLink).map(\.path)
    try prepare(links)
    // Asking for sizes would fetch every file, so the limits apply when one is read.
    entries = blobs.filter { !$0.isLink }.map { TreeEntry($0.path, .file(size: 0)) }
    entries += links.map { TreeEntry($0, .link(to: target(ofLink: $0))) }
  }

  /// A link's content is its target.
  private func target(ofLink path: String) -> String? {
    guard let target = try? read(path) else { return nil }
    return path.folder.appending(path: target.text).confined
  }

  package func prepare(_ paths: [String]) throws(Diagnostic) {
    var bytesLeft = Limits.bundleBytes
    for blob in cache.lacking(paths).compactMap({ path in blobsByPath[path] }) {
      let result = try content(of: blob, upTo: bytesLeft)
      bytesLeft -= (try? result.get().count) ?? 0
      cache.store(result, for: blob.path)
    }
  }

  /// Throws if git fails. What is wrong with this one file is the result.
  private func content(of blob: Blob, upTo bytesLeft: Int) throws(Diagnostic) -> ReadResult {
    if let known = git.blobs[blob.path, version: blob.identifier], known.count <= bytesLeft { return .success(known) }
    guard let object = try git.object(named: blob.identifier, readingUpTo: min(Limits.fileBytes, bytesLeft)) else {
      let cause = "git cannot read the file: the repository is damaged, or it is a partial clone that cannot fetch"
      return .failure(.damaged(blob.path, cause))
    }
    guard let content = object.content else {
      return .failure(
        object.size > Limits.fileBytes ? Limits.fileTooLarge(blob.path) : Limits.bundleTooLarge(blob.path))
    }
    git.blobs.store(content, at: blob.path, version: blob.identifier)
    return .success(content)
  }

  package func read(_ path: String) throws(Diagnostic) -> Bytes {
    try cache.content(of: path)
  }
}
