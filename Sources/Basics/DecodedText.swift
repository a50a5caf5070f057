/// A text file's content as UTF-8, whichever way it was saved.
package struct DecodedText {
  package enum Flaw: Equatable, Sendable {
    case utf16WithoutMark
    case doubledMark
    /// The text is UTF-16, but its mark is garbled or names the other byte order.
    case wrongMark
    /// The bytes were taken for Mac Roman or Latin-1. The position is that of the first one outside UTF-8.
    case notUTF8(SourcePosition)
  }

  package let utf8: Bytes
  /// Set when the encoding had to be guessed. Apple's parser makes no such guess.
  package let flaw: Flaw?

  package init(_ bytes: Bytes) {
    var flaw: Flaw?
    var text: Bytes
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
      text = Self.fromUTF32(bytes, isBigEndian: bytes[0] == 0)
    } else if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) {
      let isSwapped = Self.looksLikeUTF16(bytes, from: 2, isBigEndian: bytes[0] != 0xFE)
      text = Self.fromUTF16(bytes, from: 2, isBigEndian: (bytes[0] == 0xFE) != isSwapped)
      flaw = isSwapped ? .wrongMark : nil
    } else if let start = [6, 3].first(where: {
      bytes.prefix($0).allSatisfy { $0 >= 0x80 } && bytes.dropFirst($0).prefix(2).count(where: { $0 == 0 }) == 1
    }) {
      // An editor took the file for UTF-8, and replaced its mark or added one of its own.
      text = Self.fromUTF16(bytes, from: start, isBigEndian: bytes[start] == 0)
      flaw = .wrongMark
    } else if bytes.count >= 4, (bytes[0] == 0) != (bytes[1] == 0) {
      text = Self.fromUTF16(bytes, from: 0, isBigEndian: bytes[0] == 0)
      flaw = .utf16WithoutMark
    } else {
      text = bytes.starts(with: Self.mark) ? Bytes(bytes.dropFirst(3)) : bytes
      if let offset = Self.firstInvalidOffset(in: text) {
        var counter = PositionCounter()
        flaw = .notUTF8(counter.position(of: offset, in: text))
        text = Self.fromSingleBytes(text)
      }
    }
    if text.starts(with: Self.mark) {
      text.removeFirst(3)
      flaw = flaw ?? .doubledMark
    }
    (utf8, self.flaw) = (text, flaw)
  }

  package static let mark: Bytes = [0xEF, 0xBB, 0xBF]

  /// Whether the first few units are ASCII in this byte order, as they are in any table or plist.
  private static func looksLikeUTF16(_ bytes: Bytes, from start: Int, isBigEndian: Bool) -> Bool {
    bytes.count >= start + 8 && (0..<4).allSatisfy { bytes[start + $0 * 2 + (isBigEndian ? 0 : 1)] == 0 }
  }

  private static func firstInvalidOffset(in bytes: Bytes) -> Int? {
    if String(validating: bytes, as: UTF8.self) != nil { return nil }
    var (iterator, parser, offset) = (bytes.makeIterator(), UTF8.ForwardParser(), 0)
    while case .valid(let scalar) = parser.parseScalar(from: &iterator) { offset += scalar.count }
    return offset
  }

  private static func fromUTF16(_ bytes: Bytes, from start: Int, isBigEndian: Bool) -> Bytes {
    Bytes(unsafeUninitializedCapacity: bytes.count / 2 * 3) { output, length in
      let (high, low) = isBigEndian ? (0, 1) : (1, 0)
      func unit(at offset: Int) -> UInt32 { UInt32(bytes[offset + high]) << 8 | UInt32(bytes[offset + low]) }
      var offset = start
      while offset + 1 < bytes.count {
        var value = unit(at: offset)
        offset += 2
        if value < 0x80 {
          output[length] = UInt8(value)
          length += 1
          continue
        }
        if value & 0xFC00 == 0xD800, offset + 1 < bytes.count, unit(at: offset) & 0xFC00 == 0xDC00 {
          value = 0x10000 + (value & 0x3FF) << 10 + unit(at: offset) & 0x3FF
          offset += 2
        }
        UTF8.encode(Unicode.Scalar(value) ?? "\u{FFFD}") {
          output[length] = $0
          length += 1
        }
      }
    }
  }

  private static func fromUTF32(_ bytes: Bytes, isBigEndian: Bool) -> Bytes {
    var output = Bytes()
    for offset in stride(from: 4, to: bytes.count - 3, by: 4) {
      let value = bytes[offset..<offset + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
      output.write(scalar: Unicode.Scalar(isBigEndian ? value : value.byteSwapped) ?? "\u{FFFD}")
    }
    return output
  }

  /// Mac Roman keeps its accented letters in 0x80 to 0x9F, and Windows Latin keeps them from 0xC0 up.
  private static func fromSingleBytes(_ bytes: Bytes) -> Bytes {
    let isMacRoman =
      bytes.count { (0x80...0x9F).contains($0) && !(0x91...0x97).contains($0) } > bytes.count { $0 >= 0xC0 }
    let table = isMacRoman ? macRoman : windowsLatin
    var output = Bytes()
    for byte in bytes { output.write(scalar: byte < 0x80 ? Unicode.Scalar(byte) : table[Int(byte) - 0x80]) }
    return output
  }

  private static let macRoman = Array(
    ("ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
      + "¿¡¬√ƒ≈∆«»…\u{A0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{F8FF}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ").unicodeScalars)

  private static let windowsLatin =
    Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
    + (UInt8(0xA0)...0xFF).map { Unicode.Scalar($0) }
}
