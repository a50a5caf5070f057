import Basics

/// Follows a shell script without running anything, and notes what it would do to files.
///
/// Where a condition cannot be answered, both ways count. What only a run could tell becomes an unknown part of a value.
struct ShellReader {
  /// How a command ends.
  enum Outcome {
    /// Nil if it may have succeeded or failed.
    case status(isSuccess: Bool?)
    /// `return`, or `exit`.
    case leaving(isExit: Bool)

    static let unknown = Outcome.status(isSuccess: nil)

    /// What the caller of a function or of a sourced script sees.
    var afterReturning: Outcome {
      guard case .leaving(isExit: false) = self else { return self }
      return .unknown
    }
  }

  let files: ScriptFiles
  /// Whether every branch counts, as for what a script may do in any configuration.
  private let takesEveryBranch: Bool
  var reading = ScriptReading()
  var variables: ShellVariables
  var workingFolder: String
  var functions: [String: ShellCommand] = [:]
  /// What the last command printed.
  var printed = String.unknownPart
  /// The here-document that the present command reads.
  var input: Bytes?
  private var depth = 0

  private static let deepestNesting = 96
  private static let workOfCommand = 100
  private static let longestValue = 4096
  private static let mostRoundsOfLoop = 16

  init(in folder: String, files: ScriptFiles, takesEveryBranch: Bool, supplied: @escaping (String) -> String?) {
    workingFolder = folder
    variables = ShellVariables(supplied: supplied)
    self.files = files
    self.takesEveryBranch = takesEveryBranch
  }

  @discardableResult
  mutating func follow(script bytes: Bytes) -> Outcome {
    guard files.spend(bytes.count) else { return giveUp() }
    let hasLineFeeds = bytes.contains { byte in byte.is("\n") }
    let text = hasLineFeeds ? bytes.withoutCarriageReturns : Bytes(bytes.text.replacing("\r", with: "\n").utf8)
    var parser = ShellParser(text)
    let script = parser.script()
    if parser.isCutShort { reading.isIncomplete = true }
    return follow(script)
  }

  @discardableResult
  mutating func follow(_ command: ShellCommand) -> Outcome {
    guard files.spend(Self.workOfCommand), depth < Self.deepestNesting else { return giveUp() }
    depth += 1
    defer { depth -= 1 }

    switch command {
    case .simple(let words):
      return follow(simpleCommand: words)
    case .sequence(let commands):
      return follow(sequence: commands)
    case .chain(let first, let links):
      return follow(first, then: links)
    case .negation(let inner):
      return .status(isSuccess: answer(to: inner).map(!))
    case .branches(let branches, let otherwise):
      return followFirst(of: branches.map(\.body), otherwise: otherwise) { reader, index in
        reader.answer(to: branches[index].condition)
      }
    case .selection(let subject, let arms):
      let text = expand(subject)
      return followFirst(of: arms.map(\.body), otherwise: .nothing) { reader, index in
        reader.answer(text, fitsAnyOf: arms[index].patterns)
      }
    case .loop(let variable, let values, let body):
      followLoop(over: values, in: variable, body: body)
    case .function(let name, let body):
      functions[name] = body
    case .subshell(let inner):
      inOwnProcess { reader in reader.follow(inner) }
    case .fed(let inner, let document):
      input = document.text
      defer { input = nil }
      return follow(inner)
    case .redirection(let inner, let outputs):
      for output in outputs { reading.add(.write(path(expand(output)))) }
      return follow(inner)
    }
    return .unknown
  }

  private mutating func giveUp() -> Outcome {
    reading.isIncomplete = true
    return .leaving(isExit: true)
  }

  private mutating func follow(sequence commands: [ShellCommand]) -> Outcome {
    var outcome = Outcome.unknown
    for command in commands {
      outcome = follow(command)
      if case .leaving = outcome { break }
    }
    return outcome
  }

  private mutating func follow(_ first: ShellCommand, then links: [ShellCommand.Link]) -> Outcome {
    var isSuccess = answer(to: first)
    for link in links {
      guard let known = isSuccess else {
        // A failure settles `&&`, and a success `||`, whatever came before.
        let own = followPerhaps(link.command)
        isSuccess = own == !link.needsSuccess ? own : nil
        continue
      }
      guard known == link.needsSuccess else { continue }
      let outcome = follow(link.command)
      guard case .status(let own) = outcome else { return outcome }
      isSuccess = own
    }
    return .status(isSuccess: isSuccess)
  }

  /// Follows the first body whose condition holds, and each one before it whose condition may.
  private mutating func followFirst(
    of bodies: [ShellCommand], otherwise: ShellCommand, where holds: (inout ShellReader, Int) -> Bool?
  ) -> Outcome {
    var mayBeTaken = false
    var last = otherwise
    for (index, body) in bodies.enumerated() {
      let answer = holds(&self, index)
      if answer == true {
        last = body
        break
      }
      guard answer == nil else { continue }
      mayBeTaken = true
      followPerhaps(body)
    }
    guard mayBeTaken else { return follow(last) }
    followPerhaps(last)
    return .unknown
  }

  private mutating func followLoop(over words: [ShellWord], in variable: String?, body: ShellCommand) {
    let values = words.flatMap { word in fields(of: word) }
    let isFollowedForEach = !values.isEmpty && values.count <= Self.mostRoundsOfLoop
    guard let variable, isFollowedForEach else {
      // Whatever the body assigns, such as a counter, is unknown from the second round on.
      if let variable { variables.set(variable, to: .unknownPart) }
      let earlier = reading.effects.count
      followPerhaps(body)
      reading.effects.removeSubrange(earlier...)
      followPerhaps(body)
      return
    }
    for value in values {
      variables.set(variable, to: value.replacing("*", with: String.unknownPart))
      followPerhaps(body)
    }
  }

  /// For a command that may not run, and so cannot be said to end the script. Gives whether it succeeds.
  @discardableResult
  private mutating func followPerhaps(_ command: ShellCommand) -> Bool? {
    variables.beginStretch()
    defer { variables.endUncertainStretch() }
    return answer(to: command)
  }

  /// For a subshell or another script, whose assignments, `cd` and `exit` do not reach this one.
  mutating func inOwnProcess(_ follow: (inout ShellReader) -> Void) {
    let (folder, arguments) = (workingFolder, variables.arguments)
    variables.beginStretch()
    follow(&self)
    variables.undoStretch()
    (workingFolder, variables.arguments) = (folder, arguments)
  }

  private mutating func answer(to condition: ShellCommand) -> Bool? {
    guard case .status(let isSuccess) = follow(condition) else { return nil }
    return takesEveryBranch ? nil : isSuccess
  }

  private mutating func answer(_ text: String, fitsAnyOf words: [ShellWord]) -> Bool? {
    let patterns = words.map { word in expand(word) }
    reading.addWords(in: patterns)
    guard !takesEveryBranch else { return nil }
    let answers = patterns.map { pattern in ShellTest.answer(text, fits: pattern) }
    return ShellTest.combined(answers, decidedBy: true)
  }

  // MARK: Values

  mutating func expand(_ word: ShellWord) -> String {
    var text = ""
    for part in word.parts {
      let value = value(of: part)
      text += value
      guard files.spend(value.utf8.count + 1), text.utf8.count <= Self.longestValue else { return .unknownPart }
    }
    return text
  }

  /// A variable without quotes may hold several words, as in `BUDDY="PlistBuddy -c"`.
  mutating func fields(of word: ShellWord) -> [String] {
    let text = expand(word)
    let isLoneExpansion = !word.hasQuotes && word.parts.count == 1 && word.literalText == nil
    return isLoneExpansion ? text.split(whereSeparator: \.isWhitespace).map(String.init) : [text]
  }

  private mutating func value(of part: ShellWord.Part) -> String {
    switch part {
    case .literal(let text):
      return text
    case .variable(let name, let fallback):
      let value = variables[name == "BASH_SOURCE" ? "0" : name]
      guard let fallback, value?.nonEmpty == nil else { return value ?? .unknownPart }
      // The environment may have the variable, so a comparison must not count on the fallback.
      return (value == nil ? .unknownPart : "") + expand(fallback)
    case .output(let command):
      printed = .unknownPart
      inOwnProcess { reader in reader.follow(command) }
      return printed
    case .unknown:
      return .unknownPart
    }
  }

  func path(_ text: String) -> ScriptPath {
    let isAffordable = files.spend(workingFolder.utf8.count) && workingFolder.utf8.count <= Self.longestValue
    return ScriptPath(text, from: isAffordable ? workingFolder : .unknownPart)
  }
}
