/// Finds the globals, functions, methods and enumerators of a C, Objective-C or Logos file.
struct COutline {
  private let source: TokenList
  private var found: [Declaration] = []
  private var owner: Declaration.Owner?

  private static let ownerKeywords: WordSet = ["@implementation", "@interface", "@protocol", "%hook", "%subclass"]
  private static let loneKeywords: WordSet = [
    "%new", "@private", "@public", "@protected", "@optional", "@required", "NS_ASSUME_NONNULL_BEGIN",
    "NS_ASSUME_NONNULL_END",
  ]
  private static let enumKeywords: WordSet = ["enum", "NS_ENUM", "NS_OPTIONS", "NS_CLOSED_ENUM", "CF_ENUM"]
  private static let scopeKeywords: WordSet = ["namespace", "extern", "class", "struct"]
  private static let constantKeywords: WordSet = ["const", "constexpr"]

  static func declarations(in source: TokenList) -> [Declaration] {
    var outline = COutline(source: source)
    outline.readScope(source.tokens.indices)
    return outline.found
  }

  private mutating func readScope(_ range: Range<Int>) {
    var start = range.lowerBound
    while start < range.upperBound { start = readDeclaration(startOf: start..<range.upperBound) }
  }

  /// Gives the index after the declaration.
  private mutating func readDeclaration(startOf rest: Range<Int>) -> Int {
    let start = rest.lowerBound
    let first = source[start]
    if first.opens(.macro) || first.is(";") || Self.loneKeywords.has(first) { return first.next }
    if first.is("@end") || first.is("%end") {
      owner = nil
      return first.next
    }
    if Self.ownerKeywords.has(first) || first.is("%group") {
      if !first.is("%group"), source.isName(at: start + 1) {
        owner = Declaration.Owner(name: source[start + 1].word, nameToken: start + 1)
      }
      return source.first(in: first.next..<rest.upperBound) { token in token.startsLine || token.opens(.curly) }
        ?? rest.upperBound
    }
    if first.opens(.curly) {
      readScope(source.inside(start))
      return first.next
    }

    let stop = source.first(in: first.next..<rest.upperBound) { token in
      token.is(";") || token.is("=") || token.opens(.curly) || Self.startsSomethingElse(token)
    }
    guard let stop else { return rest.upperBound }
    let head = start..<stop
    if first.is("-") || first.is("+") { return readMethod(head: head) }
    if source[stop].is("=") { return readVariables(from: start, equals: stop, limit: rest.upperBound) }
    if source[stop].opens(.curly) {
      readBlock(head: head)
      return source[stop].next
    }
    if source[stop].is(";"), source.isName(at: stop - 1) {
      found.append(Declaration(kind: .variable, nameToken: stop - 1, owner: owner, range: head, type: head))
    }
    return stop
  }

  /// A macro that stands for whole declarations has no semicolon after it.
  private static func startsSomethingElse(_ token: Token) -> Bool {
    guard token.startsLine else { return false }
    return token.is("-") || token.is("+") || token.is("@end") || token.is("%ctor") || ownerKeywords.has(token)
  }

  private mutating func readMethod(head: Range<Int>) -> Int {
    // A definition may have a semicolon before its body.
    let body = source.has(";", at: head.upperBound) ? head.upperBound + 1 : head.upperBound
    guard source.opens(.curly, at: body), let name = source.first(in: head, where: { $0.kind == .name }) else {
      return head.upperBound
    }
    found.append(
      Declaration(
        kind: .method, nameToken: name, owner: owner, range: head.lowerBound..<source[body].next,
        parameters: name..<head.upperBound, type: head.lowerBound..<name, body: source.inside(body)))
    return source[body].next
  }

  private mutating func readVariables(from start: Int, equals: Int, limit: Int) -> Int {
    let end = source.first(";", in: equals..<limit) ?? limit
    let head = start..<equals
    let type = start..<max(start, equals - 1)
    let kind: Declaration.Kind = source.contains(any: Self.constantKeywords, in: head) ? .constant : .variable
    for range in source.commaSeparated(start..<end) {
      guard let equals = source.first("=", in: range),
        let name = source.outermost(in: range.lowerBound..<equals).last(where: source.isName)
      else { continue }
      let value = (equals + 1)..<range.upperBound
      found.append(Declaration(kind: kind, nameToken: name, owner: owner, range: range, type: type, value: value))
    }
    return end
  }

  private mutating func readBlock(head: Range<Int>) {
    let body = head.upperBound
    let range = head.lowerBound..<source[body].next
    if source.first(in: head, where: Self.enumKeywords.has) != nil, !isFunctionThatReturnsEnum(head) {
      var counter = Declaration.EnumeratorCounter()
      for member in source.commaSeparated(source.inside(body)) where source.isName(at: member.lowerBound) {
        found.append(counter.enumerator(member, owner: nil, in: source))
      }
    } else if let name = functionName(in: head) {
      let parameters = source.opens(.round, at: name + 1) ? source.inside(name + 1) : body..<body
      found.append(
        Declaration(
          kind: .function, nameToken: name, owner: owner, range: range, parameters: parameters,
          type: head.lowerBound..<name, body: source.inside(body)))
    } else if source.first(in: head, where: Self.scopeKeywords.has) != nil {
      readScope(source.inside(body))
    }
  }

  private func isFunctionThatReturnsEnum(_ head: Range<Int>) -> Bool {
    guard let name = functionName(in: head) else { return false }
    return !Self.enumKeywords.has(source[name])
  }

  private func functionName(in head: Range<Int>) -> Int? {
    source.outermost(in: head).last { index in
      if source[index].is("%ctor") { return true }
      return source.isName(at: index) && source.opens(.round, at: index + 1) && !source[index].is("__attribute__")
    }
  }
}
