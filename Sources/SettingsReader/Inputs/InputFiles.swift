import Basics
import PropertyLists

/// The files under one folder of a tree, with the links that stay inside the tree resolved.
struct InputFiles: Sendable {
  private struct File {
    /// The path in the tree, after links.
    let source: String
    let size: Int
  }

  private let tree: any FileTree
  private var files: [String: File] = [:]
  private var refused: Set<String> = []
  /// Sorted.
  private(set) var paths: [String] = []
  private(set) var folders: [String] = []
  private(set) var unfollowedLinks: [String] = []

  static let bundleTooLarge = Diagnostic("the bundle’s files together are larger than the limit of 1 GB", kind: .limit)

  init(_ tree: any FileTree) {
    self.tree = tree
    var links: [(path: String, target: String)] = []
    for entry in tree.entries {
      switch entry.kind {
      case .file(let size): files[entry.path] = File(source: entry.path, size: size)
      case .folder: folders.append(entry.path)
      case .link(let target?): links.append((entry.path, target))
      case .link(nil): unfollowedLinks.append(entry.path)
      }
    }
    follow(links)
    paths = files.keys.sorted()
  }

  /// Links may lead through other links, so this goes around a few times. Loops never resolve.
  private mutating func follow(_ links: [(path: String, target: String)]) {
    // A link to a folder above itself would only repeat what is there already.
    var pending = links.filter { $0.path.relative(to: $0.target) == nil }
    var budget = 5_000_000
    for _ in 0..<8 where !pending.isEmpty {
      pending.removeAll { link in
        guard let file = files[link.target] else { return false }
        files[link.path] = file
        return true
      }
      let known = files
      pending.removeAll { link in
        budget -= known.count
        guard budget > 0 else { return false }
        let inside = known.compactMap { path, file in path.relative(to: link.target).map { ($0, file) } }
        for (path, file) in inside { files[link.path.appending(path: path)] = file }
        return !inside.isEmpty
      }
    }
    unfollowedLinks = (unfollowedLinks + pending.map(\.path)).sorted()
  }

  func under(_ folder: String) -> InputFiles {
    guard !folder.isEmpty else { return self }
    var part = self
    part.paths = paths.compactMap { $0.relative(to: folder) }
    part.files = Dictionary(part.paths.compactMap { path in files[folder + "/" + path].map { (path, $0) } }) { $1 }
    part.folders = folders.compactMap { $0.relative(to: folder) }
    part.unfollowedLinks = unfollowedLinks.compactMap { $0.relative(to: folder) }
    return part
  }

  /// Past the limit for a whole bundle, only the smallest of `paths` are still read, so that the refusal is quick.
  func limitingTotal(of paths: [String], to limit: Int = Limits.bundleBytes) -> InputFiles {
    let sizes = paths.compactMap { path in files[path].map { (path: path, size: min($0.size, limit + 1)) } }
    guard sizes.reduce(0, { $0 + $1.size }) > limit else { return self }
    var (limited, budget) = (self, Limits.fileBytes)
    for file in sizes.sorted(on: \.size) {
      budget -= file.size
      if budget < 0 { limited.refused.insert(file.path) }
    }
    return limited
  }

  func has(_ path: String) -> Bool { files[path] != nil }

  /// Reads files on every core, and hands each to `use`.
  func read<Output: Sendable>(
    _ paths: [String], use: @Sendable (String, Result<Bytes, Diagnostic>) -> Output
  ) throws(Diagnostic) -> [Output] {
    try tree.prepare(paths.compactMap { try? source(of: $0) })
    return paths.parallelMap { path in
      use(path, Result { () throws(Diagnostic) in try tree.read(try source(of: path)) })
    }
  }

  func plists(_ paths: [String]) throws(Diagnostic) -> [ParsedPlist] {
    try read(paths) { ParsedPlist(path: $0, content: $1) }
  }

  private func source(of path: String) throws(Diagnostic) -> String {
    guard let file = files[path] else { throw Diagnostic("there is no such file", kind: .syntax) }
    guard file.size <= Limits.fileBytes else { throw Limits.fileTooLarge("") }
    guard refused.isEmpty || !refused.contains(path) else { throw Self.bundleTooLarge }
    return file.source
  }
}
