/// Fish takes one `complete` line for each command and option.
enum FishCompletions {
  static var script: String {
    Program.commands.flatMap(lines).joined(separator: "\n")
  }

  private static func lines(for command: Command) -> [String] {
    let insideCommand = "complete -c prefdoc -n '__fish_seen_subcommand_from \(command.name)'"
    var lines = ["complete -c prefdoc -n __fish_use_subcommand -f -a \(command.name) -d '\(command.summary)'"]
    if !command.argumentChoices.isEmpty { lines.append("\(insideCommand) -f -a '\(command.argumentChoices.spaced)'") }
    return lines + command.allOptions.map { "\(insideCommand) \(switches(for: $0).spaced)" }
  }

  private static func switches(for option: OptionForm) -> [String] {
    var switches = ["-l \(option.name)"]
    if let short = option.short { switches.append("-s \(short)") }
    if option.takesPath {
      switches.append("-r")
    } else if option.takesValue {
      switches.append("-x -a '\(option.choices.spaced)'")
    }
    return switches + ["-d '\(option.help)'"]
  }
}
