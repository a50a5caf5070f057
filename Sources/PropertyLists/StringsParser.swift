import Basics

/// Reads a text table as Apple's parser does up to the first fault, then recovers what it can line by line.
struct StringsParser {
  private var parser: OpenStepParser
  private(set) var entries: [StringsFile.Entry] = []
  private(set) var fault: PlistError?
  private(set) var countBeforeFault = 0
  private var isBraced = false
  /// Each fault can cost a scan of the whole file, so large files get fewer tries.
  private var triesLeft: Int

  init(_ bytes: Bytes) {
    parser = OpenStepParser(bytes)
    triesLeft = max(4, 50_000_000 / (bytes.count + 1))
  }

  mutating func run() {
    parser.skipSpace()
    isBraced = parser.scanner.take("{")
    while triesLeft > 0 {
      parser.skipSpace()
      if isBraced, parser.scanner.take("}") {
        parser.skipSpace()
        if parser.scanner.current != nil { note(parser.expected("nothing after the closing }")) }
        isBraced = false
      } else if parser.scanner.current == nil {
        if isBraced { note(parser.expected("}")) }
        return
      } else if parser.seesString {
        readEntry()
      } else {
        skipStrayText()
      }
    }
  }

  private mutating func note(_ error: PlistError) {
    triesLeft -= 1
    if error.kind == .limit { (entries, fault, triesLeft) = ([], error, 0) }
    if fault == nil { (fault, countBeforeFault) = (error, entries.count) }
  }

  /// Where a key should start and none does, Apple's parser takes the table to be over.
  private mutating func skipStrayText() {
    let isComment = parser.scanner.sees("/*")
    let cause = isComment ? "a comment that is never closed" : "a stray \(parser.scanner.found)"
    let stopsQuietly = !isBraced && (isComment || !entries.isEmpty)
    note(
      PlistError(
        stopsQuietly ? .truncated : .syntax,
        stopsQuietly ? "\(cause) ends the table early" : "\(cause) stands where a key belongs",
        at: parser.scanner.position()))
    if parser.scanner.take(";") { return }
    parser.scanner.offset += 1
    parser.scanner.skip { !$0.isNewline && (isComment || !$0.is("\"")) }
  }

  private mutating func readEntry() {
    let start = parser.scanner.offset
    let position = parser.scanner.position()
    let comment = parser.comment.flatMap { parser.scanner.text($0).trimmed.nonEmpty }
    var (key, value): (String, String?) = ("", nil)
    var valueRange: Range<Int>?
    do throws(PlistError) {
      key = try parser.string()
      parser.skipSpace()
      if parser.scanner.take("=") {
        parser.skipSpace()
        let valueStart = parser.scanner.offset
        value = try parser.value(depth: 2).value.string
        valueRange = valueStart..<parser.scanner.offset
        parser.skipSpace()
      } else if parser.scanner.sees(";") {
        try parser.scanner.countValue(depth: 2)
        value = key
      } else {
        throw parser.expected("= after \(key.quoted)")
      }
      guard parser.scanner.take(";") else { throw parser.expected("; after the value of \(key.quoted)") }
      // A comment that follows on the same line is about this entry, not the next.
      parser.scanner.skip { $0.is(" ") || $0.is("\t") }
      if parser.scanner.sees("//") { parser.scanner.skip { !$0.isNewline } }
    } catch {
      let recovered = recover(from: start, valueRange: valueRange, value: value)
      note(PlistError(error.kind, recovered.cause.map { "the entry \(key.quoted) \($0)" } ?? error.cause, at: position))
      value = error.kind == .limit ? nil : recovered.value
    }
    parser.comment = nil
    if let value { entries.append(.init(key: key, value: value, comment: comment, position: position)) }
  }

  /// Moves to where the next entry probably starts, and works out what the faulty one meant.
  private mutating func recover(from start: Int, valueRange: Range<Int>?, value: String?) -> (
    value: String?, cause: String?
  ) {
    parser.scanner.offset = valueRange?.lowerBound ?? start
    let line = parser.scanner.skip { !$0.isNewline }
    guard let valueRange else { return (nil, nil) }
    let bytes = parser.scanner.bytes
    let after = bytes[valueRange.upperBound...].drop { $0.is(" ") || $0.is("\t") }
    if after.first.map({ $0.isNewline || $0.is("/") }) ?? true {
      parser.scanner.offset = valueRange.upperBound
      return (value, "has no semicolon at its end")
    }
    guard bytes[line].first?.is("\"") == true else { return (nil, nil) }
    let content = bytes[line].dropFirst()
    guard valueRange.upperBound <= line.upperBound, let lastQuote = content.lastIndex(of: UInt8(ascii: "\"")) else {
      return (
        BackslashEscapes.decode(content.last?.is(";") == true ? content.dropLast() : content), "has no closing quote"
      )
    }
    let hasInnerQuote = lastQuote >= valueRange.upperBound
    return (
      BackslashEscapes.decode(content[..<lastQuote]),
      hasInnerQuote ? "has a quote in its text that is not escaped as \\\"" : "does not end in a semicolon"
    )
  }
}
