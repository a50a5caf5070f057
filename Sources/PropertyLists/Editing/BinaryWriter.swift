import Basics

/// Writes a dictionary of texts as a binary property list.
struct BinaryWriter {
  private var output = Bytes("bplist00".utf8)
  private var objectOffsets: [Int] = []

  /// Of references and offsets. Four bytes are enough for any file within the limits.
  private static let width = 4

  private enum Marker: UInt8 {
    case fourByteInteger = 0x12
    case asciiString = 0x50
    case utf16String = 0x60
    case dictionary = 0xD0
  }

  /// The dictionary is the first object. All keys follow it, and then all values.
  static func dictionary(of pairs: [(key: String, value: String)]) -> Bytes {
    var writer = BinaryWriter()
    let texts = pairs.map(\.key) + pairs.map(\.value)
    writer.startObject(.dictionary, count: pairs.count)
    for index in texts.indices { writer.write(index + 1) }
    for text in texts { writer.write(text) }
    writer.writeOffsetsAndTrailer()
    return writer.output
  }

  private mutating func write(_ text: String) {
    if text.utf8.allSatisfy(\.isASCII) {
      startObject(.asciiString, count: text.utf8.count)
      output.write(text)
    } else {
      startObject(.utf16String, count: text.utf16.count)
      output += TextEncoding.utf16(.bigEndian).encode(text)
    }
  }

  /// A small count shares the marker's byte.
  private mutating func startObject(_ marker: Marker, count: Int) {
    let countFollows = 0x0F
    objectOffsets.append(output.count)
    output.append(marker.rawValue | UInt8(min(count, countFollows)))
    guard count >= countFollows else { return }
    output.append(Marker.fourByteInteger.rawValue)
    write(count)
  }

  private mutating func writeOffsetsAndTrailer() {
    let offsetTable = output.count
    for offset in objectOffsets { write(offset) }
    let topObject = 0
    output += Bytes(repeating: 0, count: 6) + [UInt8(Self.width), UInt8(Self.width)]
    for number in [objectOffsets.count, topObject, offsetTable] { write(number, width: 8) }
  }

  private mutating func write(_ number: Int, width: Int = Self.width) {
    output += (0..<width).reversed().map { UInt8(truncatingIfNeeded: number >> ($0 * 8)) }
  }
}
