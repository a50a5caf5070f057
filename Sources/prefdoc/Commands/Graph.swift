import Basics
import SettingsExports

private enum Format: String, CaseIterable { case text, json, mermaid }

private let format = Option(formatWithDefault: Format.text)

extension Command {
  static let graph = Command(
    name: "graph",
    summary: "Print the tree of settings pages.",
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
  let result =
    switch invocation[format] {
    case .text: export.tree
    case .json: export.json
    case .mermaid: export.mermaid
    }
  try invocation.emit(result, isIncomplete: bundle.isIncomplete)
  return invocation.reportProblems(in: [bundle])
}
