import Basics
import MustacheEngine
import SettingsSite

/// The manual's reference of commands.
struct CommandReferenceContext: StandaloneContext {
  static let template = "reference/commands"
  static let name = "Command reference"
  static let variables = Variables<Self> {
    Variable("common") { _ in (Options.reading + Options.general).map { OptionContext(option: $0.form) } }
    Variable("commands") { _ in Program.commands.map(CommandContext.init) }
  }
}

private struct CommandContext: TemplateContext {
  let command: Command

  static let name = "Command"
  static let variables = Variables<Self> {
    Variable("name", \.command.name)
    Variable("summary", \.command.summary)
    Variable("usage", \.command.usage)
    Variable("choices") { $0.command.argumentChoices.listed("or") }
    Variable("aboutArguments") { $0.command.arguments.compactMap(\.help).joined(separator: " ") }
    Variable("hasOptions") { !$0.command.options.isEmpty }
    Variable("options") { $0.command.ownOptions.map(OptionContext.init) }
    Variable("examples", \.command.examples)
  }
}

private struct OptionContext: TemplateContext {
  let option: OptionForm

  static let name = "Option"
  static let variables = Variables<Self> {
    Variable("synopsis", \.option.synopsis)
    Variable("description", \.option.description)
  }
}
