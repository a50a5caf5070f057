import Basics

/// The lines that go, after a minus, and those that come, after a plus.
package func lineDifference(from old: Bytes, to new: Bytes) -> String {
  let oldLines = old.split(whereSeparator: \.isNewline)
  let newLines = new.split(whereSeparator: \.isNewline)
  let difference = newLines.difference(from: oldLines)
  let lines = (difference.removals + difference.insertions).map { change in
    switch change {
    case .remove(_, let line, _): "- \(line.text.printable)\n"
    case .insert(_, let line, _): "+ \(line.text.printable)\n"
    }
  }
  return lines.joined()
}
