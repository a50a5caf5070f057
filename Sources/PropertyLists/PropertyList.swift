import Basics

package enum PropertyList {
  /// Reads an XML, binary or OpenStep property list. The bytes alone tell which it is; `file` names it in errors.
  package static func parse(_ bytes: Bytes, file: String) throws(Diagnostic) -> PlistNode {
    switch try Content(bytes, file: file) {
    case .binary: return try BinaryParser.parse(bytes, file: file)
    case .xml(let text): return try XMLParser.parse(text, file: file).root
    case .openStep(let text):
      if let error = text.encodingError(file: file) { throw error }
      return try OpenStepParser.parse(text.utf8, file: file)
    }
  }

  package static func isOpenStep(_ bytes: Bytes) -> Bool {
    guard case .openStep = try? Content(Bytes(bytes.prefix(1024)), file: "") else { return false }
    return true
  }

  /// Bytes in which a key's name can be searched for, whatever the file's format and encoding.
  package static func searchableBytes(of bytes: Bytes) -> Bytes {
    isBinary(bytes) ? bytes : DecodedText(bytes).utf8
  }

  package static func isBinary(_ bytes: Bytes) -> Bool {
    bytes.has("bplist", at: 0)
  }

  /// A file's format, with its text where it has one.
  enum Content {
    case binary
    case xml(DecodedText)
    case openStep(DecodedText)

    init(_ bytes: Bytes, file: String) throws(Diagnostic) {
      guard bytes.count <= Limits.fileBytes else { throw Limits.fileTooLarge(file) }
      guard !isBinary(bytes) else {
        self = .binary
        return
      }
      let text = DecodedText(bytes)
      self = Self.startsWithTag(text.utf8) ? .xml(text) : .openStep(text)
    }

    private static func startsWithTag(_ text: Bytes) -> Bool {
      let start = text.drop { $0.isSpace }
      guard start.first?.is("<") == true else { return false }
      // OpenStep data starts with < too, but holds only hexadecimal digits.
      let afterDigits = start.dropFirst().first { $0.hexDigitValue == nil && !$0.isSpace }
      return afterDigits?.is(">") != true
    }
  }
}

extension DecodedText {
  /// Why Apple's parser would reject the file's encoding, if it would.
  func encodingError(file: String) -> Diagnostic? {
    func error(_ message: String, at position: SourcePosition = .start) -> Diagnostic {
      Diagnostic(message, kind: .encoding, at: Place(file, at: position))
    }
    switch irregularity {
    case .utf16WithoutMark: return error("the file is UTF-16 without a byte-order mark")
    case .wrongMark: return error("the file is UTF-16 with a damaged or wrong byte-order mark")
    case .doubledMark: return error("the file starts with two byte-order marks")
    case .notUTF8(let position): return error("the text is neither UTF-8 nor UTF-16", at: position)
    case nil: return nil
    }
  }
}
