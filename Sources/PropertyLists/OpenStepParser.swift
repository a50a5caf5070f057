import Basics

/// Reads the OpenStep format, whose only scalars are strings and data.
struct OpenStepParser {
  var scanner: Scanner
  /// The text of the last comment that `skipSpace` passed.
  var comment: Range<Int>?

  init(_ bytes: Bytes) { scanner = Scanner(bytes) }

  static func parse(_ bytes: Bytes) throws(PlistError) -> PlistNode {
    var parser = OpenStepParser(bytes)
    parser.skipSpace()
    if parser.scanner.current == nil { return PlistNode(.dictionary(PlistDictionary())) }
    var root = try parser.value(depth: 1)
    parser.skipSpace()
    if parser.scanner.current != nil, root.value.kind == .string {
      // A dictionary may go without its outer braces.
      parser = OpenStepParser(bytes)
      root = PlistNode(.dictionary(try parser.entries(depth: 1)), at: root.position)
    }
    guard parser.scanner.current == nil || parser.scanner.sees("/*") else {
      throw parser.scanner.error("found \(parser.scanner.found) after the end of the property list")
    }
    return root
  }

  /// Passes white space and comments. It stops before a comment that is never closed.
  mutating func skipSpace() {
    while true {
      scanner.skip { $0.isSpace }
      guard let byte = scanner.current, byte.is("/") || byte == 0xE2 else { return }
      let start = scanner.offset
      if scanner.take("//") {
        comment = scanner.skip { !$0.isNewline }
      } else if scanner.take("/*") {
        guard scanner.skip(past: "*/") else {
          scanner.offset = start
          return
        }
        comment = start + 2..<scanner.offset - 2
      } else if !scanner.take("\u{2028}" as StaticString), !scanner.take("\u{2029}" as StaticString) {
        return
      }
    }
  }

  var seesString: Bool {
    guard let byte = scanner.current else { return false }
    return byte.is("\"") || byte.is("'") || (Self.isUnquoted(byte) && !scanner.sees("/*"))
  }

  private static func isUnquoted(_ byte: UInt8) -> Bool {
    byte.isAlphanumeric || byte.is("_") || byte.is("$") || byte.is("/") || byte.is(":") || byte.is(".") || byte.is("-")
  }

  mutating func value(depth: Int) throws(PlistError) -> PlistNode {
    try scanner.countValue(depth: depth)
    skipSpace()
    let position = scanner.position()
    if seesString { return PlistNode(.string(try string()), at: position) }
    if scanner.take("(") { return PlistNode(.array(try elements(depth: depth)), at: position) }
    if scanner.take("<") { return PlistNode(.data(try data()), at: position) }
    guard scanner.take("{") else { throw expected("a value") }
    let dictionary = try entries(depth: depth)
    guard scanner.take("}") else { throw expected("a key, or } to close the { on line \(position.line)") }
    return PlistNode(.dictionary(dictionary), at: position)
  }

  mutating func expected(_ wanted: String) -> PlistError {
    if scanner.sees("/*") { return scanner.error("this comment is never closed") }
    let endsToken = scanner.bytes[safe: scanner.offset - 1].map(Self.isUnquoted) ?? false
    let needsQuotes = endsToken && scanner.current.map { !"{}(),;=".utf8.contains($0) } == true
    return scanner.error("expected \(wanted), found \(scanner.found)" + (needsQuotes ? "; put the text in quotes" : ""))
  }

  private mutating func entries(depth: Int) throws(PlistError) -> PlistDictionary {
    var entries: [PlistDictionary.Entry] = []
    skipSpace()
    while seesString {
      let position = scanner.position()
      let key = try string()
      skipSpace()
      var node = PlistNode(.string(key), at: position)
      if scanner.take("=") {
        node = try value(depth: depth + 1)
        skipSpace()
        guard scanner.take(";") else { throw expected("; after the value of \(key.quoted)") }
      } else {
        try scanner.countValue(depth: depth)
        guard scanner.take(";") else { throw expected("= after \(key.quoted)") }
      }
      entries.append(.init(key, node, keyPosition: position))
      skipSpace()
    }
    return PlistDictionary(entries)
  }

  private mutating func elements(depth: Int) throws(PlistError) -> [PlistNode] {
    var nodes: [PlistNode] = []
    while true {
      skipSpace()
      if scanner.take(")") { return nodes }
      nodes.append(try value(depth: depth + 1))
      skipSpace()
      guard scanner.take(",") || scanner.sees(")") else { throw expected("a comma or )") }
    }
  }

  private mutating func data() throws(PlistError) -> Bytes {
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

  mutating func string() throws(PlistError) -> String {
    guard let quote = scanner.current, quote.is("\"") || quote.is("'") else {
      return scanner.text(scanner.skip(while: Self.isUnquoted))
    }
    let start = scanner.offset
    scanner.offset += 1
    var hasEscapes = false
    while true {
      scanner.skip { $0 != quote && !$0.is("\\") }
      guard scanner.current != nil else {
        throw scanner.error("this quoted text is never closed", at: scanner.position(of: start))
      }
      guard scanner.take("\\") else { break }
      hasEscapes = true
      scanner.offset = min(scanner.offset + 1, scanner.bytes.count)
    }
    let content = start + 1..<scanner.offset
    scanner.offset += 1
    return hasEscapes ? BackslashEscapes.decode(scanner.bytes[content]) : scanner.text(content)
  }
}
