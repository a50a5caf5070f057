import Basics

extension JSON {
  /// Parses JSON5, which also has comments, commas at the end, bare names, single quotes and more escapes.
  init(parsingJSON5 bytes: Bytes, file: String) throws(Diagnostic) {
    var parser = JSON5Parser(bytes: DecodedText(bytes).utf8, file: file)
    self = try parser.document()
  }
}

/// A parser of its own, because the one in Basics must go on rejecting JSON5's additions in a user's configuration.
private struct JSON5Parser {
  private let bytes: Bytes
  private let file: String
  private var rest: ArraySlice<UInt8>
  private var valuesLeft = Limits.values

  private static let escapes: [Unicode.Scalar: UInt8] = ["b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "0": 0]
  private static let constants: [String: JSON] = ["null": .null, "true": .bool(true), "false": .bool(false)]

  init(bytes: Bytes, file: String) {
    self.bytes = bytes
    self.file = file
    rest = bytes[...]
  }

  mutating func document() throws(Diagnostic) -> JSON {
    let top = try value(depth: 0)
    skipSpaceAndComments()
    guard rest.isEmpty else { throw expected("the end of the file") }
    return top
  }

  private mutating func value(depth: Int) throws(Diagnostic) -> JSON {
    valuesLeft -= 1
    guard valuesLeft >= 0 else { throw fault("it has more than \(counted(Limits.values, "value"))", kind: .limit) }
    guard depth < Limits.nesting else {
      throw fault("values are nested more than \(Limits.nesting) deep", kind: .limit)
    }
    if take("[") { return .array(try restOfArray(depth: depth + 1)) }
    if take("{") { return .object(try restOfObject(depth: depth + 1)) }
    if let text = try quotedText() { return .string(text) }

    let word = bareWord
    guard let value = Self.constants[word] ?? Double(word).map({ _ in .number(word) }) else {
      throw expected("a value")
    }
    rest.removeFirst(word.utf8.count)
    return value
  }

  private mutating func restOfArray(depth: Int) throws(Diagnostic) -> [JSON] {
    var elements: [JSON] = []
    while !take("]") {
      elements.append(try value(depth: depth))
      try takeComma(unlessBefore: "]")
    }
    return elements
  }

  private mutating func restOfObject(depth: Int) throws(Diagnostic) -> [JSON.Member] {
    var members: [JSON.Member] = []
    while !take("}") {
      let name = try memberName()
      guard take(":") else { throw expected("a colon") }
      members.append(JSON.Member(name, try value(depth: depth)))
      try takeComma(unlessBefore: "}")
    }
    return members
  }

  private mutating func memberName() throws(Diagnostic) -> String {
    if let quoted = try quotedText() { return quoted }
    guard let name = bareWord.nonEmpty else { throw expected("a name") }
    rest.removeFirst(name.utf8.count)
    return name
  }

  private var bareWord: String {
    rest.prefix { byte in byte.isAlphanumeric || byte.isOne(of: "_$+-.") || !byte.isASCII }.text
  }

  private mutating func takeComma(unlessBefore bracket: Unicode.Scalar) throws(Diagnostic) {
    guard take(",") || rest.first?.is(bracket) == true else { throw expected("a comma or \(bracket)") }
  }

  /// Nil where no quote comes next.
  private mutating func quotedText() throws(Diagnostic) -> String? {
    guard let quote = rest.first, quote.is("\"") || quote.is("'") else { return nil }
    rest.removeFirst()
    var text = Bytes()
    while let byte = rest.first, !byte.isNewline {
      rest.removeFirst()
      if byte == quote { return text.text }
      if byte.is("\\") { takeEscape(into: &text) } else { text.append(byte) }
    }
    throw fault("this string has no closing quote", kind: .syntax)
  }

  /// What follows a backslash.
  private mutating func takeEscape(into text: inout Bytes) {
    guard let letter = rest.popFirst() else { return }
    switch letter {
    case "u":
      var units = [takeCodeUnit(digitCount: 4)]
      // Two of them can be one character.
      while rest.starts(with: "\\u".utf8) {
        rest.removeFirst(2)
        units.append(takeCodeUnit(digitCount: 4))
      }
      text.write(String(decoding: units, as: UTF16.self))
    case "x": text.write(String(decoding: [takeCodeUnit(digitCount: 2)], as: UTF16.self))
    case "\r": if rest.first?.is("\n") == true { rest.removeFirst() }
    case "\n": break
    default: text.append(Self.escapes[Unicode.Scalar(letter)] ?? letter)
    }
  }

  private mutating func takeCodeUnit(digitCount: Int) -> UInt16 {
    UInt16(truncatingIfNeeded: rest.takeNumber(radix: 16, mostDigits: digitCount))
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipSpaceAndComments()
    guard rest.first?.is(mark) == true else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func skipSpaceAndComments() {
    while let byte = rest.first {
      if byte.isSpace {
        rest.removeFirst()
      } else if bytes.has("//", at: rest.startIndex) {
        rest = rest.drop { byte in !byte.isNewline }
      } else if bytes.has("/*", at: rest.startIndex) {
        let end = bytes.find("*/", from: rest.startIndex + 2).map { closing in closing + 2 }
        rest = bytes[(end ?? bytes.count)...]
      } else {
        return
      }
    }
  }

  private func expected(_ wanted: String) -> Diagnostic {
    guard let found = rest.prefix(4).text.first else {
      return fault("the file ends where \(wanted) belongs", kind: .syntax)
    }
    return fault("expected \(wanted), found \(String(found).quoted)", kind: .syntax)
  }

  private func fault(_ message: String, kind: Diagnostic.Kind) -> Diagnostic {
    var counter = PositionCounter()
    return Diagnostic(message, kind: kind, at: Place(file, at: counter.position(of: rest.startIndex, in: bytes)))
  }
}
