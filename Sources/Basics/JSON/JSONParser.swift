extension JSON {
  /// Parses a file in any Unicode encoding. `file` names it in errors.
  package init(parsing bytes: Bytes, file: String) throws(Diagnostic) {
    var parser = JSONParser(bytes: DecodedText(bytes).utf8, file: file)
    self = try parser.value(depth: 0)
    guard parser.next() == nil else { throw parser.failure("there is more text after the JSON value") }
  }
}

private struct JSONParser {
  let bytes: Bytes
  let file: String
  var offset = 0
  var counter = PositionCounter()

  mutating func failure(_ cause: String) -> Diagnostic {
    Diagnostic(cause, file: file, at: counter.position(of: offset, in: bytes))
  }

  mutating func next() -> UInt8? {
    while offset < bytes.count, bytes[offset].isSpace { offset += 1 }
    return bytes[safe: offset]
  }

  mutating func take(_ token: StaticString) -> Bool {
    guard next() != nil, bytes.has(token, at: offset) else { return false }
    offset += token.utf8CodeUnitCount
    return true
  }

  mutating func unexpected(_ wanted: String) -> Diagnostic {
    guard let byte = next() else { return failure("the file ends where \(wanted) belongs") }
    if byte.is("/") || byte.is("#") { return failure("JSON has no comments") }
    let found = String(decoding: bytes[offset...].prefix(4), as: UTF8.self).prefix(1)
    return failure("expected \(wanted), found \(String(found).quoted)")
  }

  mutating func value(depth: Int) throws(Diagnostic) -> JSON {
    guard depth < 256 else { throw failure("values are nested more than 256 deep") }
    if take("null") { return .null }
    if take("true") { return .bool(true) }
    if take("false") { return .bool(false) }
    if take("\"") { return .string(try string()) }
    if take("[") {
      return .array(try items(until: "]") { (parser) throws(Diagnostic) in try parser.value(depth: depth + 1) })
    }
    if take("{") {
      return .object(try items(until: "}") { (parser) throws(Diagnostic) in try parser.member(depth: depth + 1) })
    }
    let digits = Bytes(bytes[offset...].prefix { $0.isDigit || "+-.eE".utf8.contains($0) }).text
    guard Double(digits) != nil else { throw unexpected("a value") }
    offset += digits.utf8.count
    return .number(digits)
  }

  mutating func items<Item>(until end: StaticString, item: (inout Self) throws(Diagnostic) -> Item) throws(Diagnostic)
    -> [Item]
  {
    if take(end) { return [] }
    var items: [Item] = []
    while true {
      items.append(try item(&self))
      if take(end) { return items }
      guard take(",") else { throw unexpected("a comma or \(end)") }
      if next() != nil, bytes.has(end, at: offset) { throw failure("JSON allows no comma before \(end)") }
    }
  }

  mutating func member(depth: Int) throws(Diagnostic) -> JSON.Member {
    guard take("\"") else { throw unexpected("a name in straight double quotes") }
    let position = counter.position(of: offset - 1, in: bytes)
    let name = try string()
    guard take(":") else { throw unexpected("a colon") }
    var member = JSON.Member(name, try value(depth: depth))
    member.position = position
    return member
  }

  mutating func string() throws(Diagnostic) -> String {
    var text = Bytes()
    while let byte = bytes[safe: offset], !byte.isNewline {
      if bytes.has("\\u", at: offset) {
        var units: [UInt16] = []
        while bytes.has("\\u", at: offset) {
          guard offset + 6 <= bytes.count, let unit = UInt16(Bytes(bytes[offset + 2..<offset + 6]).text, radix: 16)
          else { throw failure("\\u needs four hexadecimal digits") }
          units.append(unit)
          offset += 6
        }
        text.write(String(decoding: units, as: UTF16.self))
      } else if byte.is("\\") {
        guard let place = bytes[safe: offset + 1].flatMap(Bytes("\"\\/bfnrt".utf8).firstIndex)
        else { throw failure("unknown escape; write a backslash as \\\\") }
        text.append([0x22, 0x5C, 0x2F, 8, 12, 10, 13, 9][place])
        offset += 2
      } else {
        offset += 1
        if byte.is("\"") { return text.text }
        text.append(byte)
      }
    }
    throw failure("this string has no closing quote")
  }
}
