import Basics
import SystemCalls

/// What a command was asked to do: its command line, over the configuration.
struct Invocation {
  let command: Command
  let arguments: Arguments
  let configuration: Configuration

  init(_ command: Command, _ arguments: Arguments) throws(Diagnostic) {
    (self.command, self.arguments) = (command, arguments)
    configuration = try Configuration(
      path: arguments.values[Option.config.name]?.last, mayBeAbsent: command.name == "init")
  }

  var terminal: Terminal { Terminal(isQuiet: flag(.quiet)) }
  var input: String { arguments.positional.first ?? configuration.input ?? "." }

  func list(_ option: Option) -> [String] {
    // `serve` shows the site that `build` writes, but takes nothing about the files that it is written to.
    let borrows = command.name == "serve" && Option.site.contains { $0.name == option.name }
    if let typed = arguments.values[option.name] { return typed }
    return isOverruled(option) ? [] : configuration.values(of: option, in: [command.name] + (borrows ? ["build"] : []))
  }

  /// Whether the command line names an input that has nothing to do with the configured one.
  var hasAnotherInput: Bool {
    guard arguments.positional.count == 1, let configured = configuration.input else { return false }
    let (typed, own) = ((Disk.realPath(of: input) ?? input) + "/", (Disk.realPath(of: configured) ?? configured) + "/")
    return !typed.hasPrefix(own) && !own.hasPrefix(typed)
  }

  /// A configured file is for the configured input and format, and a configured format is not for `--inject`.
  private func isOverruled(_ option: Option) -> Bool {
    guard command.name != "build" else { return false }
    if option.name == "format" { return arguments.values["inject"] != nil }
    guard option.name == "output" || option.name == "inject" else { return false }
    let format = command.options.first { $0.name == "format" }
    let configured = format.map { configuration.values(of: $0, in: [command.name]).last ?? $0.choices[0] }
    return hasAnotherInput || (arguments.values["format"]?.last ?? configured) != configured
  }

  /// Whether the command line gives the option, rather than the configuration.
  func isTyped(_ option: Option) -> Bool { arguments.values[option.name] != nil }
  func text(_ option: Option) -> String? { list(option).last }
  func flag(_ option: Option) -> Bool { text(option) == "true" }
  func number(_ option: Option) -> Int? { text(option).flatMap { Int($0) } }

  /// The value of a `format` option, whose first choice is its default.
  func choice(_ option: Option) -> String { text(option) ?? option.choices[0] }
}
