/// Names and texts from an input are printed, and a terminal or a CI log would obey the control characters in them.
extension Unicode.Scalar {
  /// C0, DEL or C1.
  package var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }
}

extension String {
  /// The text with a space for each control character, line breaks included.
  package var printable: String {
    guard unicodeScalars.contains(where: \.isControl) else { return self }
    return String(UnicodeScalarView(unicodeScalars.map { $0.isControl ? " " : $0 }))
  }

  /// For a text that starts a line: GitHub Actions takes a line that starts with `::` for a command.
  package var printableAtLineStart: String {
    let text = printable
    return text.trimmed.utf8.starts(with: "::".utf8) ? "\\" + text : text
  }
}

extension [UInt8] {
  /// UTF-8 text with its control characters replaced, except for tabs and line ends.
  package func replacingControls(with replacement: (Unicode.Scalar) -> String) -> Bytes {
    let leadOfC1: UInt8 = 0xC2
    var result = Bytes()
    var runStart = 0
    for (offset, byte) in enumerated() where byte.isControl || byte >= 0x7F {
      let isC1 = (0x80...0x9F).contains(byte) && self[safe: offset - 1] == leadOfC1
      let isSingleByte = byte == 0x7F || (byte.isControl && !byte.isNewline && !byte.is("\t"))
      guard isC1 || isSingleByte else { continue }
      result += self[runStart..<(isC1 ? offset - 1 : offset)]
      result.write(replacement(Unicode.Scalar(byte)))
      runStart = offset + 1
    }
    return result + self[runStart...]
  }
}
