import Basics
import PropertyLists

/// An archive, streamed and never unpacked to disk.
struct ArchiveTree: FileTree {
  private let path: String
  let entries: [TreeEntry]
  private let cache: ContentCache

  private static let largestFileKeptAhead = 1 << 20
  private static let bytesKeptAhead = 48 << 20

  /// The first pass keeps small files that are likely to be wanted, so most archives need no second one.
  init(_ path: String) throws(Diagnostic) {
    let cache = ContentCache()
    var entries: [TreeEntry] = []
    var bytesLeft = Self.bytesKeptAhead
    try ArchiveStream.walk(path) { entry, stream in
      guard !Self.isClutter(entry.path) else { return true }
      entries.append(entry)
      if case .file(let size) = entry.kind, size <= min(bytesLeft, Self.largestFileKeptAhead),
        Self.isLikelyWanted(entry.path)
      {
        let content = stream.content(of: entry)
        bytesLeft -= (try? content.get().count) ?? Self.largestFileKeptAhead
        cache.store(content, for: entry.path)
      }
      return true
    }
    self.path = path
    self.entries = entries
    self.cache = cache
  }

  /// Whoever packs a build folder means what is in it.
  private static func isClutter(_ path: String) -> Bool {
    let inBuildFolder = path.relative(to: "build") ?? path.relative(to: "Build")
    return Clutter.skips(path: inBuildFolder ?? path, under: "")
  }

  private static func isLikelyWanted(_ path: String) -> Bool {
    if path.ends(with: ".plist", ".strings", ".pbxproj", ".xcconfig", "control", "Makefile") { return true }
    return path.ends(with: ".png") && ["Settings", "Pref", "Icon"].contains(where: path.has)
  }

  func prepare(_ paths: [String]) throws(Diagnostic) {
    var wanted = Set(cache.lacking(paths))
    guard !wanted.isEmpty else { return }
    var bytesLeft = Limits.bundleBytes
    try ArchiveStream.walk(path) { entry, stream in
      guard wanted.remove(entry.path) != nil else { return true }
      let content = bytesLeft > 0 ? stream.content(of: entry) : .failure(Limits.bundleTooLarge(entry.path))
      bytesLeft -= (try? content.get().count) ?? Limits.fileBytes
      cache.store(content, for: entry.path)
      return !wanted.isEmpty
    }
  }

  func read(_ path: String) throws(Diagnostic) -> Bytes {
    try cache.content(of: path)
  }
}
