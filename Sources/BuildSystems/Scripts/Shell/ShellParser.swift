import Basics

/// Parses the commands of sh, Bash and zsh. It never fails: what it does not understand, it passes over.
struct ShellParser {
  let bytes: Bytes
  var offset = 0
  var depth = 0
  /// Whether the end of the script was dropped, because its commands are nested too deep.
  var isCutShort = false
  /// Those that start on the next line.
  private var awaitedDocuments: [HereDocument] = []

  static let deepestNesting = 48
  private static let closingWords: [StaticString] = ["then", "elif", "else", "fi", "do", "done", "esac", "}"]

  init(_ bytes: Bytes, depth: Int = 0) {
    self.bytes = bytes
    self.depth = depth
  }

  var next: UInt8? { bytes[safe: offset] }

  mutating func script() -> ShellCommand {
    var lists: [ShellCommand] = []
    while next != nil {
      lists.append(list())
      // A closing word or bracket that nothing has opened.
      if !Self.closingWords.contains(where: { word in take(word: word) }) { offset += 1 }
    }
    return .sequence(lists)
  }

  /// The commands up to the word or bracket that closes them.
  mutating func list() -> ShellCommand {
    var commands: [ShellCommand] = []
    while true {
      skipSeparators()
      guard next != nil, !isAtEndOfList else { return .sequence(commands) }
      let start = offset
      commands.append(chain())
      if offset == start { offset += 1 }
    }
  }

  private var isAtEndOfList: Bool {
    bytes.has(")", at: offset) || bytes.has(";;", at: offset) || Self.closingWords.contains(where: isAt)
  }

  private mutating func chain() -> ShellCommand {
    let first = pipeline()
    var links: [ShellCommand.Link] = []
    while true {
      skipBlanks()
      let needsSuccess = take("&&")
      guard needsSuccess || take("||") else { break }
      skipSeparators()
      links.append(ShellCommand.Link(needsSuccess: needsSuccess, command: pipeline()))
    }
    return links.isEmpty ? first : .chain(first, links)
  }

  private mutating func pipeline() -> ShellCommand {
    let isNegated = take(word: "!")
    var commands = [command()]
    while !bytes.has("||", at: offset), take("|") {
      skipSeparators()
      commands.append(command())
    }
    let whole = commands.only ?? .sequence(commands)
    return isNegated ? .negation(whole) : whole
  }

  private mutating func command() -> ShellCommand {
    guard depth < Self.deepestNesting else {
      offset = bytes.count
      isCutShort = true
      return .nothing
    }
    depth += 1
    defer { depth -= 1 }

    var outputs: [ShellWord] = []
    let earlierDocument = awaitedDocuments.last
    var command = compoundCommand() ?? simpleCommand(outputs: &outputs)
    while takeRedirection(outputs: &outputs) {}
    if let document = awaitedDocuments.last, document !== earlierDocument { command = .fed(command, with: document) }
    return outputs.isEmpty ? command : .redirection(command, into: outputs)
  }

  private mutating func simpleCommand(outputs: inout [ShellWord]) -> ShellCommand {
    var words: [ShellWord] = []
    while true {
      if takeRedirection(outputs: &outputs) { continue }
      guard let word = word() else { break }
      words.append(word)
    }
    guard let name = words.only?.plainText, take("()") else { return .simple(words) }
    return function(named: name)
  }

  // MARK: Compound commands

  private mutating func compoundCommand() -> ShellCommand? {
    if take(word: "if") { return branches() }
    if take(word: "case") { return selection() }
    if take(word: "for") { return loopOverWords() }
    if take(word: "while") || take(word: "until") {
      return .loop(variable: nil, values: [], body: .sequence([list(), loopBody()]))
    }
    if take(word: "function") {
      let name = word()?.plainText ?? ""
      skipBlanks()
      take("()")
      return function(named: name)
    }
    if take(word: "[[") { return extendedTest() }
    if take(word: "{") {
      defer { take(word: "}") }
      return list()
    }
    if let arithmetic = arithmetic() { return arithmetic }
    guard take("(") else { return nil }
    defer { take(")") }
    return .subshell(list())
  }

  private mutating func branches() -> ShellCommand {
    var branches: [ShellCommand.Branch] = []
    repeat {
      let condition = list()
      take(word: "then")
      branches.append(ShellCommand.Branch(condition: condition, body: list()))
    } while take(word: "elif")
    let otherwise = take(word: "else") ? list() : .nothing
    take(word: "fi")
    return .branches(branches, otherwise: otherwise)
  }

  private mutating func selection() -> ShellCommand {
    let subject = word() ?? ShellWord()
    skipSeparators()
    take(word: "in")
    var arms: [ShellCommand.Arm] = []
    while true {
      skipSeparators()
      guard !take(word: "esac") else { break }
      take("(")
      let patterns = words(separatedBy: "|")
      guard take(")") else { break }
      arms.append(ShellCommand.Arm(patterns: patterns, body: list()))
      take(";;")
    }
    return .selection(subject, arms)
  }

  private mutating func loopOverWords() -> ShellCommand {
    if let counting = arithmetic() {
      return .loop(variable: nil, values: [], body: .sequence([counting, loopBody()]))
    }
    let variable = word()?.plainText
    let values = take(word: "in") ? words(separatedBy: " ") : []
    return .loop(variable: variable, values: values, body: loopBody())
  }

  /// `((i++))` may change any variable that it names, as `read` does.
  private mutating func arithmetic() -> ShellCommand? {
    skipBlanks()
    guard bytes.has("((", at: offset) else { return nil }
    let start = offset
    skipBrackets(opening: "(", closing: ")")
    let names = bytes[start..<offset].split { byte in !byte.isAlphanumeric && !byte.is("_") }.map(\.text)
    return .simple((["read"] + names).map { name in ShellWord(parts: [.literal(name)]) })
  }

  private mutating func loopBody() -> ShellCommand {
    skipSeparators()
    take(word: "do")
    defer { take(word: "done") }
    return list()
  }

  private mutating func function(named name: String) -> ShellCommand {
    skipSeparators()
    return .function(name: name, body: command())
  }

  /// Between `[[` and `]]`, operators are words like any other.
  private mutating func extendedTest() -> ShellCommand {
    var words = [ShellWord(parts: [.literal("test")])]
    while !take(word: "]]"), let byte = next, !byte.isNewline {
      guard let word = word(isInTest: true) else { break }
      words.append(word)
    }
    return .simple(words)
  }

  private mutating func words(separatedBy separator: StaticString) -> [ShellWord] {
    var words: [ShellWord] = []
    while let word = word() {
      words.append(word)
      skipBlanks()
      take(separator)
    }
    return words
  }

  // MARK: Redirections

  private mutating func takeRedirection(outputs: inout [ShellWord]) -> Bool {
    skipBlanks()
    let hasDescriptor = next?.isDigit == true || next?.is("&") == true
    let operatorStart = hasDescriptor ? offset + 1 : offset
    guard bytes[safe: operatorStart]?.isOne(of: "<>") == true else { return false }
    offset = operatorStart

    if !bytes.has("<<<", at: offset), take("<<-") || take("<<") {
      if let delimiter = word()?.literalText { awaitedDocuments.append(HereDocument(delimiter: delimiter)) }
      return true
    }
    let isOutput = bytes[offset].is(">")
    while next?.isOne(of: "<>&|") == true { offset += 1 }
    if next?.is("(") == true {
      skipBrackets(opening: "(", closing: ")")
    } else if let file = word(), isOutput {
      outputs.append(file)
    }
    return true
  }

  private mutating func takeHereDocuments() {
    for document in awaitedDocuments {
      while next != nil {
        let lineEnd = bytes[offset...].firstIndex(where: \.isNewline) ?? bytes.count
        let line = bytes[offset..<lineEnd].text
        offset = lineEnd + 1
        if line.trimmed == document.delimiter { break }
        document.text.write(line + "\n")
      }
    }
    awaitedDocuments = []
  }

  // MARK: Scanning

  /// Spaces, a joined line's end, and a comment.
  mutating func skipBlanks() {
    while let byte = next {
      if byte.isSpaceOrTab {
        offset += 1
      } else if byte.is("#") {
        offset = bytes[offset...].firstIndex(where: \.isNewline) ?? bytes.count
      } else if !take("\\\n") {
        return
      }
    }
  }

  private mutating func skipSeparators() {
    while true {
      skipBlanks()
      guard let byte = next, byte.isNewline || byte.isOne(of: ";&"), !bytes.has(";;", at: offset) else { return }
      offset += 1
      if byte.isNewline { takeHereDocuments() }
    }
  }

  /// From an opening bracket to just after its partner.
  mutating func skipBrackets(opening: Unicode.Scalar, closing: Unicode.Scalar) {
    var openCount = 0
    while let byte = next {
      offset += 1
      if byte.is(opening) { openCount += 1 }
      if byte.is(closing) { openCount -= 1 }
      if openCount <= 0 { return }
    }
  }

  @discardableResult
  mutating func take(_ text: StaticString) -> Bool {
    guard next != nil, bytes.has(text, at: offset) else { return false }
    offset += text.utf8CodeUnitCount
    return true
  }

  @discardableResult
  private mutating func take(word: StaticString) -> Bool {
    skipBlanks()
    return isAt(word: word) && take(word)
  }

  private func isAt(word: StaticString) -> Bool {
    guard next != nil, bytes.has(word, at: offset) else { return false }
    return bytes[safe: offset + word.utf8CodeUnitCount]?.endsShellWord ?? true
  }
}
