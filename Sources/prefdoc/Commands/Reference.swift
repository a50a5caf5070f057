import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

extension Command {
  static let reference = Command(
    name: "reference", summary: "Print the reference of commands or lint rules, or the configuration’s JSON Schema.",
    arguments: ["TOPIC"],
    argumentChoices: ["commands", "rules", "schema"],
    examples: ["prefdoc reference rules", "prefdoc reference schema > prefdoc.schema.json"]
  ) { invocation in
    let topic = invocation.arguments.positional[0]
    let header = [
      JSON.Member("$schema", "https://json-schema.org/draft/2020-12/schema"), JSON.Member("title", "prefdoc.json"),
    ]
    try invocation.terminal.print(
      topic == "schema"
        ? JSON.object(header + Shape.configuration.schema.members).document
        : try DesignFiles.design().markdown.render("reference/" + topic, topic == "rules" ? rules() : commands()))
    return .done
  }
}

private func rules() -> Fields {
  [
    "rules": LintRule.all.map {
      ["name": $0.name, "severity": $0.severity.rawValue, "summary": $0.summary, "effect": $0.effect, "fix": $0.fix]
        as Fields
    }
  ]
}

private func commands() -> Fields {
  func rows(_ options: [Option]) -> [Fields] {
    options.map { ["synopsis": $0.synopsis, "description": $0.description] }
  }
  let commands = Command.all.map { command -> Fields in
    [
      "name": command.name, "summary": command.summary, "usage": command.usage, "options": rows(command.options),
      "hasOptions": !command.options.isEmpty, "examples": command.examples,
      "choices": command.argumentChoices.listed("or"),
    ]
  }
  return ["commands": commands, "common": rows(Option.reading + [.config, .quiet, .help])]
}
