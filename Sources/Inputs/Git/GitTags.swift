import Basics
import SystemCalls

/// The tags that fit a pattern, as a line of releases.
package struct TagLine {
  /// By ancestry, with those of release branches where their versions belong.
  package let oldestFirst: [String]
  /// How many stand on other branches, or came later.
  package let offLineCount: Int
  /// How many pre-releases are folded into the release after them.
  package let foldedCount: Int
  /// The tags with another prefix than most.
  package let ofOtherProducts: [String]
}

extension Git {
  /// The longest line of matching tags that ends in `revision`, and those of other branches below `presentVersion`.
  package func tags(
    matching patterns: [String], upTo revision: String, presentVersion: String?, keepsPrereleases: Bool
  ) throws(Diagnostic) -> TagLine {
    _ = try prefix()
    let tags = try allTags()
    let tagNames = Set(tags.map(\.name))
    if let unknown = patterns.first(where: { !$0.isTagPattern && !tagNames.contains($0) }) {
      throw Diagnostic("git knows no tag \(unknown.quoted).\(didYouMean(unknown, among: tagNames.sorted()))")
    }
    let matching = tags.filter { tag in patterns.contains { fnmatch($0, tag.name, 0) == 0 } }
    let ofOtherProducts = Self.otherProducts(among: matching.map(\.name), patterns: patterns)
    let excluded = Set(ofOtherProducts)
    let own = matching.filter { !excluded.contains($0.name) }
    let wanted = own.filter { tag in keepsPrereleases || !tag.name.isPrerelease || patterns.contains(tag.name) }

    let line = try longestLine(of: wanted, upTo: revision)
    let onLine = Set(line)
    let offLine = wanted.map(\.name).filter { !onLine.contains($0) }
    let releases = Self.merging(offLine, into: line, below: presentVersion.flatMap(ReleaseVersion.init))
    return TagLine(
      oldestFirst: releases, offLineCount: wanted.count - releases.count, foldedCount: own.count - wanted.count,
      ofOtherProducts: ofOtherProducts)
  }

  /// The tags whose prefix is not the usual one, and that no pattern spells out.
  private static func otherProducts(among names: [String], patterns: [String]) -> [String] {
    let counts = Dictionary(grouping: names.compactMap(\.productPrefix)) { $0 }.mapValues(\.count)
    let highestCount = counts.values.max()
    let commonest = Set(counts.filter { $0.value == highestCount }.keys)
    let usual = commonest.contains("") ? [""] : commonest
    return names.filter { name in
      guard let prefix = name.productPrefix, !usual.contains(prefix) else { return false }
      let fitting = patterns.filter { pattern in fnmatch(pattern, name, 0) == 0 }
      return !fitting.contains { pattern in !pattern.hasPrefix("*") && pattern.lowercased().hasPrefix(prefix) }
    }
  }

  /// Puts each tag of a branch after the last one of the line whose version is lower.
  private static func merging(_ offLine: [String], into line: [String], below present: ReleaseVersion?) -> [String] {
    guard let present else { return line }
    let released = offLine.movingToFront(where: \.isPrerelease).compactMap { name in
      ReleaseVersion(in: name).map { version in (name: name, version: version) }
    }
    var pending = released.filter { $0.version < present }.sorted(on: \.version)
    var newestFirst: [String] = []
    for name in line.reversed() {
      if let version = ReleaseVersion(in: name) {
        while let highest = pending.last, highest.version > version {
          newestFirst.append(highest.name)
          pending.removeLast()
        }
      }
      newestFirst.append(name)
    }
    return pending.map(\.name) + newestFirst.reversed()
  }

  private typealias Tag = (name: String, commit: String)

  private func allTags() throws(Diagnostic) -> [Tag] {
    // Only an annotated tag has the third column, which is its commit.
    let format = "--format=%(refname:strip=2) %(objectname) %(*objectname)"
    return try lines(["for-each-ref", "--sort=version:refname", format, "refs/tags"]).compactMap { record -> Tag? in
      let columns = record.split(on: " ")
      guard let name = columns.first, let commit = columns.last else { return nil }
      return (name, commit)
    }
  }

  private func longestLine(of tags: [Tag], upTo revision: String) throws(Diagnostic) -> [String] {
    guard !tags.isEmpty, let newest = try object(named: revision + "^{commit}")?.identifier else { return [] }
    let tagsByCommit = Dictionary(grouping: tags, by: \.commit).mapValues { $0.map(\.name) }
    var longestLines: [String: [String]] = [:]
    for record in try lines(["rev-list", "--topo-order", "--reverse", "--parents", newest, "--"]) {
      let commits = record.split(on: " ")
      let linesOfParents = commits.dropFirst().compactMap { parent in longestLines[parent] }
      let inherited = linesOfParents.max { one, other in one.count < other.count } ?? []
      let own = tagsByCommit[commits[0]]?.movingToFront(where: \.isPrerelease)
      longestLines[commits[0]] = inherited + (own ?? [])
    }
    return longestLines[newest] ?? []
  }
}
