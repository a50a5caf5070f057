import Basics

/// Nests tokens into sections, parents and blocks.
struct TreeBuilder {
  private var tokens: [Token]
  private let file: String
  private var next = 0

  init(tokens: [Token], file: String) { (self.tokens, self.file) = (tokens, file) }

  mutating func nodes(until opener: Token?, depth: Int) throws(Diagnostic) -> [Node] {
    guard depth < 64 else {
      throw Diagnostic("sections are nested more than 64 deep", file: file, at: opener?.position)
    }
    var nodes: [Node] = []
    while let token = tokens[safe: next] {
      next += 1
      if token.startsLine { nodes.append(.lineStart) }
      switch token.sigil {
      case nil: nodes.append(.text(token.content))
      case "!", "=": break
      case "&", "{": nodes.append(.variable(Variable(token.content.text), .raw))
      case "#", "^":
        nodes.append(
          .section(
            Variable(token.content.text), isInverted: token.sigil == "^", try self.nodes(until: token, depth: depth + 1)
          ))
      case ">", "<": nodes.append(.partial(try inclusion(token, depth: depth)))
      case "$": nodes.append(.block(try block(token, depth: depth)))
      case "/":
        if token.content == opener?.content { return nodes }
        let wanted = opener.map { "; \($0.content.text) on line \($0.position.line) is still open" } ?? ""
        throw Diagnostic("{{/\(token.content.text)}} closes nothing\(wanted)", file: file, at: token.position)
      default: nodes.append(.variable(Variable(token.content.text), isBetweenBackticks ? .codeSpan : .text))
      }
    }
    if let opener { throw Diagnostic("\(opener.content.text) is never closed", file: file, at: opener.position) }
    return nodes
  }

  private var isBetweenBackticks: Bool {
    guard let before = tokens[safe: next - 2], let after = tokens[safe: next] else { return false }
    return before.sigil == nil && after.sigil == nil && before.content.last == 0x60 && after.content.first == 0x60
  }

  private mutating func inclusion(_ token: Token, depth: Int) throws(Diagnostic) -> Inclusion {
    let name = token.content.text
    let inner = token.sigil == "<" ? try nodes(until: token, depth: depth + 1) : []
    return Inclusion(
      name: name, dynamicName: name.withoutPrefix("*").map { Variable($0.trimmed) }, indent: token.indent,
      blocks: inner.compactMap { if case .block(let block) = $0 { block } else { nil } }, file: file,
      position: token.position)
  }

  private mutating func block(_ token: Token, depth: Int) throws(Diagnostic) -> Block {
    var indent = Bytes()
    if let own = token.indent {
      let first = tokens[safe: next]
      indent =
        first?.sigil == nil ? Bytes((first?.content ?? []).prefix { $0 == 0x20 || $0 == 9 }) : first?.indent ?? []
      if first?.sigil == "/" { indent = own }
      removeFromOpenBlock(indent)
    } else if let before = tokens[safe: next - 2], before.startsLine, before.isBlank {
      // The white space is printed already; the block's later lines need it too.
      indent = before.content.filter { !$0.isNewline }
    }
    var nodes = try nodes(until: token, depth: depth + 1)
    if case .lineStart = nodes.first { nodes.removeFirst() }
    if case .lineStart = nodes.last { nodes.removeLast() }
    return Block(name: token.content.text, indent: indent, startsLine: token.indent != nil, nodes: nodes)
  }

  private mutating func removeFromOpenBlock(_ indent: Bytes) {
    var open = 1
    for index in tokens.indices[next...] where open > 0 {
      let token = tokens[index]
      if let sigil = token.sigil { open += sigil == "/" ? -1 : "#^$<".unicodeScalars.contains(sigil) ? 1 : 0 }
      if token.startsLine, token.sigil == nil, token.content.starts(with: indent) {
        tokens[index].content.removeFirst(indent.count)
      } else if token.indent?.starts(with: indent) == true {
        tokens[index].indent?.removeFirst(indent.count)
      }
    }
  }
}
