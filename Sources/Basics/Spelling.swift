/// How many insertions, deletions, replacements and swaps of neighbors turn one text into the other.
private func editDistance(_ one: String, _ other: String) -> Int {
  let left = Array(one.unicodeScalars)
  let right = Array(other.unicodeScalars)
  if left.isEmpty || right.isEmpty { return left.count + right.count }

  // The usual table of distances between prefixes, of which only the last three rows are needed.
  var previous = Array(0...right.count)
  var beforePrevious = previous
  var current = previous
  for row in 1...left.count {
    current[0] = row
    for column in 1...right.count {
      let replacementCost = left[row - 1] == right[column - 1] ? 0 : 1
      let byDeleting = previous[column] + 1
      let byInserting = current[column - 1] + 1
      let byReplacing = previous[column - 1] + replacementCost
      current[column] = min(byDeleting, byInserting, byReplacing)

      let areSwapped = row > 1 && column > 1 && left[row - 1] == right[column - 2] && left[row - 2] == right[column - 1]
      if areSwapped { current[column] = min(current[column], beforePrevious[column - 2] + 1) }
    }
    swap(&beforePrevious, &previous)
    swap(&previous, &current)
  }
  return previous[right.count]
}

/// The candidate that `name` most likely misspells, or nil if none is close.
///
/// Without a `limit`, a name may be off by one edit for every three letters, up to three.
package func nearestName(
  to name: String, among candidates: some Sequence<String>, within limit: Int? = nil
) -> String? {
  let length = name.utf8.count
  // Comparing takes quadratic time, and a text this long is no name.
  guard length <= 200 else { return nil }
  let wanted = name.lowercased()
  var nearest: String?
  var distanceToBeat = (limit ?? max(1, min(3, length / 3))) + 1
  for candidate in candidates where abs(candidate.utf8.count - length) < distanceToBeat {
    let distance = editDistance(wanted, candidate.lowercased())
    guard distance < distanceToBeat else { continue }
    nearest = candidate
    distanceToBeat = distance
  }
  return nearest
}

/// A sentence to end a message with, or nothing.
package func didYouMean(_ name: String, among candidates: some Sequence<String>) -> String {
  guard let nearest = nearestName(to: name, among: candidates) else { return "" }
  return " Did you mean \(nearest)?"
}

/// Suggests names for many mistakes. Each search goes through all candidates, so only the first few get one.
package struct Speller {
  package static let mostSearches = 50

  private let candidates: [String]
  private var searchCount = 0

  package init(_ candidates: [String]) {
    self.candidates = candidates
  }

  /// The name itself is no suggestion.
  package mutating func nearest(to name: String, within limit: Int? = nil) -> String? {
    guard searchCount < Self.mostSearches else { return nil }
    searchCount += 1
    return nearestName(to: name, among: candidates.lazy.filter { $0 != name }, within: limit)
  }
}
