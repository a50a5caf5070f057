import Basics

/// Tells the markup of a Markdown document from what it only shows: fenced blocks, code spans and escaped characters.
package enum MarkdownProse {
  typealias Line = ArraySlice<UInt8>

  /// The document with spaces in the place of all that it only shows, so that offsets stay the same.
  package static func blankingCode(in document: Bytes) -> Bytes {
    var prose = document
    for (line, isFenced) in lines(of: document) {
      let shownRanges = isFenced ? [line.indices] : spansAndEscapes(in: line)
      for offset in shownRanges.joined() { prose[offset] = UInt8(ascii: " ") }
    }
    return prose
  }

  /// Each line, and whether it belongs to a fenced block.
  static func lines(of document: Bytes) -> [(line: Line, isFenced: Bool)] {
    var openFence: Line?
    return document.split(whereSeparator: \.isNewline).map { line in
      guard let fence = openFence else {
        openFence = fence(openedBy: line)
        return (line, openFence != nil)
      }
      if closes(fence, line: line) { openFence = nil }
      return (line, true)
    }
  }

  /// With their backticks.
  static func codeSpans(in line: Line) -> [Range<Int>] {
    spansAndEscapes(in: line).filter { line[$0.lowerBound].is("`") }
  }

  private static func fence(openedBy line: Line) -> Line? {
    let text = line.drop(while: \.isSpaceOrTab)
    guard let mark = text.first, mark.isOne(of: "`~") else { return nil }
    let fence = text.prefix { $0 == mark }
    let isCodeSpan = mark.is("`") && text[fence.endIndex...].contains(mark)
    return fence.count >= 3 && !isCodeSpan ? fence : nil
  }

  private static func closes(_ fence: Line, line: Line) -> Bool {
    let text = line.drop(while: \.isSpaceOrTab)
    let rest = text.drop { $0 == fence.first }
    return text.starts(with: fence) && rest.allSatisfy(\.isSpaceOrTab)
  }

  /// Code spans with their backticks, and escaped characters with their backslashes.
  static func spansAndEscapes(in line: Line) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var rest = line
    while let start = rest.firstIndex(where: { $0.is("`") || $0.is("\\") }) {
      if line[start].is("\\") {
        let escape = line[start...].prefix(2)
        ranges.append(escape.indices)
        rest = line[escape.endIndex...]
        continue
      }
      let opening = line[start...].prefix { $0.is("`") }
      rest = line[opening.endIndex...]
      guard let closing = firstRun(ofBackticks: opening.count, in: rest) else { continue }
      ranges.append(start..<closing.endIndex)
      rest = line[closing.endIndex...]
    }
    return ranges
  }

  private static func firstRun(ofBackticks count: Int, in text: Line) -> Line? {
    var rest = text
    while let start = rest.firstIndex(where: { $0.is("`") }) {
      let run = rest[start...].prefix { $0.is("`") }
      if run.count == count { return run }
      rest = rest[run.endIndex...]
    }
    return nil
  }
}
