import Basics
import SystemCalls

/// The tags that fit a pattern, as a line of releases.
package struct TagLine {
  /// Each is an ancestor of the next.
  package let oldestFirst: [String]
  /// How many stand on other branches, or came later.
  package let offLineCount: Int
  /// How many pre-releases are folded into the release after them.
  package let foldedCount: Int
}

extension Git {
  /// The longest line of matching tags that ends in `revision`. Names play no part in its order.
  package func tags(matching patterns: [String], upTo revision: String, keepsPrereleases: Bool) throws(Diagnostic)
    -> TagLine
  {
    _ = try prefix()
    let format = "--format=%(refname:strip=2) %(objectname) %(*objectname)"
    let records = try lines(["for-each-ref", "--sort=version:refname", format, "refs/tags"]).map { $0.split(on: " ") }
    let matching = records.filter { record in patterns.contains { fnmatch($0, record[0], 0) == 0 } }
    let tagNames = Set(records.map { $0[0] })
    if let unknown = patterns.first(where: { !$0.isTagPattern && !tagNames.contains($0) }) {
      throw Diagnostic("git knows no tag \(unknown.quoted).\(didYouMean(unknown, among: tagNames.sorted()))")
    }
    let wanted = matching.filter { keepsPrereleases || !$0[0].isPrerelease || patterns.contains($0[0]) }
    guard !wanted.isEmpty, let newest = try identifier(of: revision + "^{commit}") else {
      return TagLine(oldestFirst: [], offLineCount: wanted.count, foldedCount: matching.count - wanted.count)
    }

    // An annotated tag's last column is its commit.
    let tagsByCommit = Dictionary(grouping: wanted) { $0[$0.count - 1] }.mapValues { $0.map { $0[0] } }
    var longestLines: [String: [String]] = [:]
    for record in try lines(["rev-list", "--topo-order", "--reverse", "--parents", newest, "--"]) {
      let commits = record.split(on: " ")
      let inherited = commits.dropFirst().compactMap { longestLines[$0] }.max { $0.count < $1.count } ?? []
      let own = tagsByCommit[commits[0]]?.movingToFront(where: \.isPrerelease)
      longestLines[commits[0]] = own.map { inherited + $0 } ?? inherited
    }
    let line = longestLines[newest] ?? []
    return TagLine(
      oldestFirst: line, offLineCount: wanted.count - line.count, foldedCount: matching.count - wanted.count)
  }
}

extension String {
  package var isTagPattern: Bool { contains(where: "*?[".contains) }

  /// Such as `2.0-beta1`, `2.0b1` and `v2.0.0-rc.1`.
  fileprivate var isPrerelease: Bool {
    contains(/(?i)\d[-._~ ]?((alpha|beta|rc|pre|preview|dev|test|nightly)([-._]?\d+)*|[ab][-._]?\d+)([-+.].*)?$/)
  }
}
