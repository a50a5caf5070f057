import Basics

enum ExitStatus: Int32 {
  case done = 0
  /// `--check` found stale output, or `--fail-on` was met.
  case failedCheck = 1
  case couldNotRun = 2
  /// The output was written, but a plist could not be parsed.
  case incomplete = 3
}

struct Command: Sendable {
  static let version = "1.0.0"
  static let all: [Command] = [
    .build, .serve, .keys, .strings, .graph, .diff, .lint, .initialize, .eject, .completions, .reference,
  ]

  let name: String
  let summary: String
  /// As the usage line shows them; the optional ones are in brackets.
  var arguments = ["[INPUT]"]
  /// The words that the one argument can be.
  var argumentChoices: [String] = []
  var options: [Option] = []
  let examples: [String]
  let run: @Sendable (Invocation) throws -> ExitStatus

  var allOptions: [Option] {
    options + (argumentChoices.isEmpty && name != "eject" ? Option.reading : []) + [.config, .quiet, .help]
  }
  var usage: String { (["prefdoc", name] + arguments + ["[options]"]).joined(separator: " ") }

  static func dispatch(_ words: [String]) throws -> ExitStatus {
    guard let first = words.first else {
      Terminal().say(error: Help.overview)
      return .couldNotRun
    }
    switch first {
    case "--version", "version": try Terminal().print("prefdoc \(version)\n")
    case "--help", "-h", "help":
      try Terminal().print(try words[safe: 1].map { Help.text(for: try named($0)) } ?? Help.overview + "\n")
    default:
      let command = try named(first)
      let arguments = try Arguments(Array(words.dropFirst()), for: command)
      guard arguments.values[Option.help.name] != nil else {
        return try command.run(try Invocation(command, arguments))
      }
      try Terminal().print(Help.text(for: command))
    }
    return .done
  }

  private static func named(_ name: String) throws(Diagnostic) -> Command {
    guard let command = all.first(where: { $0.name == name }) else {
      let hint =
        didYouMean(name, among: all.map(\.name) + ["--help", "--version"]).nonEmpty
        ?? " prefdoc --help lists the commands."
      throw Diagnostic("there is no command \(name.quoted).\(hint)")
    }
    return command
  }
}
