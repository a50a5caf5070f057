import Basics

/// Reads `bplist00`. An object is decoded once, and counts against the limits each time it is referred to.
struct BinaryParser {
  /// A decoded object, with what it would amount to if nothing in it were shared.
  private struct Object {
    let node: PlistNode
    var valueCount = 1
    var textBytes = 0
    /// How many levels it spans, its own included.
    var height = 1
  }

  /// The upper half of an object's first byte, for objects that have a length.
  private enum SizedKind: Int {
    case data = 0x4
    case asciiString = 0x5
    case utf16String = 0x6
    case array = 0xA
    case set = 0xC
    case dictionary = 0xD
  }

  private let file: BinaryFile
  private let trailer: BinaryFile.Trailer
  private var decoded: [Int: Object] = [:]
  private var beingDecoded: Set<Int> = []
  private var valueCount = 0
  private var textBytes = 0

  private init(_ file: BinaryFile) throws(Diagnostic) {
    self.file = file
    trailer = try file.trailer()
  }

  static func parse(_ bytes: Bytes, file: String) throws(Diagnostic) -> PlistNode {
    var parser = try BinaryParser(BinaryFile(bytes: bytes, name: file))
    return try parser.object(parser.trailer.topObject, depth: 1).node
  }

  private mutating func object(_ index: Int, depth: Int) throws(Diagnostic) -> Object {
    if let known = decoded[index] {
      try count(values: known.valueCount, textBytes: known.textBytes, depth: depth + known.height - 1)
      return known
    }
    try count(values: 1, textBytes: 0, depth: depth)
    guard index < trailer.objectCount else { throw file.damaged("it refers to object \(index), which does not exist") }
    guard beingDecoded.insert(index).inserted else { throw file.damaged("object \(index) contains itself") }

    let offset = try file.size(at: trailer.offsetTable + index * trailer.offsetWidth, width: trailer.offsetWidth)
    let object = try decodeObject(at: offset, depth: depth)
    beingDecoded.remove(index)
    decoded[index] = object
    return object
  }

  private mutating func count(values: Int, textBytes: Int, depth: Int) throws(Diagnostic) {
    valueCount += values
    self.textBytes += textBytes
    try Limits.check(depth: depth, valueCount: valueCount, at: Place(file.name))
    guard self.textBytes <= Limits.fileBytes else {
      throw Diagnostic("shared text expands to more than the limit of 32 MB", kind: .limit, at: Place(file.name))
    }
  }

  private mutating func decodeObject(at offset: Int, depth: Int) throws(Diagnostic) -> Object {
    let marker = Int(try file.number(at: offset, width: 1))
    if let value = try fixedSizeValue(marker: marker, at: offset + 1) { return Object(node: PlistNode(value)) }

    // The marker's lower half is the length, unless it is 15: then an integer object follows.
    var length = marker & 0xF
    var start = offset + 1
    if length == 0xF {
      let width = Self.integerWidth(marker: Int(try file.number(at: start, width: 1)))
      length = try file.size(at: start + 1, width: width)
      start += 1 + width
    }

    switch SizedKind(rawValue: marker >> 4) {
    case .data:
      return try text(at: start, byteCount: length, depth: depth) { .data(Bytes($0)) }
    case .asciiString:
      return try text(at: start, byteCount: length, depth: depth) { .string($0.text) }
    case .utf16String:
      return try text(at: start, byteCount: length * 2, depth: depth) { .string(Self.decodeUTF16($0)) }
    case .array, .set:
      let elements = try objects(referredToAt: start, count: length, depth: depth)
      return Self.container(.array(elements.map(\.node)), of: elements)
    case .dictionary:
      let keysThenValues = try objects(referredToAt: start, count: length * 2, depth: depth)
      return Self.container(.dictionary(try dictionary(of: keysThenValues)), of: keysThenValues)
    case nil:
      throw file.damaged("the object at byte \(offset) is of an unknown kind")
    }
  }

  private func fixedSizeValue(marker: Int, at start: Int) throws(Diagnostic) -> PlistValue? {
    switch marker {
    case 0x08: return .bool(false)
    case 0x09: return .bool(true)
    case 0x10...0x13:
      let bits = try file.number(at: start, width: Self.integerWidth(marker: marker))
      return .integer(Int128(Int64(bitPattern: bits)))
    case 0x14:
      return .integer(try file.slice(at: start, count: 16).reduce(0) { number, byte in number << 8 | Int128(byte) })
    case 0x22:
      return .real(Double(Float(bitPattern: UInt32(try file.number(at: start, width: 4)))))
    case 0x23:
      return .real(Double(bitPattern: try file.number(at: start, width: 8)))
    case 0x33:
      let seconds = Double(bitPattern: try file.number(at: start, width: 8))
      guard let date = PlistDate(secondsSince2001: seconds) else {
        throw file.damaged("the date at byte \(start) is out of range")
      }
      return .date(date)
    case 0x80...0x87:
      // A keyed archive's reference, in the form that XML gives it.
      let identifier = try file.number(at: start, width: (marker & 7) + 1)
      return .dictionary(PlistDictionary(pairs: [("CF$UID", .integer(Int128(identifier)))]))
    default: return nil
    }
  }

  private mutating func text(
    at start: Int, byteCount: Int, depth: Int, decode: (ArraySlice<UInt8>) -> PlistValue
  ) throws(Diagnostic) -> Object {
    let content = try file.slice(at: start, count: byteCount)
    try count(values: 0, textBytes: byteCount, depth: depth)
    return Object(node: PlistNode(decode(content)), textBytes: byteCount)
  }

  private mutating func objects(referredToAt start: Int, count: Int, depth: Int) throws(Diagnostic) -> [Object] {
    var objects: [Object] = []
    for position in 0..<count {
      let index = try file.size(at: start + position * trailer.referenceWidth, width: trailer.referenceWidth)
      objects.append(try object(index, depth: depth + 1))
    }
    return objects
  }

  private func dictionary(of keysThenValues: [Object]) throws(Diagnostic) -> PlistDictionary {
    let count = keysThenValues.count / 2
    var entries: [PlistDictionary.Entry] = []
    for (key, value) in zip(keysThenValues.prefix(count), keysThenValues.suffix(count)) {
      guard let name = key.node.value.string else { throw file.damaged("a dictionary key is no string") }
      entries.append(PlistDictionary.Entry(name, value.node))
    }
    return PlistDictionary(entries)
  }

  private static func container(_ value: PlistValue, of members: [Object]) -> Object {
    var container = Object(node: PlistNode(value))
    for member in members {
      container.valueCount += member.valueCount
      container.textBytes += member.textBytes
      container.height = max(container.height, member.height + 1)
    }
    return container
  }

  private static func integerWidth(marker: Int) -> Int {
    1 << (marker & 3)
  }

  private static func decodeUTF16(_ bytes: ArraySlice<UInt8>) -> String {
    let starts = stride(from: bytes.startIndex, to: bytes.endIndex, by: 2)
    return String(decoding: starts.map { UInt16(bytes[$0..<$0 + 2].bigEndianNumber) }, as: UTF16.self)
  }
}
