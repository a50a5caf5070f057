import Basics
import SettingsOutput

private enum Format: String, CaseIterable { case text, json, mermaid }

private let format = Option(formatWithDefault: Format.text)

extension Command {
  static let graph = Command(
    name: "graph",
    summary: "Print which page opens which.",
    options: [format, Options.language, Options.outputFile, Options.force],
    examples: [
      "prefdoc graph Settings.bundle",
      "prefdoc graph --format mermaid",
    ],
    run: runGraph)
}

private func runGraph(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let bundle = try invocation.bundle()
  let export = GraphExport(bundle, language: try invocation.language(in: bundle))
  switch invocation[format] {
  case .text: try invocation.emit(Bytes(export.tree.utf8))
  case .json: try invocation.emit(export.json.document)
  case .mermaid: try invocation.emit(Bytes(export.mermaid.utf8))
  }
  return invocation.reportProblems(in: [bundle])
}
