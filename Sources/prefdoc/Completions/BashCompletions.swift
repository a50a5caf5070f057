/// Bash calls the function with the word at the cursor as `$2`, and the one before it as `$3`.
enum BashCompletions {
  static var script: String {
    let commands = Program.commands
    let cases = commands.flatMap(valueCases) + commands.map(wordCase)
    return """
      _prefdoc() {
        local words=""
        case "${COMP_WORDS[1]} $3" in
          *" ${COMP_WORDS[0]}") words="\(commands.map(\.name).spaced) --help --version" ;;
      \(cases.joined(separator: "\n"))
        esac
        COMPREPLY=($(compgen -W "$words" -- "$2"))
      }
      complete -o default -F _prefdoc prefdoc
      """
  }

  /// What follows each of the command's options. With no words, Bash offers files.
  private static func valueCases(of command: Command) -> [String] {
    command.allOptions.filter(\.takesValue).map { option in
      #"    "\#(command.name) --\#(option.name)") words="\#(option.choices.spaced)" ;;"#
    }
  }

  /// What can stand anywhere else after the command.
  private static func wordCase(of command: Command) -> String {
    let choices = command.argumentChoices.spaced
    let options = command.allOptions.map { "--" + $0.name }.spaced
    return #"    "\#(command.name) "*) words="\#(choices)"; [[ $2 == -* ]] && words="\#(options)" ;;"#
  }
}

extension [String] {
  /// A list of words as shells write it.
  var spaced: String { joined(separator: " ") }
}
