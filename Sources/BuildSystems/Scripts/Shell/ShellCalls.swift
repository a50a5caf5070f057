import Basics

/// Follows one simple command: an assignment, one of the shell's own, a function, another script or a tool.
extension ShellReader {
  private static let declarations: Set = ["export", "local", "readonly", "declare", "typeset"]
  /// Commands that only run the command after them.
  private static let launchers: Set = ["exec", "env", "sudo", "time", "nohup", "xcrun", "arch", "bundle"]

  mutating func follow(simpleCommand allWords: [ShellWord]) -> Outcome {
    let isDeclaration = allWords.first?.plainText.map(Self.declarations.contains) == true
    let assigning = isDeclaration ? allWords[1...] : allWords.prefix { word in word.assignment != nil }
    let assignments = assigning.compactMap(\.assignment)
    guard let first = allWords[safe: assigning.endIndex] else {
      assign(assignments)
      return .unknown
    }
    let expanded = fields(of: first) + allWords[(assigning.endIndex + 1)...].flatMap { word in expandArgument(word) }

    // An assignment before a command holds for that command alone.
    let earlier = assignments.map { name, _ in (name: name, value: variables[name]) }
    assign(assignments)
    defer { for (name, value) in earlier { variables.set(name, to: value) } }
    return follow(expanded: Self.withoutLaunchers(expanded))
  }

  private mutating func assign(_ assignments: [(name: String, value: ShellWord)]) {
    for (name, value) in assignments {
      let text = expand(value)
      variables.set(name, to: text)
    }
  }

  private mutating func follow(expanded words: [String]) -> Outcome {
    guard let name = words.first else { return .unknown }
    let arguments = Array(words.dropFirst())
    let piped = printed
    printed = .unknownPart

    if let body = functions[name] { return call(body, with: arguments) }
    if let outcome = follow(builtIn: name.fileName, arguments, piped: piped) { return outcome }
    reading.addWords(in: arguments)
    if let outcome = followScript(calledBy: words) { return outcome }
    let tool = ToolCall(name: name, arguments: arguments, workingFolder: workingFolder, files: files)
    for effect in tool.effects { reading.add(effect) }
    if tool.runsTasks { reading.isIncomplete = true }
    if tool.mayFillProduct { reading.mayFillProduct = true }
    return .unknown
  }

  private mutating func expandArgument(_ word: ShellWord) -> [String] {
    guard case .variable("@", _)? = word.parts.only else { return [expand(word)] }
    let size = variables.arguments.map(\.utf8.count).reduce(variables.arguments.count, +)
    return files.spend(size) ? Array(variables.arguments.dropFirst()) : []
  }

  private static func withoutLaunchers(_ words: [String]) -> [String] {
    guard let first = words.first, launchers.contains(first.fileName), !words.contains("--find"), !words.contains("-f")
    else { return words }
    let command = words.drop { word in
      let isOptionOrSetting = word.hasPrefix("-") || word.has("=") || word == "macosx" || word == "iphoneos"
      return isOptionOrSetting || launchers.contains(word.fileName)
    }
    return Array(command)
  }

  private mutating func call(_ body: ShellCommand, with arguments: [String]) -> Outcome {
    let outer = variables.arguments
    variables.arguments = [outer.first ?? .unknownPart] + arguments
    defer { variables.arguments = outer }
    return follow(body).afterReturning
  }

  /// Nil for any other command. Those that print a path count, since scripts build their paths with them.
  private mutating func follow(builtIn name: String, _ arguments: [String], piped: String) -> Outcome? {
    let operands = arguments.filter { argument in !argument.isOption }
    let operand = operands.last ?? .unknownPart
    switch name {
    case "exit", "return":
      return .leaving(isExit: name == "exit")
    case "true", "false":
      return .status(isSuccess: name == "true")
    case "[", "test":
      reading.addWords(in: arguments)
      return .status(isSuccess: ShellTest.answer(name == "[" ? arguments.dropLast() : arguments))
    case "cd", "pushd":
      workingFolder = path(operand).asValue
    case "popd":
      workingFolder = .unknownPart
    case "read", "let":
      for operand in operands {
        let name = operand.prefix { character in character.isLetter || character.isNumber || character == "_" }
        variables.set(String(name), to: .unknownPart)
      }
    case "shift":
      if variables.arguments.count > 1, files.spend(variables.arguments.count) { variables.arguments.remove(at: 1) }
    case "pwd":
      printed = workingFolder
    case "echo":
      printed = operands.joined(separator: " ")
    case "dirname":
      printed = path(operand + "/..").asValue
    case "realpath", "readlink":
      printed = path(operand).asValue
    case "which", "command", "type", "xcrun":
      printed = operand
    case "git" where arguments.contains("--show-toplevel"):
      printed = ScriptPath.repository
    case "eval":
      return follow(script: Bytes(arguments.joined(separator: " ").utf8))
    case "find":
      followFind(arguments)
    case "xargs":
      followXargs(arguments, piped: piped)
    default:
      return nil
    }
    return .unknown
  }

  // MARK: Commands that hand files to another

  private mutating func followFind(_ arguments: [String]) {
    let pattern = zip(arguments, arguments.dropFirst()).first { option, _ in option.ends(with: "name") }?.1
    let found = String.unknownPart + (pattern.map { name in "/" + name } ?? "")
    for action in arguments.split(whereSeparator: [";", "+"].contains) {
      let command = action.drop { word in word != "-exec" && word != "-execdir" }.dropFirst()
      follow(command, replacing: "{}", with: found)
    }
    printed = found
  }

  private mutating func followXargs(_ arguments: [String], piped: String) {
    var command = arguments[...]
    var placeholder: String?
    while let option = command.first, option.isOption {
      command.removeFirst()
      let takesValue = ["-I", "-J", "-L", "-n", "-P", "-s"].contains(option)
      let value = takesValue ? command.popFirst() : String(option.dropFirst(2))
      if option.hasPrefix("-I") || option.hasPrefix("-J") { placeholder = value?.nonEmpty }
    }
    if placeholder == nil { command.append("{}") }
    follow(command, replacing: placeholder ?? "{}", with: piped)
  }

  private mutating func follow(_ command: ArraySlice<String>, replacing placeholder: String, with file: String) {
    let words = command.map { word in
      let pieces = word.replacing(placeholder, with: "\0").split(on: "\0", keepingEmpty: true)
      let parts = pieces.map { piece in [ShellWord.Part.literal(piece)] }.joined(separator: [.literal(file)])
      return ShellWord(parts: Array(parts), hasQuotes: true)
    }
    inOwnProcess { reader in reader.follow(.simple(words)) }
  }
}
