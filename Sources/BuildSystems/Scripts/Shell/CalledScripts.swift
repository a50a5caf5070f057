import Basics

/// Follows a command that runs another script: a file of the repository, a text among its arguments, or its input.
extension ShellReader {
  private static let otherInterpreters: Set = ["ruby", "python", "python2", "python3", "perl", "node", "swift"]
  /// What stands in these is a dependency's, and knows nothing of the app's bundle.
  private static let foldersOfDependencies: Set = ["Pods", "Carthage", "node_modules", ".build", "checkouts"]

  /// Nil unless the command runs a script that can be read.
  mutating func followScript(calledBy words: [String]) -> Outcome? {
    guard let name = words.first else { return nil }
    let arguments = Array(words.dropFirst())
    switch name.fileName {
    case "make":
      return followMakefile(arguments: arguments)
    case "source", ".":
      guard let script = script(named: arguments.first ?? "") else { return nil }
      return follow(script: script.bytes).afterReturning
    case let program where Script.shells.contains(program) || Self.otherInterpreters.contains(program):
      return follow(interpreter: program, arguments: arguments)
    default:
      return name.has("/") ? followFile(calledBy: words) : nil
    }
  }

  private mutating func follow(interpreter: String, arguments: [String]) -> Outcome? {
    let isShell = Script.shells.contains(interpreter)
    let options = arguments.prefix(while: \.isOption)
    let operands = Array(arguments.dropFirst(options.count))
    // As in `sh -ec TEXT` and `ruby -e TEXT`.
    let letterBeforeText = isShell || interpreter.hasPrefix("python") ? "c" : "e"
    let hasText = options.contains { option in !option.hasPrefix("--") && option.hasSuffix(letterBeforeText) }
    // Perl then stands in for sed, and `swift run` starts a tool.
    if (hasText && interpreter == "perl") || (interpreter == "swift" && operands.first == "run") { return nil }
    let readsInput = operands.isEmpty || options.contains("-") || (isShell && options.contains("-s"))
    guard hasText || readsInput else { return followFile(calledBy: operands) }

    guard let text = hasText ? operands.first.map({ text in Bytes(text.utf8) }) : input else {
      reading.isIncomplete = true
      return .unknown
    }
    input = nil
    if isShell {
      follow(shellScript: text, arguments: hasText ? Array(operands.dropFirst()) : [interpreter] + operands)
    } else {
      follow(Script(path: "", bytes: text), arguments: hasText ? Array(operands.dropFirst()) : operands)
    }
    return .unknown
  }

  private mutating func followFile(calledBy words: [String]) -> Outcome? {
    guard let name = words.first, let script = script(named: name) else { return nil }
    if script.isShell {
      follow(shellScript: script.bytes, arguments: [path(name).asValue] + words.dropFirst())
    } else {
      follow(script, arguments: Array(words.dropFirst()))
    }
    return .unknown
  }

  /// Nil for one that cannot be read, and then the reading notes what it cannot rule out.
  private mutating func script(named name: String) -> Script? {
    let scriptPath = path(name)
    if let script = files.script(at: scriptPath) {
      reading.calledPaths.insert(script.path)
      return script
    }
    let isOfDependency = scriptPath.pattern.pathParts.contains(where: Self.foldersOfDependencies.contains)
    // Files such as `.env` and `.profile` only set variables.
    guard !isOfDependency, !name.fileName.hasPrefix("."), !ToolCall.isKnown(name) else { return nil }
    if scriptPath.inRepository != nil {
      reading.isIncomplete = true
    } else if ScriptReading.isWorthReading(name) {
      reading.mayFillProduct = true
    }
    return nil
  }

  private mutating func follow(shellScript: Bytes, arguments: [String]) {
    inOwnProcess { reader in
      reader.variables.arguments = arguments
      reader.follow(script: shellScript)
    }
  }

  private mutating func followMakefile(arguments: [String]) -> Outcome {
    let folder = zip(arguments, arguments.dropFirst()).first { option, _ in option == "-C" }?.1 ?? "."
    guard let makefile = script(named: folder + "/Makefile"), files.spend(makefile.bytes.count) else { return .unknown }
    inOwnProcess { reader in
      reader.workingFolder = reader.path(folder).asValue
      reader.follow(script: MakeRecipes.asShell(makefile.bytes))
    }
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
    if foreign.knowsProduct { reading.mayFillProduct = true }
    for effect in foreign.effects { reading.add(effect) }
    for command in foreign.shellCommands { follow(shellScript: Bytes(command.utf8), arguments: []) }
  }
}
