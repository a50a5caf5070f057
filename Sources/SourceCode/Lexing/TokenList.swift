import Basics

/// A file's tokens, with the bytes that they point into.
struct TokenList: Sendable {
  let bytes: Bytes
  let tokens: [Token]

  subscript(index: Int) -> Token { tokens[index] }

  /// Whether that name or operator stands at the index, which may be out of range.
  @inline(__always) func has(_ word: Word, at index: Int) -> Bool {
    tokens[safe: index]?.is(word) == true
  }

  func opens(_ bracket: Token.Bracket, at index: Int) -> Bool {
    tokens[safe: index]?.opens(bracket) == true
  }

  func isName(at index: Int) -> Bool {
    tokens[safe: index]?.kind == .name
  }

  /// Whether a name with an `@` stands there.
  func isAttribute(at index: Int) -> Bool {
    isName(at: index) && bytes[Int(tokens[index].start)].is("@")
  }

  func names(in range: Range<Int>) -> [String] {
    range.filter(isName).map(text)
  }

  /// A name's spelling, or a string's content.
  func text(at index: Int) -> String {
    let written = bytes[tokens[index].byteRange]
    return tokens[index].kind == .string ? written.unescaped : written.text
  }

  /// Whether `text(at:)` gives just what the compiler makes of a string.
  func isExactText(at index: Int) -> Bool {
    let range = tokens[index].byteRange
    let written = bytes[range]
    guard !written.contains(where: \.isNewline) else { return false }
    guard written.contains(where: { $0.is("\\") }) else { return true }
    let isRaw = bytes.has("\"#", at: range.upperBound) || bytes.has("\\#", at: range.upperBound)
    return !isRaw && written.hasOnlyUsualEscapes
  }

  /// What stands between an opening token and its closing one.
  func inside(_ opening: Int) -> Range<Int> {
    (opening + 1)..<max(opening + 1, Int(tokens[opening].last))
  }

  /// The first token in the range that passes, without looking inside brackets.
  @inline(__always) func first(in range: Range<Int>, where passes: (Token) -> Bool) -> Int? {
    var index = range.lowerBound
    while index < range.upperBound {
      if passes(tokens[index]) { return index }
      index = tokens[index].next
    }
    return nil
  }

  func first(_ word: Word, in range: Range<Int>) -> Int? {
    first(in: range) { token in token.is(word) }
  }

  func first(_ bracket: Token.Bracket, in range: Range<Int>) -> Int? {
    first(in: range) { token in token.opens(bracket) }
  }

  /// The indices in the range, without those inside brackets.
  func outermost(in range: Range<Int>) -> [Int] {
    var indices: [Int] = []
    var index = range.lowerBound
    while index < range.upperBound {
      indices.append(index)
      index = tokens[index].next
    }
    return indices
  }

  /// The parts between the range's outermost commas.
  func commaSeparated(_ range: Range<Int>) -> [Range<Int>] {
    var parts: [Range<Int>] = []
    var start = range.lowerBound
    while start < range.upperBound {
      let end = first(in: start..<range.upperBound) { $0.is(",") } ?? range.upperBound
      if end > start { parts.append(start..<end) }
      start = end + 1
    }
    return parts
  }

  func contains(any words: WordSet, in range: Range<Int>) -> Bool {
    range.contains { words.contains(tokens[$0].word) }
  }

  /// Where the Swift statement that starts the range ends: at a semicolon, or at a line that does not continue it.
  func endOfSwiftStatement(in range: Range<Int>) -> Int {
    var previous = range.lowerBound
    while tokens[previous].next < range.upperBound {
      let index = tokens[previous].next
      if tokens[index].is(";") { return index }
      if tokens[index].startsLine, !continuesStatement(tokens[index], after: tokens[previous]) { return index }
      previous = index
    }
    return range.upperBound
  }

  private func continuesStatement(_ token: Token, after previous: Token) -> Bool {
    if token.kind == .symbol { return !token.is("!") }
    if token.opens(.curly) { return true }
    // Without a space before them, these end a type or a value.
    let isPostfix = !previous.followsSpace && (previous.is("?") || previous.is("!") || previous.is(">"))
    return previous.kind == .symbol && !isPostfix
  }
}
