import Basics

/// Turns Swift, C, Objective-C or Logos into tokens with matched brackets, without comments and dead `#if` branches.
///
/// It never gives up: after a fault it goes on, so that the file's strings can still be searched.
struct Lexer {
  let bytes: Bytes
  let language: SourceLanguage
  let conditions: CompilationConditions

  var offset = 0
  var line = 1
  var tokens: [Token] = []
  /// The indices of the opening tokens that wait for their closing ones.
  var unclosed: [Int] = []
  var branches = ConditionalBranches()
  /// The file names after `#import` and `#include`.
  var imports: [String] = []
  /// The indices of the tokens that open a `#define`.
  var macros: [Int] = []
  /// The first reason why the tokens cannot be trusted.
  private(set) var fault: (cause: String, line: Int)?

  var isInMacro = false
  /// How many Swift interpolations the lexer is inside.
  var interpolationDepth = 0
  private var startsLine = true
  private var followsSpace = false
  private var firstUnmatchedLine: Int?

  static let deepestNesting = 256

  init(_ bytes: Bytes, language: SourceLanguage, conditions: CompilationConditions) {
    self.bytes = bytes
    self.language = language
    self.conditions = conditions
    tokens.reserveCapacity(bytes.count / 6)
  }

  mutating func run() {
    while offset < bytes.count { step() }
    endMacro()
    if let open = unclosed.last { firstUnmatchedLine = firstUnmatchedLine ?? Int(tokens[open].line) }
    closeBrackets(downTo: 0)
    // Branches of which only one is compiled may each open the same bracket.
    if let firstUnmatchedLine, !branches.hasUndecided { fail("a bracket has no partner", on: firstUnmatchedLine) }
  }

  /// The byte that far ahead, or 0 past the end.
  @inline(__always) func peek(_ distance: Int = 0) -> UInt8 {
    offset + distance < bytes.count ? bytes[offset + distance] : 0
  }

  @inline(__always) mutating func skip(while belongs: (UInt8) -> Bool) {
    var end = offset
    while end < bytes.count, belongs(bytes[end]) { end += 1 }
    offset = end
  }

  mutating func fail(_ cause: String, on line: Int) {
    if fault == nil, branches.isLive { fault = (cause, line) }
  }

  /// Passes one token, comment or run of white space.
  mutating func step() {
    let byte = bytes[offset]
    if byte.startsName { return isAtNoBreakSpace ? passNoBreakSpace() : name() }
    switch byte {
    case " ", "\t", "\u{B}", "\u{C}":
      skip { $0.isSpaceOrTab || $0.is("\u{B}") || $0.is("\u{C}") }
      followsSpace = true
    case "\n", "\r":
      endMacro()
      passNewline()
      startsLine = true
      followsSpace = true
    case "(": open(.round)
    case "[": open(.square)
    case "{": open(.curly)
    case ")": close(.round)
    case "]": close(.square)
    case "}": close(.curly)
    case "\"": string()
    case "'" where language == .cFamily: characterLiteral()
    case "`": offset += 1
    case "/": slash()
    case "#": numberSign()
    case "@": atSign()
    case "%" where language == .cFamily && peek(1).isLetter && startsLine: name()
    case "\\" where peek(1).isNewline:
      offset += 1
      passNewline()
      followsSpace = true
    case "\0":
      fail("the file is not text", on: line)
      offset += 1
    default:
      if byte.isDigit || (byte.is(".") && peek(1).isDigit && language == .cFamily) { number() } else { symbol() }
    }
  }

  /// Option-Space types one, and both compilers take it for a space.
  var isAtNoBreakSpace: Bool { peek() == 0xC2 && peek(1) == 0xA0 }

  mutating func passNoBreakSpace() {
    offset += 2
    followsSpace = true
  }

  mutating func skipRestOfName() {
    while peek().continuesName, !isAtNoBreakSpace { offset += 1 }
  }

  mutating func passNewline() {
    offset += peek().is("\r") && peek(1).is("\n") ? 2 : 1
    line += 1
  }

  @inline(__always)
  mutating func emit(_ kind: Token.Kind, _ range: Range<Int>, bracket: Token.Bracket = .none, word: Word? = nil) {
    guard branches.isLive else {
      startsLine = false
      return
    }
    var spacing: Token.Spacing = []
    if startsLine { spacing.insert(.startsLine) }
    if followsSpace { spacing.insert(.followsSpace) }
    let token = Token(
      kind: kind,
      bracket: bracket,
      spacing: spacing,
      undecidedDepth: UInt8(clamping: branches.undecidedDepth),
      word: word ?? bytes.withUnsafeBufferPointer { Word(bytes: $0[range]) },
      start: Int32(truncatingIfNeeded: range.lowerBound),
      end: Int32(truncatingIfNeeded: range.upperBound),
      line: Int32(truncatingIfNeeded: line),
      last: Int32(truncatingIfNeeded: tokens.count))
    tokens.append(token)
    startsLine = false
    followsSpace = false
  }

  private mutating func name() {
    let start = offset
    offset += 1
    skipRestOfName()
    let isRawStringPrefix = language == .cFamily && peek().is("\"") && bytes[offset - 1].is("R") && offset - start <= 3
    if isRawStringPrefix { rawCString() } else { emit(.name, start..<offset) }
  }

  private mutating func number() {
    let start = offset
    offset += 1
    while true {
      skipRestOfName()
      let isExponentSign = bytes[offset - 1].lowercased.is("e") && (peek().is("-") || peek().is("+"))
      let isCFraction = language == .cFamily && peek().is(".")
      let joinsDigits = (peek().is(".") || peek().is("'") || isExponentSign) && peek(1).isDigit
      guard isCFraction || joinsDigits else { break }
      offset += 1
    }
    emit(.number, start..<offset)
  }

  private mutating func symbol() {
    let start = offset
    if startsLine, bytes.has("<<<<<<< ", at: offset) { fail("the file has a merge conflict", on: line) }
    offset += symbolLength
    emit(.symbol, start..<offset)
  }

  private var symbolLength: Int {
    let first = peek()
    let second = peek(1)
    switch first {
    case "=", "!": return second.is("=") ? 2 : 1
    case "&", "|", "+", "<": return second == first || second.is("=") ? 2 : 1
    case "-": return second.is("-") || second.is("=") || second.is(">") ? 2 : 1
    case ">", "*", "/": return second.is("=") ? 2 : 1
    case "?": return second.is("?") && followsSpace ? 2 : 1
    case ":": return second.is(":") && language == .cFamily ? 2 : 1
    case ".": return second.is(".") ? min(3, bytes.count - offset) : 1
    default: return 1
    }
  }

  private mutating func atSign() {
    if peek(1).startsName { return name() }
    // An Objective-C string is a string like any other.
    if peek(1).is("\"") { offset += 1 } else { symbol() }
  }

  private mutating func numberSign() {
    if startsLine, !isInMacro, directive() { return }
    if language == .swift, rawSwiftLiteral() { return }
    if peek(1).startsName { name() } else { symbol() }
  }

  private mutating func slash() {
    if peek(1).is("/") {
      skip { !$0.isNewline }
    } else if peek(1).is("*") {
      blockComment()
      followsSpace = true
    } else if language == .cFamily || !regexLiteral() {
      symbol()
    }
  }

  /// Swift's comments nest, and C's do not.
  mutating func blockComment() {
    let firstLine = line
    var depth = 1
    offset += 2
    while depth > 0 {
      skip { !$0.is("/") && !$0.is("*") && !$0.isNewline }
      guard offset < bytes.count else { return fail("this comment is never closed", on: firstLine) }
      if peek().isNewline {
        passNewline()
      } else if bytes.has("*/", at: offset) {
        depth -= 1
        offset += 2
      } else if language == .swift, bytes.has("/*", at: offset) {
        depth += 1
        offset += 2
      } else {
        offset += 1
      }
    }
  }
}

/// Matching brackets.
extension Lexer {
  private mutating func open(_ bracket: Token.Bracket) {
    offset += 1
    emitOpening(bracket)
  }

  mutating func emitOpening(_ bracket: Token.Bracket) {
    guard branches.isLive else { return }
    guard unclosed.count < Self.deepestNesting else {
      return fail("brackets are nested deeper than the limit of \(Self.deepestNesting)", on: line)
    }
    unclosed.append(tokens.count)
    emit(.opening, offset..<offset, bracket: bracket)
  }

  /// A bracket closes the nearest of its kind, and with it any that were left open since.
  private mutating func close(_ bracket: Token.Bracket) {
    offset += 1
    guard branches.isLive else { return }
    let nearest = unclosed.lastIndex { index in
      let other = tokens[index].bracket
      return other == bracket || other == .macro || other == .template
    }
    if !isInMacro, nearest == nil || nearest != unclosed.count - 1 { firstUnmatchedLine = firstUnmatchedLine ?? line }
    guard let nearest, tokens[unclosed[nearest]].bracket == bracket else { return }
    closeBrackets(downTo: nearest)
  }

  mutating func closeBrackets(downTo depth: Int) {
    // The brackets were opened in live code, wherever the lexer is now.
    let wasLive = branches.isLive
    branches.isLive = true
    while unclosed.count > depth, let opening = unclosed.popLast() {
      tokens[opening].last = Int32(truncatingIfNeeded: tokens.count)
      emit(.closing, offset..<offset, bracket: tokens[opening].bracket)
    }
    branches.isLive = wasLive
  }
}

extension UInt8 {
  @inline(__always) var startsName: Bool { isLetter || self.is("_") || self.is("$") || !isASCII }
  @inline(__always) var continuesName: Bool { startsName || isDigit }
}
