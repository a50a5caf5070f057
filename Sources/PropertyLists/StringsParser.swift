import Basics

/// Reads a text table as Apple's parser does up to the first fault, then recovers what it can line by line.
struct StringsParser {
  private(set) var entries: [StringsFile.Entry] = []
  /// Where each entry stands in the decoded text. One that was pieced together after a fault has none.
  private(set) var ranges: [EntryRanges] = []
  private(set) var fault: Diagnostic?
  private(set) var countBeforeFault = 0
  /// In the decoded text, where the table stands in braces.
  private(set) var closingBrace: Int?

  private var parser: OpenStepParser
  private var isInsideBraces = false
  /// Each fault can cost a scan of the whole file, so large files get fewer tries.
  private var recoveriesLeft: Int

  /// As much of an entry as has been read.
  private struct EntryDraft {
    let start: Int
    var key = ""
    /// Nil for a value that is no string.
    var value: String?
    var valueRange: Range<Int>?
  }

  /// What a faulty entry probably meant, and the slip that broke it.
  private struct Recovery {
    let value: String?
    let slip: String
  }

  init(_ text: DecodedText, file: String) {
    parser = OpenStepParser(text.utf8, file: file)
    recoveriesLeft = max(4, 50_000_000 / (text.utf8.count + 1))
  }

  mutating func run() {
    parser.skipSpace()
    isInsideBraces = parser.scanner.take("{")
    while recoveriesLeft > 0 {
      parser.skipSpace()
      if isInsideBraces, parser.scanner.take("}") {
        closingBrace = parser.scanner.offset - 1
        parser.skipSpace()
        if !parser.scanner.isAtEnd { record(parser.expected("nothing after the closing }")) }
        isInsideBraces = false
      } else if parser.scanner.isAtEnd {
        if isInsideBraces { record(parser.expected("}")) }
        return
      } else if parser.seesString {
        readEntry()
      } else {
        skipStrayText()
      }
    }
  }

  /// Only the first fault counts, unless a later one is a limit: that ends the reading.
  private mutating func record(_ error: Diagnostic) {
    recoveriesLeft -= 1
    if error.kind == .limit {
      entries = []
      fault = error
      recoveriesLeft = 0
    } else if fault == nil {
      fault = error
      countBeforeFault = entries.count
    }
  }

  /// Where a key should start and none does, Apple's parser takes the table to be over.
  private mutating func skipStrayText() {
    let isComment = parser.seesUnclosedComment
    let strayText = isComment ? "a comment that is never closed" : "a stray \(parser.scanner.found)"
    let stopsQuietly = !isInsideBraces && (isComment || !entries.isEmpty)
    if stopsQuietly {
      record(parser.scanner.error("\(strayText) ends the table early", kind: .truncated))
    } else {
      record(parser.scanner.error("\(strayText) stands where a key belongs"))
    }

    if parser.scanner.take(";") { return }
    parser.scanner.offset += 1
    parser.scanner.skip { byte in !byte.isNewline && (isComment || !byte.is("\"")) }
  }

  private mutating func readEntry() {
    let position = parser.scanner.position()
    let comment = parser.lastComment.flatMap { parser.scanner.text($0).trimmed.nonEmpty }
    var draft = EntryDraft(start: parser.scanner.offset)
    do {
      let entryRanges = try read(&draft)
      if draft.value != nil { ranges.append(entryRanges) }
      skipTrailingComment()
    } catch {
      let recovery = recover(draft)
      let message = recovery.map { "the entry \(draft.key.quoted) \($0.slip)" } ?? error.message
      record(parser.scanner.error(message, kind: error.kind, at: position))
      draft.value = error.kind == .limit ? nil : recovery?.value
    }
    parser.lastComment = nil
    guard let value = draft.value else { return }
    entries.append(
      StringsFile.Entry(key: draft.key, value: value, comment: comment, position: position))
  }

  private mutating func read(_ draft: inout EntryDraft) throws(Diagnostic) -> EntryRanges {
    draft.key = try parser.string()
    let keyEnd = parser.scanner.offset
    parser.skipSpace()
    if parser.scanner.take("=") {
      parser.skipSpace()
      let valueStart = parser.scanner.offset
      draft.value = try parser.value(depth: 2).value.string
      draft.valueRange = valueStart..<parser.scanner.offset
      parser.skipSpace()
    } else if parser.scanner.sees(";") {
      try parser.scanner.countValue(depth: 2)
      draft.value = draft.key
    } else {
      throw parser.expected("= after \(draft.key.quoted)")
    }
    guard parser.scanner.take(";") else { throw parser.expected("; after the value of \(draft.key.quoted)") }
    return EntryRanges(entry: draft.start..<parser.scanner.offset, value: draft.valueRange ?? keyEnd..<keyEnd)
  }

  /// A comment that follows on the same line is about this entry, not the next.
  private mutating func skipTrailingComment() {
    parser.scanner.skip { $0.isSpaceOrTab }
    if parser.scanner.sees("//") { parser.scanner.skipRestOfLine() }
  }

  /// Moves to where the next entry probably starts, and works out what the faulty one meant.
  private mutating func recover(_ draft: EntryDraft) -> Recovery? {
    let bytes = parser.scanner.bytes
    parser.scanner.offset = draft.valueRange?.lowerBound ?? draft.start
    let restOfLine = bytes[parser.scanner.skipRestOfLine()]
    guard let valueEnd = draft.valueRange?.upperBound else { return nil }

    let afterValue = bytes[valueEnd...].first { !$0.isSpaceOrTab }
    let valueEndsLine = afterValue.map { $0.isNewline || $0.is("/") } ?? true
    if valueEndsLine {
      parser.scanner.offset = valueEnd
      return Recovery(value: draft.value, slip: "has no semicolon at its end")
    }

    guard restOfLine.first?.is("\"") == true else { return nil }
    let content = restOfLine.dropFirst()
    guard valueEnd <= restOfLine.endIndex, let lastQuote = content.lastIndex(of: UInt8(ascii: "\"")) else {
      let text = content.last?.is(";") == true ? content.dropLast() : content
      return Recovery(value: BackslashEscapes.decode(text), slip: "has no closing quote")
    }
    let hasInnerQuote = lastQuote >= valueEnd
    return Recovery(
      value: BackslashEscapes.decode(content[..<lastQuote]),
      slip: hasInnerQuote ? "has a quote in its text that is not escaped as \\\"" : "does not end in a semicolon")
  }
}
