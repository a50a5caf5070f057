import Basics
import SettingsExports
import SettingsSite
import Workspace

private enum Topic: String, CaseIterable { case commands, rules, variables, schema }

extension Command {
  static let reference = Command(
    name: "reference",
    summary: "Print a reference: commands, lint rules, template variables or prefdoc.json’s schema.",
    arguments: [Argument(name: "TOPIC", choices: Topic.words)],
    readsBundles: false,
    examples: [
      "prefdoc reference rules",
      "prefdoc reference schema > prefdoc.schema.json",
    ],
    run: runReference)
}

private func runReference(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let templates = try Templates()
  let reference =
    switch try invocation.argument(as: Topic.self) {
    case .commands: try templates.render(CommandReferenceContext(), as: .markdown)
    case .rules: try templates.render(RuleReferenceContext(), as: .markdown)
    case .variables: try templates.render(VariableReferenceContext(), as: .markdown)
    case .schema: Shape.configurationSchema.document
    }
  try invocation.console.print(reference)
  return .done
}
