import Basics

/// The operators between two operands. Swift and C spell them alike, and bind them differently.
extension Parser {
  struct InfixOperator {
    let spelling: String
    /// The index after its last token.
    let end: Int
  }

  /// From the loosest to the tightest.
  private static let swiftPrecedences = precedences(of: [
    "||", "&&", "== != < > <= >= === !==", "??", "... ..<", "+ - | ^", "* / % &", "<< >>",
  ])
  private static let cPrecedences = precedences(of: [
    "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %",
  ])
  private static let updatingOperators: Set = ["+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>="]

  private static func precedences(of levels: [String]) -> [String: Int] {
    var precedences: [String: Int] = [:]
    for (level, spellings) in levels.enumerated() {
      for spelling in spellings.split(on: " ") { precedences[spelling] = level + 1 }
    }
    return precedences
  }

  /// Nil for an assignment, and for an operator of the project's own.
  func precedence(of infix: InfixOperator) -> Int? {
    if isSwift { Self.swiftPrecedences[infix.spelling] } else { Self.cPrecedences[infix.spelling] }
  }

  /// `+` for `+=`. Nil for any other kind of operator.
  func operatorApplied(by infix: InfixOperator) -> String? {
    guard Self.updatingOperators.contains(infix.spelling) else { return nil }
    return String(infix.spelling.dropLast())
  }

  /// The operator at the current token. The lexer gives one such as `>>=` in pieces.
  var infixOperator: InfixOperator? {
    guard let first = current, isPieceOfOperator(first) || first.is("...") || first.is("..<") else { return nil }
    var spelling = source.text(at: index)
    var after = index + 1
    let longestOperator = 4
    while after < min(end, index + longestOperator), !source[after].followsSpace, isPieceOfOperator(source[after]) {
      let longer = spelling + source.text(at: after)
      guard isSwift || Self.cPrecedences[longer] != nil || Self.updatingOperators.contains(longer) else { break }
      spelling = longer
      after += 1
    }
    let startsNextStatement = isSwift && first.startsLine && source.tokens[safe: after]?.followsSpace == false
    guard !startsNextStatement else { return nil }
    return InfixOperator(spelling: spelling, end: after)
  }

  private func isPieceOfOperator(_ token: Token) -> Bool {
    token.kind == .symbol && source.bytes[Int(token.start)].isOne(of: "/=-+!*%<>&|^~?")
  }
}
