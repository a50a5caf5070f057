import Basics

/// What a command was asked to do: its command line, over the configuration.
struct Invocation {
  let command: Command
  let arguments: Arguments
  let configuration: Configuration

  init(_ command: Command, _ arguments: Arguments) throws(Failure) {
    (self.command, self.arguments) = (command, arguments)
    configuration = try Configuration(
      path: arguments.values[Option.config.name]?.last, mayBeAbsent: command.name == "init")
  }

  var terminal: Terminal { Terminal(isQuiet: flag(.quiet)) }
  var input: String { arguments.positional.first ?? configuration.input ?? "." }

  func list(_ option: Option) -> [String] {
    // `serve` shows the site that `build` writes, but takes nothing about the files that it is written to.
    let borrows = command.name == "serve" && Option.site.contains { $0.name == option.name }
    return arguments.values[option.name]
      ?? configuration.values(of: option, in: [command.name] + (borrows ? ["build"] : []))
  }

  /// Whether the command line gives the option, rather than the configuration.
  func isTyped(_ option: Option) -> Bool { arguments.values[option.name] != nil }
  func text(_ option: Option) -> String? { list(option).last }
  func flag(_ option: Option) -> Bool { text(option) == "true" }
  func number(_ option: Option) -> Int? { text(option).flatMap { Int($0) } }

  /// The value of a `format` option, whose first choice is its default.
  func choice(_ option: Option) -> String { text(option) ?? option.choices[0] }
}
