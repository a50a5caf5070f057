import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SystemCalls

/// One bundle in the revisions of its git repository.
struct GitHistory {
  private let current: SettingsBundle
  private let options: ReadingOptions
  private let git: Git
  private let isInWorkTree: Bool
  /// The revision that is being documented, if the input is one.
  private let currentRevision: String?

  init(of bundle: SettingsBundle, input: String, options: ReadingOptions) {
    current = bundle
    self.options = options
    isInWorkTree = Disk.isFolder(bundle.location.displayPath)
    git = isInWorkTree ? Git(in: bundle.location.displayPath) : Git()
    currentRevision = Disk.exists(input) ? nil : input.revision
  }

  var exists: Bool { (try? git.prefix()) != nil }

  func tags(matching patterns: [String]) throws(Diagnostic) -> [String] {
    try patterns.map(tags(matching:)).joined().distinct()
  }

  /// The bundle in each revision that has it. The search goes back from the newest, and follows the bundle's moves.
  func releases(_ revisions: [String]) throws(Diagnostic) -> [Release] {
    guard !revisions.isEmpty else { return [] }
    var path = try pathInRepository()
    var newestFirst: [Release] = []
    for revision in revisions.reversed() {
      if let path, let inPlace = try bundles(in: revision, at: path).first {
        newestFirst.append(Release(name: revision, bundle: inPlace))
      } else if let moved = try movedBundle(in: revision, before: newestFirst.last, isPathKnown: path != nil) {
        path = moved.location.pathInInput
        newestFirst.append(Release(name: revision, bundle: moved))
      }
    }
    return newestFirst.reversed()
  }

  /// A pattern leaves out the tags that came after what is being documented. A plain name is taken as it is.
  private func tags(matching pattern: String) throws(Diagnostic) -> [String] {
    guard pattern.contains(where: "*?[".contains) else { return [pattern] }
    let newest = currentRevision ?? "HEAD"
    let later = try git.tags(after: newest)
    let found = try git.tags(matching: pattern).filter { !later.contains($0) }
    guard !found.isEmpty else { throw Diagnostic("no git tag up to \(newest) matches \(pattern.quoted)") }
    return found
  }

  /// Nil for a bundle from an archive.
  private func pathInRepository() throws(Diagnostic) -> String? {
    if isInWorkTree { return try git.prefix() }
    return currentRevision.flatMap { current.location.displayPath.withoutPrefix($0 + ":") }
  }

  private func movedBundle(
    in revision: String, before later: Release?, isPathKnown: Bool
  ) throws(Diagnostic) -> SettingsBundle? {
    var candidates = try bundles(in: revision, at: "")
    // A bundle that the later release still has in its place is another one.
    if isPathKnown {
      candidates.removeAll { hasBundle(at: $0.location.pathInInput, in: later?.name ?? currentRevision) }
    }
    return (later?.bundle ?? current).mostSimilar(among: candidates)
  }

  private func bundles(in revision: String, at path: String) throws(Diagnostic) -> [SettingsBundle] {
    try Input(git, revision: revision, path: path)?.readableBundles(options: options) ?? []
  }

  /// A nil revision is the work tree.
  private func hasBundle(at path: String, in revision: String?) -> Bool {
    let input: Input? =
      if let revision {
        try? Input(git, revision: revision, path: path)
      } else {
        try? Input(git.top().appending(path: path))
      }
    guard let found = try? input?.findBundles() else { return false }
    return !found.isEmpty
  }
}

extension Input {
  func readableBundles(options: ReadingOptions) throws(Diagnostic) -> [SettingsBundle] {
    try findBundles().compactMap { try? read($0, options: options) }
  }
}

extension String {
  /// The `REV` of an input that is `REV` or `REV:PATH`.
  var revision: String { String(prefix { $0 != ":" }) }
}

extension SettingsBundle {
  /// The one with most of this bundle's keys, else one in a `.bundle` folder of the same name.
  func mostSimilar(among others: [SettingsBundle]) -> SettingsBundle? {
    let ownKeys = Set(keyIndex.map(\.id.key))
    let ownName = location.displayPath.fileName
    let candidates = others.compactMap { other -> (bundle: SettingsBundle, sharedKeys: Int)? in
      let sharedKeys = other.keyIndex.count { ownKeys.contains($0.id.key) }
      let isNamesake = ownName.ends(with: ".bundle") && other.location.displayPath.fileName == ownName
      return sharedKeys > 0 || isNamesake ? (other, sharedKeys) : nil
    }
    return candidates.sorted(on: { -$0.sharedKeys }).first?.bundle
  }
}
