import Basics

/// Tells the markup of a Markdown document from what it only shows: fenced blocks, code spans and escaped characters.
enum MarkdownProse {
  private typealias Line = ArraySlice<UInt8>

  /// The document with spaces in the place of all that it only shows, so that offsets stay the same.
  static func blankingCode(in document: Bytes) -> Bytes {
    var prose = document
    var openFence: Line?
    for line in document.split(whereSeparator: \.isNewline) {
      let shownRanges: [Range<Int>]
      if let fence = openFence {
        if closes(fence, line: line) { openFence = nil }
        shownRanges = [line.indices]
      } else if let fence = fence(openedBy: line) {
        openFence = fence
        shownRanges = [line.indices]
      } else {
        shownRanges = spansAndEscapes(in: line)
      }
      for offset in shownRanges.joined() { prose[offset] = UInt8(ascii: " ") }
    }
    return prose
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

  private static func spansAndEscapes(in line: Line) -> [Range<Int>] {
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
      let laterRuns = rest.split { !$0.is("`") }
      guard let closing = laterRuns.first(where: { $0.count == opening.count }) else { continue }
      ranges.append(start..<closing.endIndex)
      rest = line[closing.endIndex...]
    }
    return ranges
  }
}
