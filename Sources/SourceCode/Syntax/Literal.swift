import Basics

/// A number, text or truth value that stands in the source.
package enum Literal: Sendable, Hashable {
  case bool(Bool)
  case integer(Int)
  case real(Double)
  case text(String)

  var text: String? {
    guard case .text(let text) = self else { return nil }
    return text
  }

  /// Nil for a text.
  var number: Double? {
    switch self {
    case .bool(let flag): flag ? 1 : 0
    case .integer(let value): Double(value)
    case .real(let value): value
    case .text: nil
    }
  }

  /// Nil for what the lexer passes as a number, but is none that we read: a character, or a regular expression.
  init?(number spelling: String) {
    let digits = spelling.lowercased().filter { $0 != "_" && $0 != "'" }
    if let hexadecimal = digits.withoutPrefix("0x") {
      guard let value = Int(hexadecimal.prefix(while: \.isHexDigit), radix: 16) else { return nil }
      self = .integer(value)
      return
    }
    guard !spelling.hasPrefix("'") else { return nil }
    let withoutSuffix = digits.prefix { !"ulf".contains($0) }
    if let value = Int(withoutSuffix) {
      self = .integer(value)
    } else if let value = Double(withoutSuffix), value.isFinite {
      self = .real(value)
    } else {
      return nil
    }
  }
}
