import Basics

/// Reads the OpenStep format, whose only scalars are strings and data.
struct OpenStepParser {
  var scanner: Scanner
  /// The text of the last comment that `skipSpace` passed.
  var lastComment: Range<Int>?

  init(_ bytes: Bytes, file: String) {
    scanner = Scanner(bytes, file: file)
  }

  static func parse(_ bytes: Bytes, file: String) throws(Diagnostic) -> PlistNode {
    var parser = OpenStepParser(bytes, file: file)
    parser.skipSpace()
    if parser.scanner.isAtEnd { return PlistNode(.dictionary(PlistDictionary())) }

    var root = try parser.value(depth: 1)
    parser.skipSpace()
    if !parser.scanner.isAtEnd, root.value.kind == .string {
      // That was the first key of a dictionary without outer braces.
      parser = OpenStepParser(bytes, file: file)
      root = PlistNode(.dictionary(try parser.entries(depth: 1)), at: root.position)
    }
    guard parser.scanner.isAtEnd || parser.seesUnclosedComment else {
      throw parser.scanner.error("found \(parser.scanner.found) after the end of the property list")
    }
    return root
  }

  /// Passes white space and comments. It stops before a comment that is never closed.
  mutating func skipSpace() {
    let firstByteOfSeparators: UInt8 = 0xE2
    while true {
      scanner.skip { $0.isSpace }
      guard let byte = scanner.current, byte.is("/") || byte == firstByteOfSeparators else { return }
      guard skipComment() || skipUnicodeSeparator() else { return }
    }
  }

  private mutating func skipComment() -> Bool {
    let start = scanner.offset
    if scanner.take("//") {
      lastComment = scanner.skipRestOfLine()
      return true
    }
    if scanner.take("/*"), scanner.skip(past: "*/") {
      lastComment = (start + 2)..<(scanner.offset - 2)
      return true
    }
    scanner.offset = start
    return false
  }

  private mutating func skipUnicodeSeparator() -> Bool {
    scanner.take("\u{2028}" as StaticString) || scanner.take("\u{2029}" as StaticString)
  }

  /// After `skipSpace`, any comment that is still ahead is never closed.
  var seesUnclosedComment: Bool { scanner.sees("/*") }

  var seesString: Bool {
    guard let byte = scanner.current else { return false }
    return byte.is("\"") || byte.is("'") || (Self.needsNoQuotes(byte) && !seesUnclosedComment)
  }

  private static func needsNoQuotes(_ byte: UInt8) -> Bool {
    switch byte {
    case "_", "$", "/", ":", ".", "-": true
    default: byte.isAlphanumeric
    }
  }

  mutating func value(depth: Int) throws(Diagnostic) -> PlistNode {
    try scanner.countValue(depth: depth)
    skipSpace()
    let position = scanner.position()
    if seesString { return PlistNode(.string(try string()), at: position) }
    if scanner.take("(") { return PlistNode(.array(try restOfArray(depth: depth)), at: position) }
    if scanner.take("<") { return PlistNode(.data(try restOfData()), at: position) }
    guard scanner.take("{") else { throw expected("a value") }
    let dictionary = try entries(depth: depth)
    guard scanner.take("}") else { throw expected("a key, or } to close the { on line \(position.line)") }
    return PlistNode(.dictionary(dictionary), at: position)
  }

  mutating func expected(_ wanted: String) -> Diagnostic {
    if seesUnclosedComment { return scanner.error("this comment is never closed") }
    let followsUnquotedText = scanner.bytes[safe: scanner.offset - 1].map(Self.needsNoQuotes) == true
    let isOrdinaryCharacter = scanner.current?.isOne(of: "{}(),;=") == false
    let advice = followsUnquotedText && isOrdinaryCharacter ? "; put the text in quotes" : ""
    return scanner.error("expected \(wanted), found \(scanner.found)\(advice)")
  }

  private mutating func entries(depth: Int) throws(Diagnostic) -> PlistDictionary {
    var entries: [PlistDictionary.Entry] = []
    skipSpace()
    while seesString {
      entries.append(try entry(depth: depth))
      skipSpace()
    }
    return PlistDictionary(entries)
  }

  private mutating func entry(depth: Int) throws(Diagnostic) -> PlistDictionary.Entry {
    let position = scanner.position()
    let key = try string()
    skipSpace()
    guard scanner.take("=") else {
      // `key;` is short for `key = key;`.
      try scanner.countValue(depth: depth)
      guard scanner.take(";") else { throw expected("= after \(key.quoted)") }
      return PlistDictionary.Entry(key, PlistNode(.string(key), at: position), keyPosition: position)
    }
    let node = try value(depth: depth + 1)
    skipSpace()
    guard scanner.take(";") else { throw expected("; after the value of \(key.quoted)") }
    return PlistDictionary.Entry(key, node, keyPosition: position)
  }

  private mutating func restOfArray(depth: Int) throws(Diagnostic) -> [PlistNode] {
    var nodes: [PlistNode] = []
    while true {
      skipSpace()
      if scanner.take(")") { return nodes }
      nodes.append(try value(depth: depth + 1))
      skipSpace()
      guard scanner.take(",") || scanner.sees(")") else { throw expected("a comma or )") }
    }
  }

  private mutating func restOfData() throws(Diagnostic) -> Bytes {
    var bytes = Bytes()
    while true {
      scanner.skip { $0.isSpace }
      if scanner.take(">") { return bytes }
      guard let high = scanner.current?.hexDigitValue, let low = scanner.bytes[safe: scanner.offset + 1]?.hexDigitValue
      else { throw expected("two hexadecimal digits or >") }
      bytes.append(high << 4 | low)
      scanner.offset += 2
    }
  }

  mutating func string() throws(Diagnostic) -> String {
    guard let quote = scanner.current, quote.is("\"") || quote.is("'") else {
      return scanner.text(scanner.skip(while: Self.needsNoQuotes))
    }
    let start = scanner.offset
    scanner.offset += 1
    var hasEscapes = false
    while true {
      scanner.skip { $0 != quote && !$0.is("\\") }
      guard !scanner.isAtEnd else {
        throw scanner.error("this quoted text is never closed", at: scanner.position(of: start))
      }
      guard scanner.take("\\") else { break }
      hasEscapes = true
      scanner.offset = min(scanner.offset + 1, scanner.bytes.count)
    }
    let content = (start + 1)..<scanner.offset
    scanner.offset += 1
    return hasEscapes ? BackslashEscapes.decode(scanner.bytes[content]) : scanner.text(content)
  }
}
