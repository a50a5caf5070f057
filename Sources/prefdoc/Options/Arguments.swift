import Basics

/// A command line, checked against its command's arguments and options.
struct Arguments {
  private(set) var positional: [String] = []
  /// By option name. A flag's one text is "true" or "false".
  private var textsByName: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws(Diagnostic) {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        positional += rest
        break
      }
      if word.hasPrefix("-"), word != "-" {
        try addOption(word, of: command, followedBy: &rest)
      } else {
        positional.append(word)
      }
    }
    if !asksForHelp { try checkPositional(for: command) }
  }

  var asksForHelp: Bool { texts(of: Options.help.form) != nil }

  /// Nil if the option is not typed.
  func texts(of option: OptionForm) -> [String]? {
    textsByName[option.name]
  }

  /// Takes the option's value from `rest`, unless it is attached with `=`.
  private mutating func addOption(
    _ word: String, of command: Command, followedBy rest: inout ArraySlice<String>
  ) throws(Diagnostic) {
    let typedName = String(word.prefix { $0 != "=" })
    let attached = word.withoutPrefix(typedName + "=")
    let option = try Self.option(typedAs: typedName, of: command)
    guard option.takesValue else {
      guard attached == nil else { throw Diagnostic("\(typedName) takes no value") }
      let isOn = typedName != option.negation
      textsByName[option.name] = [String(isOn)]
      return
    }

    var value = attached
    if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
    guard let value, !value.isEmpty else { throw Diagnostic("\(typedName) needs a value: \(option.synopsis)") }

    let splitsAtCommas = option.isList && !option.takesPath
    let texts = splitsAtCommas ? value.split(on: ",").map(\.trimmed) : [value]
    for text in texts { try Self.check(text, for: option) }
    if option.isList {
      textsByName[option.name, default: []] += texts
    } else {
      textsByName[option.name] = texts
    }
  }

  private func checkPositional(for command: Command) throws(Diagnostic) {
    let usage = "Usage: \(command.usage)"
    if let surplus = positional[safe: command.arguments.count] {
      throw Diagnostic("unexpected argument \(surplus.quoted)", fix: usage)
    }
    if let absent = command.arguments[safe: positional.count], !absent.isOptional {
      let advice = [absent.help, usage].compacted().joined(separator: " ")
      throw Diagnostic("\(absent.name) is missing", fix: advice)
    }
    for (word, argument) in zip(positional, command.arguments) where !argument.choices.isEmpty {
      try Self.check(word, among: argument.choices, of: command.name)
    }
  }

  private static func option(typedAs name: String, of command: Command) throws(Diagnostic) -> OptionForm {
    if let option = command.allOptions.first(where: { spellings(of: $0).contains(name) }) { return option }
    let guess = didYouMean(name, among: command.allOptions.map { "--" + $0.name })
    let hint = guess.nonEmpty ?? " prefdoc \(command.name) --help lists its options."
    throw Diagnostic("\(command.name) has no option \(name).\(hint)")
  }

  private static func spellings(of option: OptionForm) -> [String] {
    var spellings = ["--" + option.name]
    if let short = option.short { spellings.append("-\(short)") }
    if !option.takesValue { spellings.append(option.negation) }
    return spellings
  }

  private static func check(_ text: String, for option: OptionForm) throws(Diagnostic) {
    switch option.syntax {
    case .number(let range):
      if let number = Int(text), range.contains(number) { return }
      let wanted = "a number from \(range.lowerBound) to \(range.upperBound)"
      throw Diagnostic("--\(option.name) takes \(wanted), not \(text.quoted)")
    case .choice(let choices, _):
      try check(text, among: choices, of: "--" + option.name)
    case .flag, .text, .path, .pathOrName:
      break
    }
  }

  private static func check(_ text: String, among choices: [String], of owner: String) throws(Diagnostic) {
    guard !choices.contains(text) else { return }
    throw Diagnostic("\(owner) takes \(choices.listed("or")), not \(text.quoted).\(didYouMean(text, among: choices))")
  }
}
