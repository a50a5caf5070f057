import Basics

/// Statements, in Swift's grammar and in C's.
extension Parser {
  private static let blockKeywords: WordSet = ["do", "defer", "@try", "@autoreleasepool", "@synchronized", "@finally"]
  private static let uncertainKeywords: WordSet = [
    "switch", "while", "repeat", "catch", "@catch", "func", "set", "didSet", "willSet",
  ]
  private static let deviceWords: WordSet = [
    "#available", "#unavailable", "@available", "UIDevice", "UIScreen", "userInterfaceIdiom", "UI_USER_INTERFACE_IDIOM",
    "isPad", "isIPad", "IS_IPAD", "IS_IPHONE", "ProcessInfo", "NSProcessInfo", "kCFCoreFoundationVersionNumber",
  ]
  private static let jumpKeywords: WordSet = ["break", "continue", "throw", "@throw", "goto"]

  mutating func statements() -> [Statement] {
    var statements: [Statement] = []
    let opening = index - 1
    while index < end {
      let isUndecided = isUndecided(index, inside: opening)
      guard let statement = statement() else { continue }
      statements.append(isUndecided ? .varying(.uncertain([statement])) : statement)
    }
    return statements
  }

  /// Passes at least one token, unless it is at the end.
  private mutating func statement() -> Statement? {
    guard let token = current else { return nil }
    if token.is(";") || token.opens(.macro) || depth > Self.deepestTree {
      advance()
      return nil
    }
    depth += 1
    defer { depth -= 1 }

    if let block = take(.curly) { return .block(statements(in: block)) }
    if take("if") { return asksAboutDevice ? .varying(ifStatement()) : ifStatement() }
    if isSwift, take("guard") { return guardStatement() }
    if take("for") { return isSwift ? swiftLoop() : cLoop() }
    if take("return") { return .return(endsStatement ? nil : expression()) }
    if isSwift, take("let") || take("var") { return swiftDeclaration() }
    if sees("case") || (sees("default") && source.has(":", at: index + 1)) {
      index = source.first(in: rest) { $0.is(":") }.map { $0 + 1 } ?? end
      return nil
    }
    if Self.jumpKeywords.has(token) {
      advance()
      if !endsStatement { _ = expression() }
      return .jump
    }
    if let block = keywordBlock(token) { return block }
    if !isSwift, let declaration = cDeclaration() { return declaration }
    return .expression(expression())
  }

  /// Whether the condition that follows does.
  private var asksAboutDevice: Bool {
    let longestCondition = 60
    let nearby = rest.prefix(longestCondition)
    let conditionEnd = isSwift ? source.first(in: nearby) { $0.opens(.curly) } : current?.next
    return source.contains(any: Self.deviceWords, in: nearby.clamped(to: 0..<(conditionEnd ?? end)))
  }

  private var endsStatement: Bool {
    guard let token = current else { return true }
    return token.is(";") || (isSwift && token.startsLine)
  }

  /// A keyword, perhaps a header, and a block.
  private mutating func keywordBlock(_ keyword: Token) -> Statement? {
    let isCertain = Self.blockKeywords.has(keyword) || (isSwift && keyword.is("get"))
    guard isCertain || Self.uncertainKeywords.has(keyword) else { return nil }
    // `set` is also a method's name, and C's `while` may have no block.
    let body = source.first(in: (index + 1)..<end) { $0.opens(.curly) || $0.is(";") || ($0.startsLine && !isSwift) }
    guard let body, source.opens(.curly, at: body) else { return nil }
    if keyword.is("set") || keyword.is("get") {
      let hasOnlyParameter = source.opens(.round, at: index + 1) && source[index + 1].next == index + 4
      guard body == index + 1 || (hasOnlyParameter && body == index + 4) else { return nil }
    }
    let header = keyword.is("func") ? [] : [Statement.expression(expression(in: (index + 1)..<body))]
    index = source[body].next

    let inner = statements(in: source.inside(body))
    let isAccessor = keyword.is("set") || keyword.is("didSet") || keyword.is("willSet") || keyword.is("func")
    if isAccessor { return .expression(Expression(.closure(parameters: [], inner), at: body)) }
    // A getter's one expression is its result.
    if keyword.is("get") { return .block(inner.returningOnlyExpression) }
    return isCertain ? .block(inner) : .block(header + [.uncertain(inner)])
  }

  private mutating func ifStatement() -> Statement {
    var arms: [(conditions: [Expression], then: [Statement])] = []
    var hasElse = false
    repeat {
      let conditions = isSwift ? swiftConditions() : Array(ifPresent: take(.round).map(expression))
      arms.append((conditions, Array(ifPresent: statement())))
      if !isSwift, source.has("else", at: index + 1) { _ = take(";") }
      hasElse = take("else")
    } while hasElse && take("if")
    let last = hasElse ? Array(ifPresent: statement()) : []

    // A long chain is as good as a `switch`, and nesting it would make the tree too deep.
    let longestNestedChain = 4
    guard arms.count <= longestNestedChain else {
      return .uncertain(arms.map { .branch(conditions: $0.conditions, then: $0.then, otherwise: []) } + last)
    }
    let nested = arms.reversed().reduce(last) { otherwise, arm in
      [.branch(conditions: arm.conditions, then: arm.then, otherwise: otherwise)]
    }
    return nested[0]
  }

  private mutating func guardStatement() -> Statement {
    let conditions = swiftConditions()
    _ = take("else")
    // The compiler sees to it that the block leaves, even by a call that never returns.
    return .branch(conditions: conditions, then: [], otherwise: Array(ifPresent: statement()) + [.jump])
  }

  private mutating func swiftConditions() -> [Expression] {
    allowsTrailingClosure = false
    defer { allowsTrailingClosure = true }
    var conditions: [Expression] = []
    while current != nil, !sees(.curly), !sees("else") {
      if take(",") { continue }
      conditions.append(swiftCondition())
    }
    return conditions
  }

  private mutating func swiftCondition() -> Expression {
    let position = index
    guard take("let") || take("var"), let name = takeName() else { return expression() }
    if take(":") { skipSwiftType() }
    let value = take("=") ? expression() : Expression(.name(name), at: position + 1)
    return Expression(.binding(name, value), at: position)
  }

  private mutating func swiftDeclaration() -> Statement? {
    guard let name = takeName() else { return nil }
    let typeStart = index
    if take(":") { skipSwiftType() }
    let type = source.names(in: typeStart..<max(typeStart, min(index, end)))
    return .declaration(name, type: type, value: take("=") ? expression() : nil)
  }

  /// `Type *name = value`: at least two names, with only a type's punctuation between them.
  private mutating func cDeclaration() -> Statement? {
    var openAngles = 0
    let stop = source.first(in: rest) { token in
      if token.is("<") { openAngles += 1 }
      if token.is(">") { openAngles -= 1 }
      let belongsToType = token.is("*") || token.is("<") || token.is(">") || (token.is(",") && openAngles > 0)
      return token.kind != .name && !belongsToType
    }
    guard let stop, source[stop].is("=") || source[stop].is(";") || source[stop].is(","),
      source.isName(at: index), source.isName(at: stop - 1), stop - index >= 2
    else { return nil }

    let type = source.names(in: index..<(stop - 1))
    index = stop
    return .declaration(source.text(at: stop - 1), type: type, value: take("=") ? expression() : nil)
  }

  private mutating func swiftLoop() -> Statement? {
    guard let keyword = source.first(in: rest, where: { $0.is("in") }),
      let body = source.first(in: keyword..<end, where: { $0.opens(.curly) })
    else { return nil }
    let variables = source.names(in: index..<keyword)
    let filter = source.first(in: keyword..<body) { $0.is("where") }
    let sequence = expression(in: (keyword + 1)..<(filter ?? body))
    index = source[body].next

    let inner = statements(in: source.inside(body))
    guard let filter else { return .loop(variables: variables, over: sequence, body: inner) }
    let filtered = Statement.branch(conditions: [expression(in: (filter + 1)..<body)], then: inner, otherwise: [])
    return .loop(variables: variables, over: sequence, body: [filtered])
  }

  private mutating func cLoop() -> Statement? {
    guard let header = take(.round) else { return nil }
    let body = Array(ifPresent: statement())
    guard let keyword = source.first(in: header, where: { $0.is("in") }) else {
      // A counter has no one value inside the loop.
      let parts = statements(in: header)
      return .block([.uncertain(parts), .uncertain(body)])
    }
    let variable = source.names(in: header.lowerBound..<keyword).suffix(1)
    return .loop(variables: Array(variable), over: expression(in: (keyword + 1)..<header.upperBound), body: body)
  }
}

extension [Statement] {
  /// Swift and macros need no `return` before their one expression.
  var returningOnlyExpression: [Statement] {
    guard case .expression(let result) = only else { return self }
    return [.return(result)]
  }
}
