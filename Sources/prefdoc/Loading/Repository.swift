import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsReader
import SettingsWording
import SystemCalls

/// The git history of one bundle.
struct Repository {
  private let current: SettingsBundle
  private let options: ReadingOptions
  private let git: Git
  private let isInWorkTree: Bool
  /// The revision that is being documented, if the input is one.
  private let revision: String?

  init(around bundle: SettingsBundle, input: String, options: ReadingOptions) {
    (current, self.options, isInWorkTree) = (
      bundle, options, Disk.status(of: bundle.location.displayPath)?.kind == .folder
    )
    git = isInWorkTree ? Git(in: bundle.location.displayPath) : Git()
    revision = Disk.status(of: input) == nil ? String(input.prefix { $0 != ":" }) : nil
  }

  var exists: Bool { (try? git.prefix()) != nil }

  /// A pattern leaves out the tags that came after what is being documented.
  func tags(matching patterns: [String]) throws(Diagnostic) -> [String] {
    var tags: [String] = []
    for pattern in patterns {
      guard pattern.contains(where: "*?[".contains) else {
        tags.append(pattern)
        continue
      }
      let later = try git.tags(after: revision ?? "HEAD")
      guard let found = try git.tags(matching: pattern).filter({ !later.contains($0) }).nonEmpty else {
        throw Diagnostic("no git tag up to \(revision ?? "HEAD") matches \(pattern.quoted)")
      }
      tags += found
    }
    return tags.distinct()
  }

  /// The bundle in each revision that has it. The search goes back from the newest, and follows the bundle's moves.
  func releases(_ revisions: [String]) throws(Diagnostic) -> [Release] {
    guard !revisions.isEmpty else { return [] }
    var path =
      isInWorkTree ? try git.prefix() : revision.flatMap { current.location.displayPath.withoutPrefix($0 + ":") }
    var releases: [Release] = []
    for name in revisions.reversed() {
      var found = try path.flatMap { (path) throws(Diagnostic) in try bundles(in: name, at: path).first }
      if found == nil {
        // A bundle that the later release still has in its place is another one.
        let gone = try bundles(in: name, at: "").filter {
          path == nil || !isPresent($0.location.pathInInput, in: releases.last?.name ?? revision)
        }
        found = (releases.last?.bundle ?? current).closest(among: gone)
        path = found?.location.pathInInput ?? path
      }
      if let found { releases.append(Release(name: name, bundle: found)) }
    }
    return releases.reversed()
  }

  private func bundles(in revision: String, at path: String) throws(Diagnostic) -> [SettingsBundle] {
    try Input(git, revision: revision, path: path)?.readableBundles(options: options) ?? []
  }

  /// A nil revision is the work tree.
  private func isPresent(_ path: String, in revision: String?) -> Bool {
    let input =
      revision.map { try? Input(git, revision: $0, path: path) } ?? (try? Input(git.top().appending(path: path)))
    return (try? input?.findBundles().isEmpty) == false
  }
}

extension Input {
  func readableBundles(options: ReadingOptions) throws(Diagnostic) -> [SettingsBundle] {
    try findBundles().compactMap { try? read($0, options: options) }
  }
}

extension SettingsBundle {
  /// The one with most of this bundle's keys, else one in a folder of the same name.
  func closest(among others: [SettingsBundle]) -> SettingsBundle? {
    let keys = Set(keyIndex.map(\.id.key))
    return others.map { (bundle: $0, shared: $0.keyIndex.count { keys.contains($0.id.key) }) }
      .filter {
        $0.shared > 0
          || ($0.bundle.location.displayPath.fileName == location.displayPath.fileName
            && location.displayPath.ends(with: ".bundle"))
      }
      .sorted(on: { -$0.shared }).first?.bundle
  }
}
