/// One name, literal, operator or bracket of a source file. A project has millions, so it holds no text of its own.
struct Token {
  enum Kind: UInt8 {
    /// It keeps a leading `@`, `#` or `%`, as in `@end`, `#function` and `%hook`.
    case name
    case number
    /// Its range leaves out the quotation marks.
    case string
    case symbol
    case opening
    case closing
  }

  /// What a pair of opening and closing tokens encloses.
  enum Bracket: UInt8 {
    case none, round, square, curly
    /// A Swift string with interpolations: its texts, and a round pair for each interpolation.
    case template
    /// What follows `#define`, to the end of its line.
    case macro
  }

  /// What stands before a token. One byte for both facts keeps a token at 24.
  struct Spacing: OptionSet {
    let rawValue: UInt8

    static let startsLine = Spacing(rawValue: 1)
    static let followsSpace = Spacing(rawValue: 2)
  }

  let kind: Kind
  let bracket: Bracket
  let spacing: Spacing
  /// How many `#if` branches that may or may not be compiled it stands in.
  let undecidedDepth: UInt8
  let word: Word
  let start: Int32
  let end: Int32
  let line: Int32
  /// For an opening token, the index of its closing one. For any other, its own.
  var last: Int32

  var startsLine: Bool { spacing.contains(.startsLine) }
  var followsSpace: Bool { spacing.contains(.followsSpace) }

  /// The index after the token and all that it encloses.
  var next: Int { Int(last) + 1 }
  var byteRange: Range<Int> { Int(start)..<Int(end) }

  /// Whether it is this name or operator. A string with the same text is not.
  @inline(__always) func `is`(_ other: Word) -> Bool { word == other && kind != .string }

  func opens(_ other: Bracket) -> Bool { kind == .opening && bracket == other }
}
