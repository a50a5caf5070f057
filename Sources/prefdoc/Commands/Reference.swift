import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording

extension Command {
  static let reference = Command(
    name: "reference",
    summary: "Print the reference of commands, lint rules or template variables, or the configuration’s JSON Schema.",
    arguments: ["TOPIC"],
    argumentChoices: ["commands", "rules", "variables", "schema"],
    examples: ["prefdoc reference rules", "prefdoc reference schema > prefdoc.schema.json"]
  ) { invocation in
    let topic = invocation.arguments.positional[0]
    let header = [
      JSON.Member("$schema", "https://json-schema.org/draft/2020-12/schema"), JSON.Member("title", "prefdoc.json"),
    ]
    let templates = try DesignFiles.design().templates
    let reference =
      switch topic {
      case "schema": JSON.object(header + Shape.configuration.schema.members).document
      case "variables": try templates.render(VariableReferenceContext(), as: .markdown)
      case "rules": try templates.render(RuleReferenceContext(), as: .markdown)
      default: try templates.render(CommandReferenceContext(), as: .markdown)
      }
    try invocation.terminal.print(reference)
    return .done
  }
}
