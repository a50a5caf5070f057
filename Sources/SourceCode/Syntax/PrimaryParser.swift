import Basics

/// Literals, names, collections, messages and closures.
extension Parser {
  /// Passes at least one token. The parser is not at its end.
  mutating func primary() -> Expression {
    let position = index
    let token = source[position]
    advance()
    let form: Expression.Form
    switch token.kind {
    case .number: form = Literal(number: source.text(at: position)).map { .literal($0) } ?? .other([])
    case .string: return joinedText(startingWith: Expression(.literal(.text(source.text(at: position))), at: position))
    case .name:
      let name = Expression(nameOrKeyword(at: position), at: position)
      return current?.kind == .string ? joinedText(startingWith: name) : name
    case .symbol: return afterSymbol(at: position)
    case .opening where token.bracket == .round: return expression(in: source.inside(position))
    case .opening: form = bracketed(at: position)
    case .closing: form = .other([])
    }
    return Expression(form, at: position)
  }

  private func nameOrKeyword(at position: Int) -> Expression.Form {
    switch source[position].word {
    case "true", "YES", "TRUE", "@YES", "@true", "@TRUE", "kCFBooleanTrue": return .literal(.bool(true))
    case "false", "NO", "FALSE", "@NO", "@false", "@FALSE", "kCFBooleanFalse": return .literal(.bool(false))
    case "nil", "NULL", "nullptr": return .null
    default:
      // In Objective-C, an at sign makes an object of what a macro gives.
      let name = source.text(at: position)
      return .name(isSwift ? name : name.withoutPrefix("@") ?? name)
    }
  }

  /// C joins strings that stand side by side, and a macro may stand for one of them.
  private mutating func joinedText(startingWith first: Expression) -> Expression {
    guard !isSwift else { return first }
    var parts = [first]
    while let token = current {
      if token.kind == .string {
        parts.append(Expression(.literal(.text(source.text(at: index))), at: index))
      } else if token.kind == .name, index + 1 == end || source.has(";", at: index + 1), !isMessagePart {
        parts.append(Expression(.name(source.text(at: index)), at: index))
      } else {
        break
      }
      advance()
    }
    return parts.only ?? Expression(.joinedText(parts), at: first.token)
  }

  /// In `[@"text" length]`, the name is a selector.
  private var isMessagePart: Bool {
    source.tokens[safe: index + 1]?.bracket == .square && source.opens(.square, at: index - 2)
  }

  private mutating func afterSymbol(at position: Int) -> Expression {
    let token = source[position]
    if token.is("."), let name = takeName() { return Expression(.member(of: nil, name), at: position + 1) }
    guard !isSwift else { return Expression(.other([]), at: position) }

    if token.is("@") {
      if let entries = take(.curly) { return Expression(dictionary(in: entries), at: position) }
      if let items = take(.square) { return Expression(list(in: items), at: position) }
      if let boxed = take(.round) { return expression(in: boxed) }
      return operand()
    }
    if token.is("^"), let body = source.first(in: rest, where: { $0.opens(.curly) }) {
      let parameterList = source.first(in: index..<body) { $0.opens(.round) }.map(source.inside)
      let parameters = source.commaSeparated(parameterList ?? body..<body).compactMap { source.names(in: $0).last }
      index = source[body].next
      return Expression(.closure(parameters: parameters, statements(in: source.inside(body))), at: position)
    }
    return Expression(.other([]), at: position)
  }

  private func bracketed(at position: Int) -> Expression.Form {
    let inside = source.inside(position)
    switch source[position].bracket {
    case .template:
      return .joinedText(source.outermost(in: inside).map { expression(in: $0..<source[$0].next) })
    case .square where isSwift:
      return isDictionary(inside) ? dictionary(in: inside) : list(in: inside)
    case .square:
      return message(in: inside)
    case .curly where isSwift:
      return closure(in: inside)
    case .curly:
      // A macro may hold statements where a value stands.
      let holdsStatements = source.first(in: inside) { $0.is(";") } != nil
      return holdsStatements ? .closure(parameters: [], statements(in: inside)) : list(in: inside)
    case .round, .macro, .none:
      return .other([])
    }
  }

  private func isDictionary(_ inside: Range<Int>) -> Bool {
    let mark = source.first(in: inside) { $0.is(":") || $0.is(",") || ($0.is("?") && $0.followsSpace) }
    return mark.map { source[$0].is(":") } == true
  }

  private func list(in inside: Range<Int>) -> Expression.Form {
    .list(source.commaSeparated(inside).map(expression))
  }

  private func dictionary(in inside: Range<Int>) -> Expression.Form {
    let entries = source.commaSeparated(inside).compactMap { range -> (key: Expression, value: Expression)? in
      guard let colon = source.first(in: range, where: { $0.is(":") }), colon > range.lowerBound else { return nil }
      let key = expression(in: range.lowerBound..<colon)
      let value = expression(in: (colon + 1)..<range.upperBound)
      return (key, isUndecided(colon, inside: inside.lowerBound - 1) ? Expression(.other([value]), at: colon) : value)
    }
    return .dictionary(entries)
  }

  private func closure(in inside: Range<Int>) -> Expression.Form {
    let keyword = source.first(in: inside) { token in
      token.is("in") || token.is("for") || token.is("=") || token.opens(.curly)
    }
    guard let keyword, source[keyword].is("in") else { return .closure(parameters: [], statements(in: inside)) }
    // The capture list names no parameters.
    let start = source.opens(.square, at: inside.lowerBound) ? source[inside.lowerBound].next : inside.lowerBound
    return .closure(parameters: source.names(in: start..<keyword), statements(in: (keyword + 1)..<inside.upperBound))
  }

  /// `[receiver name:first label:second, more]`.
  private func message(in inside: Range<Int>) -> Expression.Form {
    var parser = parser(for: inside)
    guard parser.current != nil else { return .other([]) }
    let receiver = parser.expression()
    guard let name = parser.takeName() else { return .other([receiver, parser.wholeExpression()]) }

    var arguments: [Call.Argument] = []
    var label: String?
    while parser.take(":") || parser.take(",") {
      arguments.append(Call.Argument(label: label, value: parser.expression()))
      label = parser.takeName()
    }
    let call = Call(receiver: receiver, name: name, arguments: arguments)
    guard parser.current != nil else { return .call(call) }
    return .other([Expression(.call(call), at: receiver.token), parser.wholeExpression()])
  }
}
