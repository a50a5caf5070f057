import Basics

/// Statements, in Swift's grammar and in C's.
extension Parser {
  private static let blockKeywords: WordSet = ["@autoreleasepool", "@synchronized"]

  mutating func statements() -> [Statement] {
    var statements: [Statement] = []
    let opening = index - 1
    while index < end {
      let isUndecided = isUndecided(index, inside: opening)
      guard let statement = statement() else { continue }
      statements.append(isUndecided ? .uncertain(statement) : statement)
    }
    return statements
  }

  /// Passes at least one token, unless it is at the end.
  mutating func statement() -> Statement? {
    guard let token = current else { return nil }
    guard !isTooDeep else { return .expression(unmodeledRest()) }
    if token.is(";") || token.opens(.macro) {
      advance()
      return nil
    }
    depth += 1
    defer { depth -= 1 }

    if !isSwift, let block = take(.curly) { return .block(statements(in: block)) }
    if let statement = controlStatement() ?? jump() ?? label() { return statement }
    if let declaration = isSwift ? swiftDeclaration() : cDeclaration() { return declaration }
    return .expression(expressionToEndOfStatement())
  }

  /// The statements between braces or, in C, one statement without them.
  mutating func body() -> [Statement] {
    if let block = take(.curly) { return statements(in: block) }
    defer { _ = take(";") }
    return Array(ifPresent: statement())
  }

  var endsStatement: Bool {
    guard let token = current else { return true }
    return token.is(";") || token.startsLine || token.opens(.macro)
  }

  /// An expression that must end its statement. If more follows, it was not understood.
  mutating func expressionToEndOfStatement(orToComma: Bool = false) -> Expression {
    let start = index
    var parts = [expression()]
    while !endsStatement, !(orToComma && sees(",")) {
      parts.append(expression())
    }
    return parts.only ?? unmodeled(parts, from: start)
  }

  private mutating func controlStatement() -> Statement? {
    if take("if") { return ifStatement() }
    if take("switch") { return switchStatement() }
    if take("for") { return isSwift ? swiftLoop() : cLoop() }
    if take("while") { return .repetition(Statement.Repetition(conditions: conditions(), body: body())) }
    if take(isSwift ? "repeat" : "do") { return loopThatStartsWithBody() }
    if take(isSwift ? "do" : "@try") { return attempt() }
    if isSwift, take("guard") { return guardStatement() }
    if isSwift, take("defer") { return .deferred(body()) }

    guard let keyword = current, Self.blockKeywords.has(keyword) else { return nil }
    advance()
    _ = take(.round)
    return .block(body())
  }

  private mutating func jump() -> Statement? {
    if take("return") {
      // The value may stand on the next line, but Swift takes no statement there for one.
      let hasValue = current.map { token in !token.is(";") && !token.is("case") && !token.is("default") } ?? false
      return .return(hasValue ? expressionToEndOfStatement() : nil)
    }
    if take("break") { return .jump(.break) }
    if take("continue") { return .jump(.continue) }
    guard take("throw") || take("@throw") else { return nil }
    return .sequence([.expression(expressionToEndOfStatement()), .jump(.throw)])
  }

  /// A jump to a label is not followed. In Swift, that leaves the whole statement after the label unmodeled.
  private mutating func label() -> Statement? {
    guard source.isName(at: index), index + 1 < end, source.has(":", at: index + 1) else { return nil }
    let start = index
    guard isSwift else {
      index += 2
      return .label
    }
    index = source.endOfSwiftStatement(in: rest)
    return .expression(unmodeled(from: start))
  }

  private mutating func ifStatement() -> Statement {
    var arms: [(conditions: [Expression], then: [Statement])] = []
    var hasElse = false
    repeat {
      arms.append((conditions(), body()))
      hasElse = take("else")
    } while hasElse && take("if")
    let last = hasElse ? body() : []

    // Nesting a long chain would make the tree too deep, so there any arm may run.
    let longestNestedChain = 8
    guard arms.count <= longestNestedChain else {
      let branches = arms.map { arm in Statement.branch(conditions: arm.conditions, then: arm.then, otherwise: []) }
      return .block((branches + [.block(last)]).map(Statement.uncertain))
    }
    let nested = arms.reversed().reduce(last) { otherwise, arm in
      [.branch(conditions: arm.conditions, then: arm.then, otherwise: otherwise)]
    }
    return nested[0]
  }

  private mutating func guardStatement() -> Statement {
    let conditions = conditions()
    _ = take("else")
    // The compiler sees to it that the block leaves, even by a call that never returns.
    return .guard(conditions: conditions, otherwise: body() + [.jump(.throw)])
  }

  private mutating func attempt() -> Statement {
    let attempted = body()
    var handlers: [[Statement]] = []
    while take("catch") || take("@catch") {
      let block = source.first(.curly, in: rest) ?? end
      let caught = ["error"] + source.names(in: rest.lowerBound..<block).filter(\.mayNameVariable)
      let declaration = Statement.destructuring(caught, Expression(.opaque(), at: nearestToken))
      index = block
      handlers.append([declaration] + body())
    }
    let statement = handlers.isEmpty ? Statement.block(attempted) : .attempt(attempted, handlers: handlers)
    guard take("@finally") else { return statement }
    return .block([.deferred(body()), statement])
  }

  /// What stands between `if`, `guard` or `while` and the block.
  mutating func conditions() -> [Expression] {
    guard isSwift else {
      guard let inside = take(.round) else { return [Expression(.opaque(), at: nearestToken)] }
      return [expression(in: inside)]
    }
    let allowedTrailingClosure = allowsTrailingClosure
    allowsTrailingClosure = false
    defer { allowsTrailingClosure = allowedTrailingClosure }

    var conditions: [Expression] = []
    while current != nil, !seesBlock, !sees("else") {
      if take(",") { continue }
      let start = index
      let condition = swiftCondition()
      let isWhole = sees(",") || sees("else") || sees(.curly)
      conditions.append(isWhole ? condition : unmodeled([condition], from: start))
    }
    return conditions
  }

  /// A brace that a comma, `else` or another brace follows is a closure in the condition.
  private var seesBlock: Bool {
    guard sees(.curly), let after = current?.next else { return false }
    return after >= end || !(source.has(",", at: after) || source.opens(.curly, at: after))
  }

  private mutating func swiftCondition() -> Expression {
    let position = index
    let isBinding = sees("let") || sees("var")
    if isBinding, source.isName(at: index + 1), index + 1 < end {
      advance()
      let name = takeName() ?? ""
      if take(":") { _ = swiftType() }
      let value = take("=") ? expression() : Expression(.name(name), at: position + 1)
      return Expression(.binding(name, value), at: position)
    }
    guard isBinding || take("case") else { return expression() }
    let equals = source.first(in: rest) { token in token.is("=") || token.opens(.curly) } ?? end
    let pattern = pattern(in: rest.lowerBound..<equals)
    index = equals
    _ = take("=")
    return Expression(.match(pattern, expression()), at: position)
  }
}

extension String {
  /// Whether a name in a pattern can be that of a new variable.
  var mayNameVariable: Bool {
    !isCapitalized && !["let", "var", "case", "as", "is", "try", "await"].contains(self)
  }
}
