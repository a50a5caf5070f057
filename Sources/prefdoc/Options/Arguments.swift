import Basics

/// A command line, checked against its command's options.
struct Arguments {
  private(set) var positional: [String] = []
  /// By option name. A flag is "true" or "false".
  private(set) var values: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws(Diagnostic) {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        positional += rest
        break
      }
      guard word.hasPrefix("-"), word.count > 1 else {
        positional.append(word)
        continue
      }
      let name = String(word.prefix { $0 != "=" })
      let attached = word.withoutPrefix(name + "=")
      let option = try Self.option(named: name, of: command)
      guard option.placeholder != nil else {
        guard attached == nil else { throw Diagnostic("\(name) takes no value") }
        values[option.name] = [String(!name.hasPrefix("--no-"))]
        continue
      }
      guard let text = attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst()), !text.isEmpty else {
        throw Diagnostic("\(name) needs a value: \(option.synopsis)")
      }
      let items = option.isList && !option.takesPath ? text.split(on: ",").map(\.trimmed) : [text]
      for item in items { try Self.check(item, for: option) }
      values[option.name] = (option.isList ? values[option.name] ?? [] : []) + items
    }
    guard values[Option.help.name] == nil else { return }
    guard positional.count <= command.arguments.count else {
      throw Diagnostic(
        "\(positional[command.arguments.count].quoted) is one argument too many. Usage: \(command.usage)")
    }
    if let absent = command.arguments[safe: positional.count], !absent.hasPrefix("[") {
      throw Diagnostic("\(absent) is missing. Usage: \(command.usage)")
    }
    if let word = positional.first, !command.argumentChoices.isEmpty {
      try Self.check(word, among: command.argumentChoices, of: command.name)
    }
  }

  private static func option(named name: String, of command: Command) throws(Diagnostic) -> Option {
    let found = command.allOptions.first { option in
      name == "--" + option.name || option.short.map { "-\($0)" } == name
        || (option.placeholder == nil && name == "--no-" + option.name)
    }
    guard let found else {
      let hint =
        didYouMean(name, among: command.allOptions.map { "--" + $0.name }).nonEmpty
        ?? " prefdoc \(command.name) --help lists its options."
      throw Diagnostic("\(command.name) has no option \(name).\(hint)")
    }
    return found
  }

  private static func check(_ text: String, for option: Option) throws(Diagnostic) {
    if case .number(let range) = option.value, Int(text).map(range.contains) != true {
      throw Diagnostic(
        "--\(option.name) takes a number from \(range.lowerBound) to \(range.upperBound), not \(text.quoted)")
    }
    if !option.choices.isEmpty { try check(text, among: option.choices, of: "--" + option.name) }
  }

  private static func check(_ text: String, among choices: [String], of owner: String) throws(Diagnostic) {
    guard !choices.contains(text) else { return }
    throw Diagnostic("\(owner) takes \(choices.listed("or")), not \(text.quoted).\(didYouMean(text, among: choices))")
  }
}
