/// The script works both from a folder in `fpath` and when it is sourced.
enum ZshCompletions {
  static var script: String {
    let commands = Program.commands
    let summaries = commands.map { "'\($0.name):\($0.summary)'" }
    return """
      #compdef prefdoc
      _prefdoc() {
        if (( CURRENT == 2 )); then
          local -a commands=(\(summaries.spaced))
          _describe command commands
          return
        fi
        shift words
        (( CURRENT-- ))
        case $words[1] in
      \(commands.map(branch).joined(separator: "\n"))
        esac
      }
      if [[ $funcstack[1] == _prefdoc ]]; then _prefdoc "$@"; else compdef _prefdoc prefdoc; fi
      """
  }

  private static func branch(for command: Command) -> String {
    let argumentAction = action(offering: command.argumentChoices) ?? "_files"
    let specifications = command.allOptions.map(specification) + ["'*:argument:\(argumentAction)'"]
    return "    \(command.name)) _arguments \(specifications.joined(separator: " \\\n      ")) ;;"
  }

  private static func specification(of option: OptionForm) -> String {
    guard option.takesValue else { return "'--\(option.name)[\(option.help)]'" }
    let repetition = option.isList ? "*" : ""
    // A single space is the action that offers nothing.
    let valueAction = option.takesPath ? "_files" : action(offering: option.choices) ?? " "
    return "'\(repetition)--\(option.name)=[\(option.help)]:value:\(valueAction)'"
  }

  private static func action(offering words: [String]) -> String? {
    words.isEmpty ? nil : "(\(words.spaced))"
  }
}
