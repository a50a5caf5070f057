extension StringProtocol {
  package var trimmed: String {
    if let first = utf8.first, let last = unicodeScalars.last?.value, (0x21..<0x80).contains(first),
      (0x21..<0x80).contains(last)
    {
      return String(self)
    }
    let scalars = unicodeScalars.drop { $0.properties.isWhitespace }
    let trailing = scalars.reversed().prefix { $0.properties.isWhitespace }.count
    return String(String.UnicodeScalarView(scalars.dropLast(trailing)))
  }
}

extension String {
  /// Splits on a byte, so that a combining mark or a line feed after the separator cannot hide it.
  package func split(on separator: Unicode.Scalar, keepingEmpty: Bool = false) -> [String] {
    utf8.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: !keepingEmpty)
      .map { String(decoding: $0, as: UTF8.self) }
  }

  package func has(_ part: String) -> Bool { Bytes(utf8).find(part) != nil }

  package func has(ascii scalar: Unicode.Scalar) -> Bool {
    var text = self
    return text.withUTF8 { $0.contains(UInt8(ascii: scalar)) }
  }

  package func withoutPrefix(_ prefix: String) -> String? {
    utf8.starts(with: prefix.utf8) ? String(decoding: utf8.dropFirst(prefix.utf8.count), as: UTF8.self) : nil
  }

  /// The text before `suffix`, whatever the case of the suffix's ASCII letters.
  package func withoutSuffix(_ suffix: String) -> String? {
    let length = suffix.utf8.count
    guard utf8.count >= length,
      utf8.suffix(length).elementsEqual(suffix.utf8, by: { $0 == $1 || $0.isLetter && $0 ^ 0x20 == $1 })
    else { return nil }
    return String(decoding: utf8.dropLast(length), as: UTF8.self)
  }

  package func ends(with suffixes: String...) -> Bool { suffixes.contains { withoutSuffix($0) != nil } }

  /// Lowercase letters and digits alone, for matching names that differ in case and punctuation.
  package var folded: String { lowercased().filter { $0.isLetter || $0.isNumber } }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// One line of at most `length` characters, for quoting in a message.
  package func excerpt(_ length: Int = 60) -> String {
    let line = prefix(length + 1).map { $0.isNewline || $0.asciiValue.map { $0 < 0x20 } == true ? " " : $0 }
    return line.count > length ? String(line.prefix(length - 1)) + "…" : String(line)
  }

  package var quoted: String { "“\(excerpt())”" }

  /// Whether the text fits a pattern in which `*` stands for any run of characters.
  package func matches(glob: String) -> Bool {
    let parts = glob.split(on: "*", keepingEmpty: true)
    guard parts.count > 1, let first = parts.first, let last = parts.last else { return self == glob }
    guard utf8.starts(with: first.utf8) else { return false }
    let bytes = Bytes(utf8)
    var offset = first.utf8.count
    for part in parts.dropFirst().dropLast() where !part.isEmpty {
      guard let found = bytes.find(part, from: offset) else { return false }
      offset = found + part.utf8.count
    }
    return bytes.count - offset >= last.utf8.count && bytes.suffix(last.utf8.count).elementsEqual(last.utf8)
  }

  /// The text as a path inside a URL.
  package var percentEncoded: String {
    var result = Bytes()
    for byte in utf8 {
      if byte.isAlphanumeric || "-._~/".utf8.contains(byte) {
        result.append(byte)
      } else {
        result.write("%" + String(byte, radix: 16, uppercase: true).padded(to: 2))
      }
    }
    return result.text
  }

  package var percentDecoded: String {
    let bytes = Bytes(utf8)
    var (result, offset) = (Bytes(), 0)
    while offset < bytes.count {
      if bytes[offset].is("%"), offset + 2 < bytes.count, let high = bytes[offset + 1].hexDigitValue,
        let low = bytes[offset + 2].hexDigitValue
      {
        result.append(high << 4 | low)
        offset += 3
      } else {
        result.append(bytes[offset])
        offset += 1
      }
    }
    return result.text
  }

  package func padded(to width: Int) -> String { String(repeating: "0", count: max(0, width - count)) + self }
}

/// A string that compares byte for byte, as Apple's dictionaries do. `String` would equate é with e plus an accent.
package struct ExactString: Hashable, Sendable {
  package let text: String

  package init(_ text: String) { self.text = text }

  package static func == (left: Self, right: Self) -> Bool { left.text.isIdentical(with: right.text) }

  package func hash(into hasher: inout Hasher) {
    var text = text
    text.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
  }
}

extension String {
  package func isIdentical(with other: String) -> Bool {
    guard utf8.count == other.utf8.count else { return false }
    var (left, right) = (self, other)
    return left.withUTF8 { bytes in right.withUTF8 { bytes.elementsEqual($0) } }
  }
}
