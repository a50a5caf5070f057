import Basics
import PropertyLists

/// An archive, streamed and never unpacked to disk.
struct ArchiveTree: FileTree {
  private let path: String
  let entries: [TreeEntry]
  private let cache = ContentCache()

  /// The first pass keeps small files that are likely to be wanted, so most archives need no second one.
  init(_ path: String) throws(Diagnostic) {
    var (entries, budget) = ([TreeEntry](), 48 << 20)
    let cache = cache
    try ArchiveStream.walk(path) { entry, stream in
      // Whoever packs a build folder means what is in it.
      let path = entry.path.withoutPrefix("build/") ?? entry.path.withoutPrefix("Build/") ?? entry.path
      guard !Clutter.skips(path: path, under: "") else { return true }
      entries.append(entry)
      if case .file(let size) = entry.kind, size <= min(budget, 1 << 20), Self.isLikelyWanted(entry.path) {
        let content = stream.content()
        budget -= (try? content.get().count) ?? 1 << 20
        cache.store(content, for: entry.path)
      }
      return true
    }
    (self.path, self.entries) = (path, entries)
  }

  private static func isLikelyWanted(_ path: String) -> Bool {
    path.ends(with: ".plist", ".strings")
      || (path.ends(with: ".png") && ["Settings", "Pref", "Icon"].contains(where: path.has))
  }

  func prepare(_ paths: [String]) throws(Diagnostic) {
    var wanted = Set(cache.lacking(paths))
    var budget = Limits.bundleBytes
    guard !wanted.isEmpty else { return }
    try ArchiveStream.walk(path) { entry, stream in
      if wanted.remove(entry.path) != nil {
        let content = budget > 0 ? stream.content() : .failure(InputFiles.bundleTooLarge)
        budget -= (try? content.get().count) ?? Limits.fileBytes
        cache.store(content, for: entry.path)
      }
      return !wanted.isEmpty
    }
  }

  func read(_ path: String) throws(Diagnostic) -> Bytes { try cache.content(of: path) }
}
