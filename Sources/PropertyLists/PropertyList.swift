import Basics

package enum PropertyList {
  /// Reads an XML, binary or OpenStep property list. The bytes alone tell which it is.
  package static func parse(_ bytes: Bytes) throws(PlistError) -> PlistNode {
    switch try Source(bytes) {
    case .binary: return try BinaryParser.parse(bytes)
    case .xml(let text): return try XMLParser.parse(text)
    case .openStep(let text):
      if let flaw = text.flaw { throw PlistError(flaw) }
      return try OpenStepParser.parse(text.utf8)
    }
  }

  package static func isOpenStep(_ bytes: Bytes) -> Bool {
    if case .openStep = try? Source(Bytes(bytes.prefix(1024))) { true } else { false }
  }

  enum Source {
    case binary
    case xml(DecodedText)
    case openStep(DecodedText)

    init(_ bytes: Bytes) throws(PlistError) {
      guard bytes.count <= Limits.fileBytes else { throw Limits.fileTooLarge }
      if bytes.has("bplist", at: 0) {
        self = .binary
        return
      }
      let text = DecodedText(bytes)
      let start = text.utf8.drop { $0.isSpace }
      // OpenStep data starts with < too, but holds only hexadecimal digits.
      let isData = start.dropFirst().first { $0.hexDigitValue == nil && !$0.isSpace }?.is(">") == true
      self = start.first?.is("<") == true && !isData ? .xml(text) : .openStep(text)
    }
  }
}
