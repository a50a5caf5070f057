/// A text file's content as UTF-8, whichever way it was saved.
package struct DecodedText {
  package static let utf8ByteOrderMark: Bytes = [0xEF, 0xBB, 0xBF]

  package let utf8: Bytes
  package let encoding: TextEncoding
  /// Set when the encoding had to be guessed. Apple's parser makes no such guess.
  package let irregularity: Irregularity?
  /// How many bytes of the file stand before the text: its byte-order marks.
  package let markLength: Int

  package enum Irregularity: Equatable, Sendable {
    case utf16WithoutMark
    case doubledMark
    /// The text is UTF-16, but its mark is garbled or names the other byte order.
    case wrongMark
    /// The bytes were taken for Mac Roman or Latin-1. The position is that of the first one outside UTF-8.
    case notUTF8(SourcePosition)
  }

  package init(_ bytes: Bytes) {
    let detected = DetectedEncoding(of: bytes)
    let text = detected.encoding.decode(bytes, from: detected.markLength)
    encoding = detected.encoding
    if text.starts(with: Self.utf8ByteOrderMark) {
      utf8 = Bytes(text.dropFirst(Self.utf8ByteOrderMark.count))
      irregularity = detected.irregularity ?? .doubledMark
      markLength = detected.markLength + encoding.length(ofScalarStartingWith: text[0])
    } else {
      utf8 = text
      irregularity = detected.irregularity
      markLength = detected.markLength
    }
  }

  /// Turns offsets in `utf8` into offsets in the file, in linear time as long as they ascend.
  package struct FileOffsets {
    private let text: DecodedText
    private var textOffset = 0
    private var fileOffset: Int

    package init(in text: DecodedText) {
      self.text = text
      fileOffset = text.markLength
    }

    package mutating func offset(of target: Int) -> Int {
      if text.encoding == .utf8 { return text.markLength + target }
      if target < textOffset { self = FileOffsets(in: text) }
      for offset in textOffset..<target where !text.utf8[offset].continuesUTF8Scalar {
        fileOffset += text.encoding.length(ofScalarStartingWith: text.utf8[offset])
      }
      textOffset = target
      return fileOffset
    }
  }
}

/// What a file's first bytes, or failing those its content, say about its encoding.
private struct DetectedEncoding {
  var encoding = TextEncoding.utf8
  var markLength = 0
  var irregularity: DecodedText.Irregularity?

  init(of bytes: Bytes) {
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
      encoding = .utf32(Self.byteOrder(ofASCIIAt: 0, in: bytes))
      markLength = 4
    } else if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) {
      let marked: TextEncoding.ByteOrder = bytes[0] == 0xFE ? .bigEndian : .littleEndian
      let isMarkWrong = Self.startsWithASCII(bytes.dropFirst(2), in: marked.swapped)
      encoding = .utf16(isMarkWrong ? marked.swapped : marked)
      markLength = 2
      irregularity = isMarkWrong ? .wrongMark : nil
    } else if let length = Self.lengthOfGarbledMark(in: bytes) {
      encoding = .utf16(Self.byteOrder(ofASCIIAt: length, in: bytes))
      markLength = length
      irregularity = .wrongMark
    } else if bytes.count >= 4, Self.isOneASCIIUnit(bytes.prefix(2)) {
      encoding = .utf16(Self.byteOrder(ofASCIIAt: 0, in: bytes))
      irregularity = .utf16WithoutMark
    } else {
      let mark = DecodedText.utf8ByteOrderMark
      markLength = bytes.starts(with: mark) ? mark.count : 0
      checkUTF8(encoding.decode(bytes, from: markLength))
    }
  }

  private mutating func checkUTF8(_ text: Bytes) {
    guard String(validating: text, as: UTF8.self) == nil else { return }
    var iterator = text.makeIterator()
    var parser = UTF8.ForwardParser()
    var validLength = 0
    while case .valid(let scalar) = parser.parseScalar(from: &iterator) { validLength += scalar.count }
    var counter = PositionCounter()
    irregularity = .notUTF8(counter.position(of: validLength, in: text))

    // Mac Roman keeps its accented letters in 0x80 to 0x9F, and Windows Latin keeps them from 0xC0 up.
    let windowsQuotesAndDashes: ClosedRange<UInt8> = 0x91...0x97
    let macLetters = text.count { (0x80...0x9F).contains($0) && !windowsQuotesAndDashes.contains($0) }
    let windowsLetters = text.count { $0 >= 0xC0 }
    encoding = macLetters > windowsLetters ? .macRoman : .windowsLatin
  }

  /// An editor that takes UTF-16 for UTF-8 turns its mark into two replacement characters, or adds a mark of its own.
  private static func lengthOfGarbledMark(in bytes: Bytes) -> Int? {
    [6, 3].first { length in
      !bytes.prefix(length).contains(where: \.isASCII) && isOneASCIIUnit(bytes.dropFirst(length).prefix(2))
    }
  }

  private static func isOneASCIIUnit(_ unit: ArraySlice<UInt8>) -> Bool {
    unit.count(where: { $0 == 0 }) == 1
  }

  private static func byteOrder(ofASCIIAt offset: Int, in bytes: Bytes) -> TextEncoding.ByteOrder {
    bytes[offset] == 0 ? .bigEndian : .littleEndian
  }

  /// Whether the first four units are ASCII in this byte order, as they are in any table or plist.
  private static func startsWithASCII(_ units: ArraySlice<UInt8>, in order: TextEncoding.ByteOrder) -> Bool {
    let firstHighByte = units.startIndex + (order == .bigEndian ? 0 : 1)
    return units.count >= 8 && (0..<4).allSatisfy { units[firstHighByte + $0 * 2] == 0 }
  }
}
