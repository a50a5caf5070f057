import Basics

extension FileEdit {
  /// The edit as `git diff` would show it, in UTF-8 whatever the file's encoding.
  package func unifiedDiff(named name: String) -> Bytes {
    let header = "--- \(oldBytes == nil ? "/dev/null" : name.printable)\n+++ \(name.printable)\n"
    let hunks = UnifiedDiff(of: result.oldText, splices: result.splices).hunks
    return Bytes(header.utf8) + hunks.replacingControls { _ in " " }
  }
}

/// The splices say what changed, so no search for the difference is needed.
private struct UnifiedDiff {
  private typealias Line = ArraySlice<UInt8>

  /// Lines of the old text, and those that take their place.
  private struct LineChange {
    var removed: Range<Int>
    var added: [Line]
  }

  private static let contextCount = 3

  private let lines: [Line]
  private var changes: [LineChange] = []

  init(of text: Bytes, splices: [Splice]) {
    lines = Self.lines(of: text)
    var groups: [(lines: Range<Int>, splices: [Splice])] = []
    var first = 0
    for splice in splices {
      while first < lines.count - 1, lines[first].endIndex <= splice.range.lowerBound { first += 1 }
      // The line after it is included, as a splice that removes a line's end joins the two.
      let end = lines[first...].firstIndex { $0.startIndex > splice.range.upperBound } ?? lines.count
      if let last = groups.indices.last, first < groups[last].lines.upperBound {
        groups[last].lines = groups[last].lines.lowerBound..<end
        groups[last].splices.append(splice)
      } else {
        groups.append((first..<end, [splice]))
      }
    }
    changes = groups.flatMap { changes(in: $0.lines, of: text, by: $0.splices) }
  }

  private func changes(in range: Range<Int>, of text: Bytes, by splices: [Splice]) -> [LineChange] {
    let start = lines[range].first?.startIndex ?? 0
    let end = lines[range].last?.endIndex ?? 0
    let shifted = splices.map {
      Splice(($0.range.lowerBound - start)..<($0.range.upperBound - start), with: $0.replacement)
    }
    var added = Self.lines(of: Bytes(text[start..<end]).applying(shifted))[...]
    var removed = lines[range]
    while let line = removed.first, line == added.first {
      removed.removeFirst()
      added.removeFirst()
    }
    while let line = removed.last, line == added.last {
      removed.removeLast()
      added.removeLast()
    }
    guard added.count < removed.count, let gaps = Self.gaps(leftBy: added, in: removed) else {
      return [LineChange(removed: removed.indices, added: Array(added))]
    }
    return gaps.map { LineChange(removed: $0, added: []) }
  }

  /// Where lines were only removed, the runs of them. Nil if some line is new.
  private static func gaps(leftBy kept: ArraySlice<Line>, in all: ArraySlice<Line>) -> [Range<Int>]? {
    var gaps: [Range<Int>] = []
    var next = all.startIndex
    for line in kept {
      guard let found = all[next...].firstIndex(of: line) else { return nil }
      gaps.append(next..<found)
      next = found + 1
    }
    return (gaps + [next..<all.endIndex]).filter { !$0.isEmpty }
  }

  var hunks: Bytes {
    var output = Bytes()
    var rest = changes[...]
    var growth = 0
    while let first = rest.first {
      // Changes whose context would touch share a hunk.
      let gaps = zip(rest, rest.dropFirst()).lazy.map { earlier, later in
        later.removed.lowerBound - earlier.removed.upperBound
      }
      let shortGaps = Array(gaps.prefix { $0 <= 2 * Self.contextCount })
      let hunk = rest.prefix(shortGaps.count + 1)
      rest = rest.dropFirst(hunk.count)

      let start = max(0, first.removed.lowerBound - Self.contextCount)
      let end = min(lines.count, (hunk.last ?? first).removed.upperBound + Self.contextCount)
      let ownGrowth = hunk.map { $0.added.count - $0.removed.count }.reduce(0, +)
      output.write("@@ -\(Self.span(start, end - start)) +\(Self.span(start + growth, end - start + ownGrowth)) @@\n")
      growth += ownGrowth

      var next = start
      for change in hunk {
        Self.write(lines[next..<change.removed.lowerBound], after: " ", to: &output)
        Self.write(lines[change.removed], after: "-", to: &output)
        Self.write(change.added[...], after: "+", to: &output)
        next = change.removed.upperBound
      }
      Self.write(lines[next..<end], after: " ", to: &output)
    }
    return output
  }

  /// Lines count from 1, and an empty span names the line before it.
  private static func span(_ start: Int, _ count: Int) -> String {
    "\(count == 0 ? start : start + 1),\(count)"
  }

  private static func write(_ lines: ArraySlice<Line>, after mark: String, to output: inout Bytes) {
    for line in lines {
      output.write(mark)
      output += line
      if line.last?.is("\n") != true { output.write("\n\\ No newline at end of file\n") }
    }
  }

  /// Each with its line feed.
  private static func lines(of text: Bytes) -> [Line] {
    let ends = text.indices.filter { text[$0].is("\n") || $0 == text.count - 1 }.map { $0 + 1 }
    return zip([0] + ends, ends).map { start, end in text[start..<end] }
  }
}
