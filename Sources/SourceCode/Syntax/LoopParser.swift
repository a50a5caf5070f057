import Basics

/// Loops, from the token after their keyword.
extension Parser {
  mutating func swiftLoop() -> Statement {
    let start = index
    guard let keyword = source.first("in", in: rest) else { return .expression(unmodeledRest()) }
    let typeStart = source.first(":", in: start..<keyword) ?? keyword
    let variables = source.names(in: start..<typeStart).filter(\.mayNameVariable)
    index = keyword + 1

    allowsTrailingClosure = false
    var sequence = expression()
    let filter = take("where") ? expression() : nil
    allowsTrailingClosure = true
    guard let block = take(.curly) else { return .expression(unmodeledRest()) }

    // A pattern passes over the elements that it does not match.
    if source.has("case", at: start) { sequence = Expression(.opaque([sequence]), at: keyword) }
    var body = statements(in: block)
    if let filter { body = [.branch(conditions: [filter], then: body, otherwise: [])] }
    return .iteration(Statement.Iteration(variables: variables, sequence: sequence, body: body))
  }

  mutating func cLoop() -> Statement {
    guard let header = take(.round) else { return .expression(unmodeledRest()) }
    let body = body()

    let semicolons = source.outermost(in: header).filter { index in source[index].is(";") }
    if semicolons.count == 2 {
      let condition = ((semicolons[0] + 1)..<semicolons[1]).nonEmpty.map(expression)
      let afterEachRound = statements(in: (semicolons[1] + 1)..<header.upperBound)
      let loop = Statement.Repetition(
        conditions: Array(ifPresent: condition), body: body, afterEachRound: afterEachRound)
      return .block(statements(in: header.lowerBound..<(semicolons[0] + 1)) + [.repetition(loop)])
    }
    guard let keyword = source.first(in: header, where: { token in token.is("in") || token.is(":") }) else {
      return .expression(unmodeled(from: header.lowerBound))
    }
    let variables = Array(source.names(in: header.lowerBound..<keyword).suffix(1))
    let sequence = expression(in: (keyword + 1)..<header.upperBound)
    return .iteration(Statement.Iteration(variables: variables, sequence: sequence, body: body))
  }

  /// Swift's `repeat … while`, and C's `do … while`.
  mutating func loopThatStartsWithBody() -> Statement {
    let body = body()
    let condition = take("while") ? expression() : Expression(.opaque(), at: nearestToken)
    return .repetition(Statement.Repetition(conditions: [condition], body: body, startsWithBody: true))
  }
}
