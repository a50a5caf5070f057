import Basics

enum ExitStatus: Int32 {
  case done = 0
  /// `--check` found stale output, `--fail-on` was met, or `sync` or `import` refused an edit.
  case failedCheck = 1
  case couldNotRun = 2
  /// A plist could not be parsed, so the output is incomplete.
  case incomplete = 3
}

/// Finds the command that a command line names, and runs it.
enum Program {
  static let version = "1.2.0"

  /// In the order of the help.
  static let commands: [Command] = [
    .build, .serve, .pictures, .plan, .keys, .strings, .sync, .import, .graph, .diff, .changelog, .lint, .initialize,
    .eject,
    .completions, .reference,
  ]

  static func run(_ words: [String]) throws(Diagnostic) -> ExitStatus {
    let console = Console()
    guard let first = words.first else {
      console.complain(lines: Help.overview.split(on: "\n", keepingEmpty: true))
      return .couldNotRun
    }
    switch first {
    case "--version", "version":
      try console.print("prefdoc \(version)\n")
    case "--help", "-h", "help":
      let topic = try words[safe: 1].map(command(named:))
      try console.print(topic.map(Help.text(for:)) ?? Help.overview + "\n")
    default:
      let command = try command(named: first)
      let arguments = try Arguments(Array(words.dropFirst()), for: command)
      guard arguments.asksForHelp else { return try command.run(try Invocation(command, arguments)) }
      try console.print(Help.text(for: command))
    }
    return .done
  }

  private static func command(named name: String) throws(Diagnostic) -> Command {
    if let command = commands.first(where: { $0.name == name }) { return command }
    let guess = didYouMean(name, among: commands.map(\.name) + ["--help", "--version"])
    throw Diagnostic("there is no command \(name.quoted).\(guess.nonEmpty ?? " prefdoc --help lists the commands.")")
  }
}
