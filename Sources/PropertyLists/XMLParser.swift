import Basics

/// Reads XML property lists as leniently as Apple's parser, which is no general XML parser either.
struct XMLParser {
  struct Document {
    let root: PlistNode
    /// Where each entry of a dictionary at the top stands in the text.
    let topEntryRanges: [EntryRanges]
    /// Where the value at the top stands, with its tags.
    let rootRange: Range<Int>
  }

  private var reader: XMLReader
  private var topEntryRanges: [EntryRanges] = []
  private var rootRange = 0..<0

  private init(_ bytes: Bytes, file: String) {
    reader = XMLReader(bytes, file: file)
  }

  static func parse(_ text: DecodedText, file: String) throws(Diagnostic) -> Document {
    if let error = text.encodingError(file: file), !declaresSingleByteEncoding(text.utf8) { throw error }
    var parser = XMLParser(text.utf8, file: file)
    let root = try parser.root()
    return Document(root: root, topEntryRanges: parser.topEntryRanges, rootRange: parser.rootRange)
  }

  /// The keys with a string after them in a file that does not parse.
  static func recoveredEntries(in bytes: Bytes) -> [PlistDictionary.Entry] {
    var reader = XMLReader(bytes, file: "")
    var entries: [PlistDictionary.Entry] = []
    while let key = reader.recoverNextElement(named: "key") {
      reader.scanner.skip { !$0.is("<") }
      guard reader.scanner.sees("<string>") else { continue }
      guard let value = reader.recoverNextElement(named: "string") else { break }
      let node = PlistNode(.string(value.text), at: value.position)
      entries.append(PlistDictionary.Entry(key.text, node, keyPosition: key.position))
    }
    return entries
  }

  static func declaresSingleByteEncoding(_ bytes: Bytes) -> Bool {
    let declaration = bytes.prefix(100).prefix { !$0.is(">") }.text.lowercased()
    return ["iso-8859-1", "latin1", "windows-1252", "macintosh"].contains(where: declaration.has)
  }

  private mutating func root() throws(Diagnostic) -> PlistNode {
    guard let outer = try reader.nextTag() else { throw reader.scanner.error("the file holds no value") }
    guard outer.name == "plist" else { return try value(of: outer, depth: 1) }
    guard let inner = try reader.nextTag(inside: outer) else { throw reader.scanner.error("<plist> is empty") }
    let root = try value(of: inner, depth: 1)
    if let extra = try reader.nextTag() {
      throw reader.scanner.error("<plist> holds one value, and <\(extra.name)> is a second", at: extra.position)
    }
    try reader.close(outer)
    return root
  }

  private mutating func value(of tag: XMLReader.Tag, depth: Int) throws(Diagnostic) -> PlistNode {
    try reader.scanner.countValue(depth: depth)
    let value: PlistValue
    switch tag.name {
    case "string", "key": value = .string(try reader.text(of: tag))
    case "dict": value = .dictionary(try dictionary(of: tag, depth: depth))
    case "array": value = .array(try elements(of: tag, depth: depth))
    case "true": value = .bool(true)
    case "false": value = .bool(false)
    case "data": value = .data(Base64.decode(try reader.text(of: tag).utf8))
    case "integer": value = .integer(try scalar(of: tag, parse: Self.integer))
    case "real": value = .real(try scalar(of: tag) { Double($0) })
    case "date": value = .date(try scalar(of: tag, parse: PlistDate.init(iso8601:)))
    default: throw reader.scanner.error("<\(tag.name.excerpt())> is no property-list tag", at: tag.position)
    }
    try reader.close(tag)
    if depth == 1 { rootRange = tag.start..<reader.scanner.offset }
    return PlistNode(value, at: tag.position)
  }

  private mutating func scalar<Scalar>(of tag: XMLReader.Tag, parse: (String) -> Scalar?) throws(Diagnostic) -> Scalar {
    let text = try reader.text(of: tag).trimmed
    guard let scalar = parse(text) else {
      throw reader.scanner.error("\(text.quoted) is no valid <\(tag.name)>", at: tag.position)
    }
    return scalar
  }

  /// Decimal or hexadecimal, from the least signed 64-bit number to the greatest unsigned one.
  private static func integer(_ text: String) -> Int128? {
    let unsigned = text.withoutPrefix("-") ?? text.withoutPrefix("+") ?? text
    let digits = unsigned.trimmed.lowercased()
    let hexadecimalDigits = digits.withoutPrefix("0x")
    guard let magnitude = UInt64(hexadecimalDigits ?? digits, radix: hexadecimalDigits == nil ? 10 : 16) else {
      return nil
    }
    let value = text.hasPrefix("-") ? -Int128(magnitude) : Int128(magnitude)
    return value >= Int64.min ? value : nil
  }

  private mutating func elements(of tag: XMLReader.Tag, depth: Int) throws(Diagnostic) -> [PlistNode] {
    var nodes: [PlistNode] = []
    while let inner = try reader.nextTag(inside: tag) { nodes.append(try value(of: inner, depth: depth + 1)) }
    return nodes
  }

  private mutating func dictionary(of tag: XMLReader.Tag, depth: Int) throws(Diagnostic) -> PlistDictionary {
    var entries: [PlistDictionary.Entry] = []
    while let keyTag = try reader.nextTag(inside: tag) {
      guard keyTag.name == "key" else {
        throw reader.scanner.error("expected <key>, found <\(keyTag.name.excerpt())>", at: keyTag.position)
      }
      let key = try reader.text(of: keyTag)
      try reader.close(keyTag)
      guard let valueTag = try reader.nextTag() else {
        throw reader.scanner.error("the key \(key.quoted) has no value", at: keyTag.position)
      }
      let node = try value(of: valueTag, depth: depth + 1)
      entries.append(PlistDictionary.Entry(key, node, keyPosition: keyTag.position))
      if depth == 1 {
        let end = reader.scanner.offset
        topEntryRanges.append(EntryRanges(entry: keyTag.start..<end, value: valueTag.start..<end))
      }
    }
    return PlistDictionary(entries)
  }
}
