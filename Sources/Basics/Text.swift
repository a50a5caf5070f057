extension StringProtocol {
  /// The text without white space at either end.
  package var trimmed: String {
    func isVisible(_ scalar: Unicode.Scalar) -> Bool {
      // Most texts need no look at Unicode's tables.
      (0x21..<0x80).contains(scalar.value) || !scalar.properties.isWhitespace
    }
    let scalars = String(self).unicodeScalars
    guard let first = scalars.firstIndex(where: isVisible), let last = scalars.lastIndex(where: isVisible) else {
      return ""
    }
    return String(scalars[first...last])
  }
}

/// Searching by bytes. `String`'s own methods go by characters, and miss a separator that a combining mark follows.
extension String {
  package func split(on separator: Unicode.Scalar, keepingEmpty: Bool = false) -> [String] {
    var text = self
    return text.withUTF8 { bytes in
      let parts = bytes.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: !keepingEmpty)
      return parts.map { part in String(decoding: UnsafeBufferPointer(rebasing: part), as: UTF8.self) }
    }
  }

  package func has(_ part: String) -> Bool {
    var text = self
    return text.withUTF8 { bytes in bytes.find(part) != nil }
  }

  package func has(ascii scalar: Unicode.Scalar) -> Bool {
    var text = self
    return text.withUTF8 { $0.contains(UInt8(ascii: scalar)) }
  }

  /// The text after `prefix`, or nil if it starts otherwise.
  package func withoutPrefix(_ prefix: String) -> String? {
    guard utf8.starts(with: prefix.utf8) else { return nil }
    return String(decoding: utf8.dropFirst(prefix.utf8.count), as: UTF8.self)
  }

  /// The text before `suffix`, whatever the case of the suffix's ASCII letters. Nil if it ends otherwise.
  package func withoutSuffix(_ suffix: String) -> String? {
    guard ends(withOne: suffix) else { return nil }
    return String(decoding: utf8.dropLast(suffix.utf8.count), as: UTF8.self)
  }

  /// The text without `suffix`, if it has it.
  package func droppingSuffix(_ suffix: String) -> String {
    withoutSuffix(suffix) ?? self
  }

  /// Whether the text has one of the suffixes, whatever the case of their ASCII letters.
  package func ends(with suffixes: String...) -> Bool {
    suffixes.contains { suffix in ends(withOne: suffix) }
  }

  private func ends(withOne suffix: String) -> Bool {
    utf8.suffix(suffix.utf8.count).elementsEqual(suffix.utf8) { own, wanted in own.lowercased == wanted.lowercased }
  }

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
    return bytes[offset...].suffix(last.utf8.count).elementsEqual(last.utf8)
  }
}

extension String {
  /// Lowercase letters and digits alone, for matching names that differ in case and punctuation.
  package var folded: String { lowercased().filter { $0.isLetter || $0.isNumber } }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  package func zeroPadded(to width: Int) -> String {
    String(repeating: "0", count: max(0, width - count)) + self
  }
}
