/// Insertions, deletions, replacements and swaps of neighbors that turn one text into the other.
package func editDistance(_ one: String, _ other: String) -> Int {
  let (left, right) = (Array(one.unicodeScalars), Array(other.unicodeScalars))
  if left.isEmpty || right.isEmpty { return left.count + right.count }
  var older = Array(0...right.count)
  var (previous, current) = (older, older)
  for row in 1...left.count {
    current[0] = row
    for column in 1...right.count {
      let cost = left[row - 1] == right[column - 1] ? 0 : 1
      current[column] = min(previous[column] + 1, current[column - 1] + 1, previous[column - 1] + cost)
      if row > 1, column > 1, left[row - 1] == right[column - 2], left[row - 2] == right[column - 1] {
        current[column] = min(current[column], older[column - 2] + 1)
      }
    }
    (older, previous, current) = (previous, current, older)
  }
  return previous[right.count]
}

/// The candidate that `name` most likely misspells, or nil if none is close.
package func nearestName(to name: String, among candidates: some Sequence<String>, within limit: Int? = nil) -> String?
{
  let length = name.utf8.count
  guard length <= 200 else { return nil }
  let wanted = name.lowercased()
  var best: (name: String?, distance: Int) = (nil, (limit ?? max(1, min(3, length / 3))) + 1)
  for candidate in candidates where abs(candidate.utf8.count - length) < best.distance {
    let distance = editDistance(wanted, candidate.lowercased())
    if distance < best.distance { best = (candidate, distance) }
  }
  return best.name
}

/// A sentence to end a message with, or nothing.
package func didYouMean(_ name: String, among candidates: some Sequence<String>) -> String {
  nearestName(to: name, among: candidates).map { " Did you mean \($0)?" } ?? ""
}
