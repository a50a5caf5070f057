import Basics

/// Strings, characters and regular expressions, inside which nothing is code.
extension Lexer {
  mutating func string() {
    if language == .swift { return swiftString(numberSigns: 0) }
    let firstLine = line
    offset += 1
    let start = offset
    skipQuoted(until: UInt8(ascii: "\""))
    emitString(start..<offset)
    if peek().is("\"") { offset += 1 } else { fail("this string is never closed", on: firstLine) }
  }

  mutating func characterLiteral() {
    let start = offset
    offset += 1
    skipQuoted(until: UInt8(ascii: "'"))
    if peek().is("'") { offset += 1 }
    emit(.number, start..<offset)
  }

  /// C++'s `R"tag(…)tag"`, with the lexer at its first quotation mark.
  mutating func rawCString() {
    let longestTag = 16
    let tag = bytes[(offset + 1)...].prefix(longestTag).prefix { !$0.is("(") }
    let terminator = ")" + tag.text + "\""
    guard let end = bytes.find(terminator, from: offset) else {
      fail("this string is never closed", on: line)
      offset = bytes.count
      return
    }
    emit(.string, min(tag.endIndex + 1, end)..<end)
    pass(to: end + terminator.utf8.count)
  }

  /// `#"…"#` and `#/…/#`. False if the number signs start neither.
  mutating func rawSwiftLiteral() -> Bool {
    let mostNumberSigns = 8
    let count = bytes[offset...].prefix(mostNumberSigns).prefix { $0.is("#") }.count
    if peek(count).is("\"") {
      offset += count
      swiftString(numberSigns: count)
      return true
    }
    guard peek(count).is("/") else { return false }
    let start = offset
    let end = bytes.find("/" + String(repeating: "#", count: count), from: offset + count + 1)
    if end == nil { fail("this regular expression is never closed", on: line) }
    emit(.number, start..<start + 1)
    pass(to: end.map { $0 + count + 1 } ?? bytes.count)
    return true
  }

  /// A slash starts a regular expression where no value stands before it, and a second one follows on its line.
  mutating func regexLiteral() -> Bool {
    guard let previous = tokens.last, previous.kind == .symbol || previous.kind == .opening else { return false }
    guard !previous.is("!"), !peek(1).isSpace, !peek(1).is(")") else { return false }
    let start = offset
    let firstLine = line
    offset += 1
    skipQuoted(until: UInt8(ascii: "/"))
    guard peek().is("/") else {
      offset = start
      line = firstLine
      return false
    }
    offset += 1
    emit(.number, start..<offset)
    return true
  }

  /// Stops at the mark or at the end of the line.
  private mutating func skipQuoted(until mark: UInt8) {
    while true {
      skip { $0 != mark && !$0.is("\\") && !$0.isNewline }
      guard peek().is("\\") else { return }
      offset += 1
      if peek().isNewline { passNewline() } else { offset = min(offset + 1, bytes.count) }
    }
  }

  private mutating func pass(to end: Int) {
    while offset < end {
      if peek().isNewline { passNewline() } else { offset += 1 }
    }
  }

  private mutating func emitString(_ range: Range<Int>) {
    let hasEscapes = bytes[range].contains { $0.is("\\") }
    emit(.string, range, word: hasEscapes ? Word(bytes[range].unescaped) : nil)
  }

  private mutating func swiftString(numberSigns: Int) {
    let firstLine = line
    let quoteCount = bytes.has("\"\"\"", at: offset) && peek(3).isNewline ? 3 : 1
    let depthOutside = unclosed.count
    var isTemplate = false
    offset += quoteCount
    var start = offset

    func hasNumberSigns(at distance: Int, in lexer: Lexer) -> Bool {
      (0..<numberSigns).allSatisfy { lexer.peek(distance + $0).is("#") }
    }

    while true {
      skip { !$0.is("\"") && !$0.is("\\") && !$0.isNewline }
      let isQuoted = quoteCount == 1 ? peek().is("\"") : bytes.has("\"\"\"", at: offset)
      let isClosed = isQuoted && hasNumberSigns(at: quoteCount, in: self)
      if isClosed || offset == bytes.count || (quoteCount == 1 && peek().isNewline) {
        emitString(start..<offset)
        if isClosed { offset += quoteCount + numberSigns } else { fail("this string is never closed", on: firstLine) }
        return closeBrackets(downTo: depthOutside)
      }
      if peek().isNewline {
        passNewline()
      } else if !peek().is("\\") || !hasNumberSigns(at: 1, in: self) {
        offset += 1
      } else if peek(numberSigns + 1).is("("), canInterpolate {
        if !isTemplate { emitOpening(.template) }
        isTemplate = true
        emitString(start..<offset)
        offset += numberSigns + 1
        interpolation()
        start = offset
      } else {
        offset += numberSigns + 1
        if offset < bytes.count, !peek().isNewline { offset += 1 }
      }
    }
  }

  /// Each interpolation inside another takes stack.
  private var canInterpolate: Bool {
    let deepestInterpolation = 8
    return branches.isLive && interpolationDepth < deepestInterpolation && unclosed.count < Self.deepestNesting - 2
  }

  private mutating func interpolation() {
    let depthOutside = unclosed.count
    interpolationDepth += 1
    repeat { step() } while offset < bytes.count && unclosed.count > depthOutside
    interpolationDepth -= 1
  }
}

extension ArraySlice<UInt8> {
  var hasOnlyUsualEscapes: Bool {
    var followsBackslash = false
    for byte in self {
      if followsBackslash, !byte.isOne(of: "nrt\"'\\") { return false }
      followsBackslash = !followsBackslash && byte.is("\\")
    }
    return true
  }

  /// A string's content with its usual escapes read. Others stay as they are written.
  var unescaped: String {
    var result = Bytes()
    var followsBackslash = false
    for byte in self {
      if followsBackslash {
        switch byte {
        case "n": result.write(ascii: "\n")
        case "r": result.write(ascii: "\r")
        case "t": result.write(ascii: "\t")
        case "\"", "'", "\\": result.append(byte)
        default: result += [UInt8(ascii: "\\"), byte]
        }
        followsBackslash = false
      } else if byte.is("\\") {
        followsBackslash = true
      } else {
        result.append(byte)
      }
    }
    return result.text
  }
}
