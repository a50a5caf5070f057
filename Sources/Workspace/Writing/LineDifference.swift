import Basics

/// The lines that go, after a minus, and those that come, after a plus.
package func lineDifference(from old: Bytes, to new: Bytes) -> String {
  let oldLines = old.split(whereSeparator: \.isNewline)
  let newLines = new.split(whereSeparator: \.isNewline)
  var removed = oldLines.without(newLines)
  var added = newLines.without(oldLines)
  if removed.isEmpty, added.isEmpty {
    // Only the order has changed.
    let moved = zip(oldLines, newLines).filter(!=)
    removed = moved.map(\.0)
    added = moved.map(\.1)
  }
  return (removed.map { "- \($0.text.printable)\n" } + added.map { "+ \($0.text.printable)\n" }).joined()
}

extension [ArraySlice<UInt8>] {
  /// Each of the others takes one like it away. Finding the shortest difference would take quadratic time.
  fileprivate func without(_ others: Self) -> Self {
    var counts = Dictionary(others.map { ($0, 1) }, uniquingKeysWith: +)
    return filter { line in
      counts[line, default: 0] -= 1
      return counts[line, default: 0] < 0
    }
  }
}
