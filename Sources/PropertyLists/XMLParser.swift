import Basics

/// Reads XML property lists as leniently as Apple's parser, which is no general XML parser either.
struct XMLParser {
  private var scanner: Scanner

  private struct Tag {
    let name: String
    let isEmpty: Bool
    let position: SourcePosition
  }

  static func parse(_ text: DecodedText) throws(PlistError) -> PlistNode {
    if let flaw = text.flaw, !declaresSingleByteEncoding(text.utf8) { throw PlistError(flaw) }
    var parser = XMLParser(scanner: Scanner(text.utf8))
    guard let tag = try parser.nextTag() else { throw parser.scanner.error("the file holds no value") }
    guard tag.name == "plist" else { return try parser.value(of: tag, depth: 1) }
    guard !tag.isEmpty, let inner = try parser.nextTag() else { throw parser.scanner.error("<plist> is empty") }
    let root = try parser.value(of: inner, depth: 1)
    if let extra = try parser.nextTag() {
      throw parser.scanner.error("<plist> holds one value, and <\(extra.name)> is a second", at: extra.position)
    }
    try parser.close(tag)
    return root
  }

  /// The keys with a string after them in a file that does not parse. A string at fault is taken as it stands.
  static func recoveredEntries(in bytes: Bytes) -> [PlistDictionary.Entry] {
    var parser = XMLParser(scanner: Scanner(bytes))
    func content(of name: String) -> PlistNode? {
      guard parser.scanner.skip(past: "<\(name)>"), case let start = parser.scanner.offset,
        case let position = parser.scanner.position(),
        parser.scanner.skip(past: "</\(name)>")
      else { return nil }
      let raw = Bytes(bytes[start..<parser.scanner.offset - name.count - 3])
      var inner = XMLParser(scanner: Scanner(raw))
      let decoded = try? inner.text(of: Tag(name: name, isEmpty: false, position: position))
      return PlistNode(.string((inner.scanner.current == nil ? decoded : nil) ?? raw.text), at: position)
    }
    var entries: [PlistDictionary.Entry] = []
    while let key = content(of: "key") {
      parser.scanner.skip { !$0.is("<") }
      guard parser.scanner.sees("<string>") else { continue }
      guard let value = content(of: "string") else { break }
      entries.append(.init(key.value.string ?? "", value, keyPosition: key.position))
    }
    return entries
  }

  private static func declaresSingleByteEncoding(_ bytes: Bytes) -> Bool {
    let declaration = Bytes(bytes.prefix(100).prefix { !$0.is(">") }).text.lowercased()
    return ["iso-8859-1", "latin1", "windows-1252", "macintosh"].contains(where: declaration.has)
  }

  /// The next opening tag, or nil at a closing tag or the end of the file.
  private mutating func nextTag() throws(PlistError) -> Tag? {
    try skipMarkupWithoutValue()
    if scanner.current == nil || scanner.sees("</") { return nil }
    let position = scanner.position()
    guard scanner.take("<") else { throw scanner.error("expected a tag, found \(scanner.found)") }
    let name = scanner.text(scanner.skip { !$0.isSpace && !$0.is(">") && !$0.is("/") })
    scanner.skip { !$0.is(">") }
    guard scanner.take(">") else { throw scanner.error("this tag has no closing >", at: position) }
    return Tag(name: name, isEmpty: scanner.bytes[scanner.offset - 2].is("/"), position: position)
  }

  private mutating func skipMarkupWithoutValue() throws(PlistError) {
    while true {
      scanner.skip { $0.isSpace }
      if scanner.sees("<!--") {
        guard scanner.skip(past: "-->") else { throw scanner.error("this comment is never closed") }
      } else if scanner.sees("<?") {
        guard scanner.skip(past: "?>") else { throw scanner.error("this declaration is never closed") }
      } else if scanner.take("<!DOCTYPE") {
        scanner.skip { !$0.is(">") && !$0.is("[") }
        if scanner.take("[") { scanner.skip { !$0.is("]") } }
        guard scanner.skip(past: ">") else { throw scanner.error("the DOCTYPE is never closed") }
      } else {
        return
      }
    }
  }

  private mutating func close(_ tag: Tag) throws(PlistError) {
    let start = scanner.offset
    if scanner.take("</"), scanner.text(scanner.skip { $0.isLetter }) == tag.name {
      scanner.skip { $0.isSpace }
      if scanner.take(">") { return }
    }
    scanner.offset = start
    if scanner.current != nil, !scanner.sees("</") {
      throw scanner.error("a raw < in text must be written as &lt;")
    }
    throw scanner.error("expected </\(tag.name)> to close the <\(tag.name)> on line \(tag.position.line)")
  }

  private mutating func value(of tag: Tag, depth: Int) throws(PlistError) -> PlistNode {
    try scanner.countValue(depth: depth)
    let value: PlistValue
    switch tag.name {
    case "string", "key": value = .string(try text(of: tag))
    case "dict": value = .dictionary(try dictionary(of: tag, depth: depth))
    case "array":
      var nodes: [PlistNode] = []
      while !tag.isEmpty, let inner = try nextTag() { nodes.append(try self.value(of: inner, depth: depth + 1)) }
      value = .array(nodes)
    case "true", "false": value = .bool(tag.name == "true")
    case "data": value = .data(Base64.decode(try text(of: tag).utf8))
    case "integer", "real", "date":
      let text = try text(of: tag).trimmed
      guard let scalar = Self.scalar(tag.name, text) else {
        throw scanner.error("\(text.quoted) is no valid <\(tag.name)>", at: tag.position)
      }
      value = scalar
    default: throw scanner.error("<\(tag.name.excerpt())> is no property-list tag", at: tag.position)
    }
    if !tag.isEmpty { try close(tag) }
    return PlistNode(value, at: tag.position)
  }

  private static func scalar(_ name: String, _ text: String) -> PlistValue? {
    if name == "real" { return Double(text).map(PlistValue.real) }
    if name == "date" { return PlistDate(iso8601: text).map(PlistValue.date) }
    let digits = (text.withoutPrefix("-") ?? text.withoutPrefix("+") ?? text).trimmed.lowercased()
    guard let magnitude = digits.withoutPrefix("0x").map({ UInt64($0, radix: 16) }) ?? UInt64(digits) else {
      return nil
    }
    let value = text.hasPrefix("-") ? -Int128(magnitude) : Int128(magnitude)
    return value >= Int64.min ? .integer(value) : nil
  }

  private mutating func dictionary(of tag: Tag, depth: Int) throws(PlistError) -> PlistDictionary {
    var entries: [PlistDictionary.Entry] = []
    while !tag.isEmpty, let keyTag = try nextTag() {
      guard keyTag.name == "key" else {
        throw scanner.error("expected <key>, found <\(keyTag.name.excerpt())>", at: keyTag.position)
      }
      let key = try text(of: keyTag)
      if !keyTag.isEmpty { try close(keyTag) }
      guard let inner = try nextTag() else {
        throw scanner.error("the key \(key.quoted) has no value", at: keyTag.position)
      }
      entries.append(.init(key, try value(of: inner, depth: depth + 1), keyPosition: keyTag.position))
    }
    return PlistDictionary(entries)
  }

  private mutating func text(of tag: Tag) throws(PlistError) -> String {
    if tag.isEmpty { return "" }
    var decoded = Bytes()
    while true {
      let run = scanner.skip { !$0.is("<") && !$0.is("&") }
      let isLast = !scanner.sees("&") && !scanner.sees("<![CDATA[")
      if isLast, decoded.isEmpty { return scanner.text(run) }
      decoded += scanner.bytes[run]
      if isLast { return decoded.text }
      if scanner.take("<![CDATA[") {
        let start = scanner.offset
        guard scanner.skip(past: "]]>") else { throw scanner.error("this CDATA section is never closed") }
        decoded += scanner.bytes[start..<scanner.offset - 3]
      } else {
        decoded.write(scalar: try entity())
      }
    }
  }

  private static let entities: [String: Unicode.Scalar] = ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"]

  private mutating func entity() throws(PlistError) -> Unicode.Scalar {
    let start = scanner.offset
    scanner.offset += 1
    let name = scanner.text(scanner.skip { $0.isAlphanumeric || $0.is("#") })
    let isClosed = scanner.take(";")
    let code = name.withoutPrefix("#x").map { UInt32($0, radix: 16) } ?? name.withoutPrefix("#").flatMap { UInt32($0) }
    if isClosed, let scalar = Self.entities[name] ?? code.flatMap(Unicode.Scalar.init) { return scalar }
    scanner.offset = start
    throw scanner.error(isClosed ? "&\(name.excerpt()); is no XML entity" : "a raw & in text must be written as &amp;")
  }
}
