import Basics

/// Why a file cannot be read, or cannot be read to its end.
package struct PlistError: Error, Sendable, Equatable {
  package enum Kind: Sendable {
    case syntax, encoding, limit
    /// Apple's parser reports success but stops here. Only `.strings` files do this.
    case truncated
  }

  package let kind: Kind
  package let cause: String
  package let position: SourcePosition?

  package init(_ kind: Kind, _ cause: String, at position: SourcePosition? = nil) {
    (self.kind, self.cause, self.position) = (kind, cause, position)
  }

  init(_ flaw: DecodedText.Flaw) {
    let start = SourcePosition(line: 1, column: 1)
    self =
      switch flaw {
      case .utf16WithoutMark: Self(.encoding, "the file is UTF-16 without a byte-order mark", at: start)
      case .wrongMark: Self(.encoding, "the file is UTF-16 with a damaged or wrong byte-order mark", at: start)
      case .doubledMark: Self(.encoding, "the file starts with two byte-order marks", at: start)
      case .notUTF8(let position): Self(.encoding, "the text is neither UTF-8 nor UTF-16", at: position)
      }
  }
}

package enum Limits {
  package static let fileBytes = 32 << 20
  package static let bundleBytes = 1 << 30
  package static let nesting = 256
  package static let values = 2_000_000

  package static let fileTooLarge = PlistError(.limit, "the file is larger than the limit of 32 MB")
  static let tooDeep = "values are nested deeper than the limit of 256"
  static let tooMany = "the file holds more values than the limit of 2,000,000"
}
