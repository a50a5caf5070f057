import Basics

/// Follows one simple command: an assignment, one of the shell's own, a function, another script or a tool.
extension ShellReader {
  private static let declarations: Set = ["export", "local", "readonly", "declare", "typeset"]
  /// Commands that only run the command after them.
  private static let launchers: Set = ["exec", "env", "sudo", "time", "nohup", "xcrun", "arch", "bundle", "eval"]
  private static let shells: Set = ["sh", "bash", "zsh", "dash", "ksh"]
  private static let otherInterpreters: Set = ["ruby", "python", "python2", "python3", "perl", "node", "swift"]

  mutating func follow(simpleCommand allWords: [ShellWord]) -> Outcome {
    let isDeclaration = allWords.first?.plainText.map(Self.declarations.contains) == true
    let assignments = isDeclaration ? allWords[1...] : allWords.prefix { $0.assignment != nil }
    for (name, value) in assignments.compactMap(\.assignment) {
      let text = expand(value)
      variables.set(name, to: text)
    }
    guard let first = allWords[safe: assignments.endIndex] else { return .unknown }

    let expanded = fields(of: first) + allWords[(assignments.endIndex + 1)...].flatMap { expandArgument($0) }
    let words = Self.withoutLaunchers(expanded)
    guard let name = words.first else { return .unknown }
    let arguments = Array(words.dropFirst())
    printed = .unknownPart

    if let body = functions[name] { return call(body, with: arguments) }
    if let outcome = follow(builtIn: name.fileName, arguments) { return outcome }
    reading.addWords(in: arguments)
    if let outcome = followScript(calledBy: words) { return outcome }
    let tool = ToolCall(name: name, arguments: arguments, workingFolder: workingFolder, files: files)
    for effect in tool.effects { reading.add(effect) }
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
  private mutating func follow(builtIn name: String, _ arguments: [String]) -> Outcome? {
    let operands = arguments.filter { !$0.hasPrefix("-") }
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
        let name = operand.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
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
    case "find" where !arguments.contains("-exec"):
      let pattern = zip(arguments, arguments.dropFirst()).first { option, _ in option.ends(with: "name") }?.1
      printed = .unknownPart + (pattern.map { "/" + $0 } ?? "")
    default:
      return nil
    }
    return .unknown
  }

  // MARK: Other scripts

  /// Nil unless the command runs a script.
  private mutating func followScript(calledBy words: [String]) -> Outcome? {
    let program = words[0].fileName
    let isSourced = program == "source" || program == "."
    if program == "make" { return followMakefile(arguments: words) }
    if Self.shells.contains(program), words[safe: 1] == "-c", let text = words[safe: 2] {
      follow(script: Bytes(text.utf8))
      return .unknown
    }

    let hasInterpreter = isSourced || Self.shells.contains(program) || Self.otherInterpreters.contains(program)
    let call = hasInterpreter ? Array(words.dropFirst().drop { $0.hasPrefix("-") }) : words
    guard let name = call.first, hasInterpreter || name.has("/") else { return nil }
    let scriptPath = path(name)
    guard let script = files.script(at: scriptPath) else {
      // A search passes over hidden folders, so such a script may well be there.
      if scriptPath.inRepository?.folder.pathParts.contains(where: Self.isHiddenFolderOfScripts) == true {
        reading.isIncomplete = true
      }
      return nil
    }
    reading.calledPaths.insert(script.path)
    guard script.isShell else {
      follow(script, arguments: Array(call.dropFirst()))
      return .unknown
    }
    guard !isSourced else { return follow(script: script.bytes).afterReturning }

    let (outerArguments, outerFolder) = (variables.arguments, workingFolder)
    variables.arguments = [scriptPath.asValue] + call.dropFirst()
    follow(script: script.bytes)
    (variables.arguments, workingFolder) = (outerArguments, outerFolder)
    return .unknown
  }

  private static func isHiddenFolderOfScripts(_ name: String) -> Bool {
    name.hasPrefix(".") && name != ".build"
  }

  private mutating func followMakefile(arguments: [String]) -> Outcome {
    let folder = zip(arguments, arguments.dropFirst()).first { option, _ in option == "-C" }?.1 ?? "."
    guard let makefile = files.script(at: path(folder + "/Makefile")), files.spend(makefile.bytes.count) else {
      return .unknown
    }
    reading.calledPaths.insert(makefile.path)
    let outerFolder = workingFolder
    workingFolder = path(folder).asValue
    follow(script: MakeRecipes.asShell(makefile.bytes))
    workingFolder = outerFolder
    return .unknown
  }

  /// For a script in another language, which may hand commands to a shell.
  mutating func follow(_ script: Script, arguments: [String]) {
    guard files.spend(script.bytes.count) else {
      reading.isIncomplete = true
      return
    }
    let foreign = ForeignScript(script, arguments: arguments)
    reading.addWords(in: foreign.words)
    for effect in foreign.effects { reading.add(effect) }
    for command in foreign.shellCommands { follow(script: Bytes(command.utf8)) }
  }
}
