import Basics

/// Operators, and what follows an operand.
extension Parser {
  private static let assignmentOperators: WordSet = ["=", "+=", "-=", "*=", "/=", "|=", "&="]
  private static let prefixOperators: WordSet = ["!", "-", "+", "&", "*", "~", "++", "--", "\\"]
  private static let transparentKeywords: WordSet = ["try", "await"]

  /// All that is left, as one expression.
  mutating func wholeExpression() -> Expression {
    let start = nearestToken
    var parts: [Expression] = []
    while index < end {
      if take(",") || take(";") { continue }
      parts.append(expression())
    }
    return parts.only ?? Expression(.other(parts), at: start)
  }

  /// Passes at least one token, unless it is at the end.
  mutating func expression() -> Expression {
    let depthOutside = depth
    defer { depth = depthOutside }
    depth += 1
    let left = operation(tighterThan: 0)
    guard let token = current, depth <= Self.deepestTree else { return left }

    let position = index
    if Self.assignmentOperators.has(token) {
      advance()
      let right = expression()
      let value = token.is("=") ? right : Expression(.other([right]), at: position)
      return Expression(.assignment(to: left, value), at: position)
    }
    guard take("?") else { return left }
    if take(":") { return Expression(.infix("?:", left, expression()), at: position) }
    let then = expression()
    _ = take(":")
    return Expression(.conditional(left, then: then, otherwise: expression()), at: position)
  }

  private mutating func operation(tighterThan lowest: Int) -> Expression {
    var left = operand()
    while let token = current, let precedence = Self.precedence(of: token), precedence > lowest,
      depth <= Self.deepestTree
    {
      let position = index
      advance()
      // Swift's `===` and C's `>>` are two tokens each.
      if current?.followsSpace == false, sees("=") || sees(">") { advance() }
      depth += 1
      // Of several `??`, the last is applied first.
      let right = operation(tighterThan: token.is("??") ? precedence - 1 : precedence)
      left = Expression(.infix(source.text(at: position), left, right), at: position)
    }
    return left
  }

  private static func precedence(of token: Token) -> Int? {
    guard token.kind == .symbol else { return nil }
    switch token.word {
    case "||": return 1
    case "&&": return 2
    case "==", "!=", "<", ">", "<=", ">=": return 3
    case "??": return 4
    case "...", "..<", "|", "&", "^", "<<": return 5
    case "+", "-": return 6
    case "*", "/", "%": return 7
    default: return nil
    }
  }

  mutating func operand() -> Expression {
    guard let token = current, depth <= Self.deepestTree else {
      defer { advance() }
      return Expression(.other([]), at: nearestToken)
    }
    let depthOutside = depth
    defer { depth = depthOutside }
    depth += 1

    let position = index
    if isSwift, Self.transparentKeywords.has(token) {
      advance()
      if current?.followsSpace == false { _ = take("?") || take("!") }
      return operand()
    }
    if Self.prefixOperators.has(token) {
      advance()
      return Expression(.prefix(source.text(at: position), operand()), at: position)
    }
    if !isSwift, seesCast {
      advance()
      return operand()
    }
    var result = primary()
    while depth <= Self.deepestTree, let longer = postfix(after: result) {
      result = longer
      depth += 1
    }
    return result
  }

  /// `(Type *)` before a value.
  private var seesCast: Bool {
    guard sees(.round), let after = current?.next, after < end else { return false }
    let type = source.inside(index)
    let isOnlyNames = type.allSatisfy { index in
      source.isName(at: index) || source[index].is("*") || source[index].is("<") || source[index].is(">")
    }
    let isPointerOrTypeOf = source.has("*", at: type.upperBound - 1) || source.has("typeof", at: type.lowerBound)
    let startsValue = source[after].kind != .symbol || source[after].is("@")
    return isPointerOrTypeOf || (isOnlyNames && !type.isEmpty && startsValue)
  }

  /// Nil where nothing more belongs to the operand.
  private mutating func postfix(after base: Expression) -> Expression? {
    guard let token = current else { return nil }
    if token.is(".") || (!isSwift && (token.is("->") || token.is("::"))) {
      advance()
      let position = index
      if let name = takeName() { return Expression(.member(of: base, name), at: position) }
      return Expression(.other([base]), at: base.token)
    }
    if isSwift, token.startsLine { return nil }
    if let list = take(.round) { return call(of: base, with: arguments(in: list)) }
    if let list = take(.square) {
      let call = Call(receiver: base, name: Call.subscriptName, arguments: arguments(in: list))
      return Expression(.call(call), at: base.token)
    }
    if take("++") || take("--") {
      return Expression(.assignment(to: base, Expression(.other([]), at: base.token)), at: base.token)
    }
    return isSwift ? swiftPostfix(token, after: base) : nil
  }

  private mutating func swiftPostfix(_ token: Token, after base: Expression) -> Expression? {
    if !token.followsSpace, take("?") || take("!") { return base }
    if token.is("<"), !token.followsSpace, skipGenericArguments() { return base }
    if take("as") {
      _ = take("?") || take("!")
      skipSwiftType()
      return base
    }
    if take("is") {
      skipSwiftType()
      return Expression(.other([base]), at: base.token)
    }
    guard allowsTrailingClosure, token.opens(.curly) else { return nil }
    let closure = Call.Argument(label: nil, value: primary())
    guard case .call(var call) = base.form else { return call(of: base, with: [closure]) }
    call.arguments.append(closure)
    return Expression(.call(call), at: base.token)
  }

  private func call(of callee: Expression, with arguments: [Call.Argument]) -> Expression {
    let call =
      switch callee.form {
      case .name(let name): Call(receiver: nil, name: name, arguments: arguments)
      case .member(let base, let name): Call(receiver: base, name: name, arguments: arguments)
      default: Call(receiver: callee, name: "", arguments: arguments)
      }
    return Expression(.call(call), at: callee.token)
  }

  func arguments(in list: Range<Int>) -> [Call.Argument] {
    source.commaSeparated(list).map { range in
      let start = range.lowerBound
      guard isSwift, range.count > 2, source.isName(at: start), source.has(":", at: start + 1) else {
        return Call.Argument(label: nil, value: expression(in: range))
      }
      return Call.Argument(label: source.text(at: start), value: expression(in: (start + 2)..<range.upperBound))
    }
  }

  mutating func skipSwiftType() {
    repeat {
      advance()
      if sees("<") { _ = skipGenericArguments() }
      while current?.followsSpace == false, take("?") || take("!") {}
    } while take(".")
  }

  /// False, with nothing passed, where the `<` is a comparison.
  private mutating func skipGenericArguments() -> Bool {
    let longestList = 40
    var openCount = 0
    for position in source.outermost(in: index..<min(end, index + longestList)) {
      let token = source[position]
      if token.is("<") { openCount += 1 }
      if token.is(">") { openCount -= 1 }
      if token.is("&&") || token.is("||") || token.opens(.curly) { return false }
      guard openCount == 0 else { continue }
      index = position + 1
      return true
    }
    return false
  }
}
