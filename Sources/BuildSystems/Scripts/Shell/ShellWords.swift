import Basics

/// Parses one word, with its quotes, variables and substitutions.
extension ShellParser {
  /// Nil at an operator, and at the end of a line.
  mutating func word(isInTest: Bool = false) -> ShellWord? {
    skipBlanks()
    let start = offset
    var builder = WordBuilder()
    while let byte = next {
      let isArray = byte.is("(") && offset > start && bytes[offset - 1].is("=")
      let isEnd = isInTest ? byte.isSpace : byte.endsShellWord
      if isArray {
        skipBrackets(opening: "(", closing: ")")
        builder.add(.unknown)
      } else if isEnd {
        break
      } else if take("'") {
        builder.hasQuotes = true
        builder.literal += takeBytes(upTo: "'")
      } else if take("\"") {
        builder.hasQuotes = true
        addParts(upTo: "\"", to: &builder)
      } else {
        addPart(to: &builder, isQuoted: false)
      }
    }
    return offset > start ? builder.word : nil
  }

  /// All of the text, as if it stood between double quotes.
  mutating func quotedWord() -> ShellWord {
    var builder = WordBuilder()
    addParts(upTo: "\0", to: &builder)
    return builder.word
  }

  private mutating func addParts(upTo closing: Unicode.Scalar, to builder: inout WordBuilder) {
    while let byte = next, !byte.is(closing) { addPart(to: &builder, isQuoted: true) }
    offset += 1
  }

  private mutating func addPart(to builder: inout WordBuilder, isQuoted: Bool) {
    guard let byte = next else { return }
    offset += 1
    if byte.is("\\"), let escaped = next, !isQuoted || escaped.isOne(of: "$`\"\\\n") {
      offset += 1
      if !escaped.isNewline { builder.literal.append(escaped) }
    } else if byte.is("`") {
      var inner = ShellParser(takeBytes(upTo: "`"), depth: depth + 1)
      builder.add(.output(inner.script()))
      if inner.isCutShort { isCutShort = true }
    } else if byte.is("$"), let part = expansion() {
      builder.add(part)
    } else {
      builder.literal.append(byte)
    }
  }

  /// What follows a dollar sign. Nil if the sign stands for itself.
  private mutating func expansion() -> ShellWord.Part? {
    guard let byte = next else { return nil }
    if bytes.has("((", at: offset) {
      skipBrackets(opening: "(", closing: ")")
      return .unknown
    }
    if take("(") {
      defer { take(")") }
      return .output(list())
    }
    if byte.is("{") { return expansionInBraces() }
    if byte.isDigit || byte.isOne(of: "@*#?$!") {
      offset += 1
      return .variable([byte].text, fallback: nil)
    }
    return takeName().nonEmpty.map { name in .variable(name, fallback: nil) }
  }

  private mutating func expansionInBraces() -> ShellWord.Part {
    let opening = offset
    offset += 1
    let name = takeName()
    if take("}") || take("[0]}") { return .variable(name, fallback: nil) }
    if depth < Self.deepestNesting, take(":-") || take(":=") || take("-") {
      depth += 1
      defer { depth -= 1 }
      var fallback = WordBuilder()
      addParts(upTo: "}", to: &fallback)
      fallback.literal.removeAll { $0.is("\"") }
      return .variable(name, fallback: fallback.word)
    }
    let onlyRequiresValue = bytes.has(":?", at: offset)
    offset = opening
    skipBrackets(opening: "{", closing: "}")
    return onlyRequiresValue ? .variable(name, fallback: nil) : .unknown
  }

  private mutating func takeName() -> String {
    let start = offset
    while let byte = next, byte.isAlphanumeric || byte.is("_") { offset += 1 }
    return offset > start ? bytes[start..<offset].text : ""
  }

  private mutating func takeBytes(upTo closing: Unicode.Scalar) -> Bytes {
    guard next != nil else { return [] }
    let taken = bytes[offset...].prefix { !$0.is(closing) }
    offset = taken.endIndex + 1
    return Bytes(taken)
  }
}

/// Gathers a word's literal bytes between its other parts.
private struct WordBuilder {
  var literal = Bytes()
  var hasQuotes = false
  private var parts: [ShellWord.Part] = []

  mutating func add(_ part: ShellWord.Part) {
    if !literal.isEmpty { parts.append(.literal(literal.text)) }
    literal = []
    parts.append(part)
  }

  var word: ShellWord {
    let rest: [ShellWord.Part] = literal.isEmpty ? [] : [.literal(literal.text)]
    return ShellWord(parts: parts + rest, hasQuotes: hasQuotes)
  }
}

extension ShellWord {
  /// Nil unless the word has nothing to expand.
  var literalText: String? {
    guard case .literal(let text)? = parts.only else { return nil }
    return text
  }

  var plainText: String? { hasQuotes ? nil : literalText }

  /// The two sides of `NAME=value`.
  var assignment: (name: String, value: ShellWord)? {
    guard case .literal(let text)? = parts.first else { return nil }
    let name = String(text.prefix { $0 != "=" })
    guard name.isShellName, let start = text.withoutPrefix(name + "=") else { return nil }
    return (name, ShellWord(parts: [.literal(start)] + parts.dropFirst(), hasQuotes: hasQuotes))
  }
}

extension UInt8 {
  var endsShellWord: Bool { isSpace || isOne(of: ";&|<>()") }
}
