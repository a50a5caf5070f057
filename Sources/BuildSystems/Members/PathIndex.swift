import Basics

/// Some of an input's paths, sorted so that each of many targets finds its own without looking at all of them.
package struct PathIndex {
  private let paths: [String]
  /// A Mac's disk ignores case.
  private let sorted: [(lowercased: String, index: Int)]

  package init(_ paths: [String]) {
    self.paths = paths
    sorted = paths.indices.map { index in (lowercased: paths[index].lowercased(), index: index) }.sorted(
      on: \.lowercased)
  }

  /// The paths that are one of these files or inside one of these folders, in their first order.
  func paths(atOrInside tops: [String]) -> [String] {
    var found: Set<Int> = []
    for top in Set(tops.map { top in top.lowercased() }) {
      guard !top.isEmpty else { return paths }
      found.formUnion(entries(from: top).prefix { entry in entry.lowercased == top }.map(\.index))
      found.formUnion(entries(from: top + "/").prefix { entry in entry.lowercased.isInside(top) }.map(\.index))
    }
    return found.sorted().map { index in paths[index] }
  }

  private func entries(from start: String) -> ArraySlice<(lowercased: String, index: Int)> {
    sorted[sorted.partitioningIndex { entry in entry.lowercased >= start }...]
  }
}
