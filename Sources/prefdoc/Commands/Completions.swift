import Basics

extension Command {
  static let completions = Command(
    name: "completions", summary: "Print a completion script for your shell.", arguments: ["SHELL"],
    argumentChoices: ["bash", "zsh", "fish"],
    examples: [
      "source <(prefdoc completions bash)", "prefdoc completions fish > ~/.config/fish/completions/prefdoc.fish",
    ]
  ) { invocation in
    let shell = invocation.arguments.positional[0]
    try invocation.terminal.print((shell == "bash" ? bash() : shell == "zsh" ? zsh() : fish()) + "\n")
    return .done
  }
}

private func words(_ list: [String]) -> String { list.joined(separator: " ") }

private func bash() -> String {
  let values = Command.all.flatMap { command in
    command.allOptions.filter { $0.placeholder != nil }.map {
      "    \"\(command.name) --\($0.name)\") words=\"\(words($0.choices))\" ;;"
    }
  }
  let options = Command.all.map {
    "    \"\($0.name) \"*) words=\"\(words($0.argumentChoices))\"; [[ $2 == -* ]] && words=\"\(words($0.allOptions.map { "--" + $0.name }))\" ;;"
  }
  return """
    _prefdoc() {
      local words=""
      case "${COMP_WORDS[1]} $3" in
        *" ${COMP_WORDS[0]}") words="\(words(Command.all.map(\.name))) --help --version" ;;
    \((values + options).joined(separator: "\n"))
      esac
      COMPREPLY=($(compgen -W "$words" -- "$2"))
    }
    complete -o default -F _prefdoc prefdoc
    """
}

private func zsh() -> String {
  let cases = Command.all.map { command in
    let options = command.allOptions.map { option in
      let action = option.takesPath ? "_files" : option.choices.isEmpty ? " " : "(\(words(option.choices)))"
      return
        "'\(option.isList ? "*" : "")--\(option.name)\(option.placeholder == nil ? "" : "=")[\(option.help)]\(option.placeholder == nil ? "" : ":value:" + action)'"
    }
    let argument = "'*:argument:\(command.argumentChoices.isEmpty ? "_files" : "(\(words(command.argumentChoices)))")'"
    return "    \(command.name)) _arguments \((options + [argument]).joined(separator: " \\\n      ")) ;;"
  }
  return """
    #compdef prefdoc
    _prefdoc() {
      if (( CURRENT == 2 )); then
        local -a commands=(\(words(Command.all.map { "'\($0.name):\($0.summary)'" })))
        _describe command commands
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in
    \(cases.joined(separator: "\n"))
      esac
    }
    if [[ $funcstack[1] == _prefdoc ]]; then _prefdoc "$@"; else compdef _prefdoc prefdoc; fi
    """
}

private func fish() -> String {
  Command.all.flatMap { command in
    let inside = "complete -c prefdoc -n '__fish_seen_subcommand_from \(command.name)'"
    return ["complete -c prefdoc -n __fish_use_subcommand -f -a \(command.name) -d '\(command.summary)'"]
      + (command.argumentChoices.isEmpty ? [] : ["\(inside) -f -a '\(words(command.argumentChoices))'"])
      + command.allOptions.map { option in
        let value = option.placeholder == nil ? "" : option.takesPath ? " -r" : " -x -a '\(words(option.choices))'"
        return "\(inside) -l \(option.name)\(option.short.map { " -s \($0)" } ?? "")\(value) -d '\(option.help)'"
      }
  }.joined(separator: "\n")
}
