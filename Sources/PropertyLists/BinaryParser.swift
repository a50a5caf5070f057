import Basics

/// Reads `bplist00`. An object is decoded once, and counts against the limits each time it is referred to.
struct BinaryParser {
  private struct Object {
    let node: PlistNode
    /// What the object would hold if nothing were shared.
    var values = 1
    var textBytes = 0
    var height = 1
  }

  private let bytes: Bytes
  private var (offsetSize, referenceSize, objectCount, tableOffset) = (0, 0, 0, 0)
  private var decoded: [Int: Object] = [:]
  private var open: Set<Int> = []
  private var (values, textBytes) = (0, 0)

  private init(bytes: Bytes) { self.bytes = bytes }

  static func parse(_ bytes: Bytes) throws(PlistError) -> PlistNode {
    var parser = BinaryParser(bytes: bytes)
    guard bytes.count > 40, bytes.has("bplist0", at: 0) else {
      throw damaged("it is cut short or of an unknown version")
    }
    let trailer = bytes.count - 32
    (parser.offsetSize, parser.referenceSize) = (Int(bytes[trailer + 6]), Int(bytes[trailer + 7]))
    guard parser.offsetSize > 0, parser.referenceSize > 0,
      let count = try? parser.size(at: trailer + 8, width: 8), let top = try? parser.size(at: trailer + 16, width: 8),
      let table = try? parser.size(at: trailer + 24, width: 8), table + count * parser.offsetSize <= trailer
    else { throw damaged("it is cut short, or its trailer is wrong") }
    (parser.objectCount, parser.tableOffset) = (count, table)
    return try parser.object(top, depth: 1).node
  }

  private static func damaged(_ cause: String) -> PlistError {
    PlistError(.syntax, "the binary property list is damaged: \(cause)")
  }

  private func slice(at offset: Int, count: Int) throws(PlistError) -> ArraySlice<UInt8> {
    guard offset + count <= bytes.count else { throw Self.damaged("an object at byte \(offset) runs past the end") }
    return bytes[offset..<offset + count]
  }

  private func unsigned(at offset: Int, width: Int) throws(PlistError) -> UInt64 {
    try slice(at: offset, count: width).reduce(0) { $0 << 8 | UInt64($1) }
  }

  /// An offset, index or count. None can exceed the file's length, so arithmetic on them cannot overflow.
  private func size(at offset: Int, width: Int) throws(PlistError) -> Int {
    let value = try unsigned(at: offset, width: width)
    guard value <= bytes.count else { throw Self.damaged("the number at byte \(offset) points past the end") }
    return Int(value)
  }

  private mutating func object(_ index: Int, depth: Int) throws(PlistError) -> Object {
    if let known = decoded[index] {
      try spend(values: known.values, textBytes: known.textBytes, depth: depth + known.height - 1)
      return known
    }
    try spend(values: 1, textBytes: 0, depth: depth)
    guard index < objectCount else { throw Self.damaged("it refers to object \(index), which does not exist") }
    guard open.insert(index).inserted else { throw Self.damaged("object \(index) contains itself") }
    let object = try decode(at: try size(at: tableOffset + index * offsetSize, width: offsetSize), depth: depth)
    open.remove(index)
    decoded[index] = object
    return object
  }

  private mutating func spend(values: Int, textBytes: Int, depth: Int) throws(PlistError) {
    self.values += values
    self.textBytes += textBytes
    guard depth <= Limits.nesting else { throw PlistError(.limit, Limits.tooDeep) }
    guard self.values <= Limits.values else { throw PlistError(.limit, Limits.tooMany) }
    guard self.textBytes <= Limits.fileBytes else {
      throw PlistError(.limit, "shared text expands to more than the limit of 32 MB")
    }
  }

  private mutating func decode(at offset: Int, depth: Int) throws(PlistError) -> Object {
    let marker = Int(try unsigned(at: offset, width: 1))
    if let value = try scalar(marker, at: offset + 1) { return Object(node: PlistNode(value)) }
    var (count, start) = (marker & 15, offset + 1)
    if count == 15 {
      let width = 1 << Int(try unsigned(at: start, width: 1) & 3)
      (count, start) = (try size(at: start + 1, width: width), start + 1 + width)
    }
    switch marker >> 4 {
    case 4, 5, 6:
      let content = try slice(at: start, count: marker >> 4 == 6 ? count * 2 : count)
      try spend(values: 0, textBytes: content.count, depth: depth)
      let value: PlistValue =
        switch marker >> 4 {
        case 4: .data(Bytes(content))
        case 5: .string(String(decoding: content, as: UTF8.self))
        default:
          .string(
            String(
              decoding: (0..<count).map { UInt16(bytes[start + 2 * $0]) << 8 | UInt16(bytes[start + 2 * $0 + 1]) },
              as: UTF16.self))
        }
      return Object(node: PlistNode(value), textBytes: content.count)
    case 10, 12, 13: return try container(isDictionary: marker >> 4 == 13, count: count, at: start, depth: depth)
    default: throw Self.damaged("the object at byte \(offset) is of an unknown kind")
    }
  }

  private func scalar(_ marker: Int, at start: Int) throws(PlistError) -> PlistValue? {
    switch marker {
    case 0x08, 0x09: return .bool(marker == 0x09)
    case 0x10...0x13: return .integer(Int128(Int64(bitPattern: try unsigned(at: start, width: 1 << (marker & 3)))))
    case 0x14: return .integer(try slice(at: start, count: 16).reduce(0) { $0 << 8 | Int128($1) })
    case 0x22: return .real(Double(Float(bitPattern: UInt32(try unsigned(at: start, width: 4)))))
    case 0x23: return .real(Double(bitPattern: try unsigned(at: start, width: 8)))
    case 0x33:
      guard let date = PlistDate(seconds: Double(bitPattern: try unsigned(at: start, width: 8))) else {
        throw Self.damaged("the date at byte \(start) is out of range")
      }
      return .date(date)
    case 0x80...0x87:
      let identifier = try unsigned(at: start, width: marker & 7 + 1)
      return .dictionary(PlistDictionary(pairs: [("CF$UID", .integer(Int128(identifier)))]))
    default: return nil
    }
  }

  private mutating func container(isDictionary: Bool, count: Int, at start: Int, depth: Int) throws(PlistError)
    -> Object
  {
    let before = (values: values, textBytes: textBytes)
    var (nodes, height) = ([PlistNode](), 0)
    for place in 0..<(isDictionary ? count * 2 : count) {
      let member = try object(try size(at: start + place * referenceSize, width: referenceSize), depth: depth + 1)
      nodes.append(member.node)
      height = max(height, member.height)
    }
    var entries: [PlistDictionary.Entry] = []
    for place in 0..<(isDictionary ? count : 0) {
      guard let key = nodes[place].value.string else { throw Self.damaged("a dictionary key is no string") }
      entries.append(.init(key, nodes[count + place]))
    }
    return Object(
      node: PlistNode(isDictionary ? .dictionary(PlistDictionary(entries)) : .array(nodes)),
      values: values - before.values + 1, textBytes: textBytes - before.textBytes, height: height + 1)
  }
}
