import Basics
import SettingsOutput

private let format = Option.format("text", "json", "mermaid")

extension Command {
  static let graph = Command(
    name: "graph", summary: "Print which page opens which.", options: [format, .language, .outputFile, .force],
    examples: ["prefdoc graph Settings.bundle", "prefdoc graph --format mermaid"]
  ) { invocation in
    let bundle = try invocation.bundle()
    let export = GraphExport(bundle, language: try invocation.language(in: bundle))
    switch invocation.choice(format) {
    case "json": try invocation.emit(export.json.document)
    case "mermaid": try invocation.emit(Bytes(export.mermaid.utf8))
    default: try invocation.emit(Bytes(export.tree.utf8))
    }
    return invocation.report(on: [bundle])
  }
}
