import Basics

struct Token {
  /// The tag's sigil, a space for a plain variable, or nil for text.
  var sigil: Unicode.Scalar?
  /// The text, or the tag's name.
  var content: Bytes
  var position = SourcePosition(line: 1, column: 1)
  var startsLine = false
  /// The white space before a tag that stands alone on its line. Nil for any other.
  var indent: Bytes?

  var isBlank: Bool { sigil == nil && content.allSatisfy(\.isSpace) }
}

/// Splits a template into tags and text, and drops the lines that hold only tags without output.
enum Tokenizer {
  static func tokens(of source: Bytes, file: String) throws(Diagnostic) -> [Token] {
    var (opening, closing) = ("{{", "}}")
    var (lines, offset, counter): ([[Token]], Int, PositionCounter) = ([[]], 0, PositionCounter())
    while offset < source.count {
      let tagStart = source.find(opening, from: offset) ?? source.count
      while offset < tagStart {
        let lineEnd = source[offset..<tagStart].firstIndex(of: 0x0A).map { $0 + 1 }
        lines[lines.count - 1].append(Token(content: Bytes(source[offset..<(lineEnd ?? tagStart)])))
        if lineEnd != nil { lines.append([]) }
        offset = lineEnd ?? tagStart
      }
      guard tagStart < source.count else { break }
      let position = counter.position(of: tagStart, in: source)
      var start = tagStart + opening.utf8.count
      let first = source[start...].firstIndex { !$0.isSpace } ?? start
      let sigil = source[safe: first].flatMap { "#^/!>&{=<$".utf8.contains($0) ? Unicode.Scalar($0) : nil }
      if sigil != nil { start = first + 1 }
      let ending = (sigil == "{" ? "}" : sigil == "=" ? "=" : "") + closing
      guard let end = source.find(ending, from: start) else {
        throw Diagnostic("this tag has no closing \(ending)", file: file, at: position)
      }
      let name = Bytes(source[start..<end]).text.trimmed
      guard sigil == "!" || sigil == "=" || (!name.isEmpty && !name.has(opening)) else {
        throw Diagnostic(
          name.isEmpty ? "this tag has no name" : "this tag has no closing \(ending)", file: file, at: position)
      }
      if sigil == "=" {
        let pair = name.split(whereSeparator: \.isWhitespace)
        guard pair.count == 2 else { throw Diagnostic("expected two delimiters", file: file, at: position) }
        (opening, closing) = (String(pair[0]), String(pair[1]))
      }
      lines[lines.count - 1].append(Token(sigil: sigil ?? " ", content: Bytes(name.utf8), position: position))
      offset = end + ending.utf8.count
    }
    var open: [Unicode.Scalar] = []
    return lines.flatMap { finish($0, open: &open) }
  }

  /// `open` holds the sigils of the tags that are still open.
  private static func finish(_ line: [Token], open: inout [Unicode.Scalar]) -> [Token] {
    // A parent's own tags, and whatever stands directly inside them, print nothing and do not count.
    var (tagCount, hasOutput) = (0, false)
    for token in line {
      let isIgnored = open.last == "<"
      switch token.sigil {
      case nil: hasOutput = hasOutput || (!token.isBlank && !isIgnored)
      case " ", "&", "{": hasOutput = hasOutput || !isIgnored
      case "/": tagCount += open.popLast() == "<" || open.last == "<" ? 0 : 1
      case "<": open.append("<")
      case .some(let sigil):
        tagCount += isIgnored ? 0 : 1
        if "#^$".unicodeScalars.contains(sigil) { open.append(sigil) }
      }
    }
    guard !hasOutput, tagCount <= 1, line.contains(where: { $0.sigil != nil }) else {
      var line = line
      if !line.isEmpty { line[0].startsLine = true }
      return line
    }
    let indent = line.first.flatMap { $0.isBlank ? $0.content : nil } ?? []
    return line.filter { $0.sigil != nil }.map {
      Token(sigil: $0.sigil, content: $0.content, position: $0.position, indent: indent)
    }
  }
}
