import Basics

/// How an option is written. Parsing, help, completions and the configuration's schema all come from this.
struct OptionForm: Sendable {
  /// What follows the option's name. Where a case has a string, it is what help shows in the value's place.
  enum Syntax: Sendable {
    case flag
    case text(String)
    /// In the configuration, a path starts at the configuration's folder.
    case path(String)
    /// A path if there is such a file, else something else, such as a revision or a theme's name.
    case pathOrName(String)
    case number(ClosedRange<Int>)
    case choice([String], placeholder: String)
  }

  /// Where the option stands in the configuration, and when that counts.
  enum Scope: Sendable {
    /// At the top, for every command.
    case shared
    /// In its command's section.
    case command
    /// In its command's section. It does not count where `--inject` is typed, which writes only Markdown.
    case format
    /// In its command's section. A configured file is only for the configured input, format and audience.
    case destination
    /// Nowhere. A repository's configuration must not be able to choose a program to run.
    case commandLine
  }

  let name: String
  var short: Character?
  let syntax: Syntax
  /// Whether it takes several values, by repetition or, unless they are paths, with commas.
  var isList = false
  var scope = Scope.command
  let help: String
  /// The choice that applies when none is given.
  var defaultChoice: String?

  /// `app-name` is `appName` in the configuration.
  var configurationKey: String {
    let words = name.split(on: "-")
    return (words.prefix(1) + words.dropFirst().map(\.capitalizedFirst)).joined()
  }

  /// What undoes a flag: `--no-pseudo` for `--pseudo`, and `--code` for `--no-code`.
  var negation: String { "--" + (name.withoutPrefix("no-") ?? "no-" + name) }

  var choices: [String] {
    guard case .choice(let choices, _) = syntax else { return [] }
    return choices
  }

  var takesValue: Bool { placeholder != nil }

  var takesPath: Bool {
    switch syntax {
    case .path, .pathOrName: true
    case .flag, .text, .number, .choice: false
    }
  }

  /// `-o, --output FILE`.
  var synopsis: String {
    let parts = [short.map { "-\($0)," }, "--\(name)", placeholder]
    return parts.compacted().joined(separator: " ")
  }

  /// The help, and the choices and their default if there are any.
  var description: String {
    guard !choices.isEmpty else { return help }
    let sentences = [
      help,
      "\(isList ? "Any" : "One") of \(choices.listed("or")).",
      defaultChoice.map { choice in "Default: \(choice)." },
    ]
    return sentences.compacted().joined(separator: " ")
  }

  private var placeholder: String? {
    switch syntax {
    case .flag: nil
    case .text(let name), .path(let name), .pathOrName(let name), .choice(_, let name): name
    case .number: "N"
    }
  }
}
