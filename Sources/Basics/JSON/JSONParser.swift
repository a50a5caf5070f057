extension JSON {
  /// Parses a file in any Unicode encoding. `file` names it in errors.
  package init(parsing bytes: Bytes, file: String) throws(Diagnostic) {
    var parser = JSONParser(bytes: DecodedText(bytes).utf8, file: file)
    self = try parser.document()
  }
}

/// Reads JSON that people write by hand, so its errors name the usual slips.
private struct JSONParser {
  let bytes: Bytes
  let file: String
  private var offset = 0
  private var counter = PositionCounter()

  private static let nestingLimit = 256
  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
  ]

  init(bytes: Bytes, file: String) {
    self.bytes = bytes
    self.file = file
  }

  mutating func document() throws(Diagnostic) -> JSON {
    let top = try value(depth: 0)
    skipSpace()
    guard offset == bytes.count else { throw error("there is more text after the JSON value") }
    return top
  }

  private mutating func value(depth: Int) throws(Diagnostic) -> JSON {
    guard depth < Self.nestingLimit else { throw error("values are nested more than \(Self.nestingLimit) deep") }
    if take("null") { return .null }
    if take("true") { return .bool(true) }
    if take("false") { return .bool(false) }
    if take("\"") { return .string(try restOfString()) }
    if take("[") { return .array(try restOfArray(depth: depth)) }
    if take("{") { return .object(try restOfObject(depth: depth)) }

    let digits = bytes[offset...].prefix { $0.isDigit || $0.isOne(of: "+-.eE") }
    guard Double(digits.text) != nil else { throw expected("a value") }
    offset += digits.count
    return .number(digits.text)
  }

  private mutating func restOfArray(depth: Int) throws(Diagnostic) -> [JSON] {
    if take("]") { return [] }
    var elements: [JSON] = []
    repeat { elements.append(try value(depth: depth + 1)) } while try hasNextItem(before: "]")
    return elements
  }

  private mutating func restOfObject(depth: Int) throws(Diagnostic) -> [JSON.Member] {
    if take("}") { return [] }
    var members: [JSON.Member] = []
    repeat { members.append(try member(depth: depth + 1)) } while try hasNextItem(before: "}")
    return members
  }

  /// Takes the comma or the closing bracket after an item.
  private mutating func hasNextItem(before bracket: StaticString) throws(Diagnostic) -> Bool {
    if take(bracket) { return false }
    guard take(",") else { throw expected("a comma or \(bracket)") }
    skipSpace()
    guard !bytes.has(bracket, at: offset) else { throw error("JSON allows no comma before \(bracket)") }
    return true
  }

  private mutating func member(depth: Int) throws(Diagnostic) -> JSON.Member {
    guard take("\"") else { throw expected("a name in straight double quotes") }
    let position = counter.position(of: offset - 1, in: bytes)
    let name = try restOfString()
    guard take(":") else { throw expected("a colon") }
    return JSON.Member(name, try value(depth: depth), at: position)
  }

  private mutating func restOfString() throws(Diagnostic) -> String {
    var text = Bytes()
    while let byte = bytes[safe: offset], !byte.isNewline {
      if bytes.has("\\u", at: offset) {
        text.write(try unicodeEscapes())
      } else if byte.is("\\") {
        guard let letter = bytes[safe: offset + 1], let escaped = Self.escapes[Unicode.Scalar(letter)] else {
          throw error("unknown escape; write a backslash as \\\\")
        }
        text.write(ascii: escaped)
        offset += 2
      } else {
        offset += 1
        if byte.is("\"") { return text.text }
        text.append(byte)
      }
    }
    throw error("this string has no closing quote")
  }

  /// A run of `\uXXXX`, taken together because two of them can be one character.
  private mutating func unicodeEscapes() throws(Diagnostic) -> String {
    var units: [UInt16] = []
    while bytes.has("\\u", at: offset) {
      let digits = bytes[(offset + 2)...].prefix(4)
      guard digits.count == 4, let unit = UInt16(digits.text, radix: 16) else {
        throw error("\\u needs four hexadecimal digits")
      }
      units.append(unit)
      offset = digits.endIndex
    }
    return String(decoding: units, as: UTF16.self)
  }

  private mutating func skipSpace() {
    while offset < bytes.count, bytes[offset].isSpace { offset += 1 }
  }

  private mutating func take(_ token: StaticString) -> Bool {
    skipSpace()
    guard bytes.has(token, at: offset) else { return false }
    offset += token.utf8CodeUnitCount
    return true
  }

  private mutating func expected(_ wanted: String) -> Diagnostic {
    skipSpace()
    guard let byte = bytes[safe: offset] else { return error("the file ends where \(wanted) belongs") }
    if byte.isOne(of: "/#") { return error("JSON has no comments") }
    let character = String(bytes[offset...].prefix(4).text.prefix(1))
    return error("expected \(wanted), found \(character.quoted)")
  }

  private mutating func error(_ message: String) -> Diagnostic {
    Diagnostic(message, file: file, at: counter.position(of: offset, in: bytes))
  }
}
