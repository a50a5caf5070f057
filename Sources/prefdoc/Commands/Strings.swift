import Basics
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording

private let format = Option.format("markdown", "csv", "json", "xliff")
private let state = Option(
  name: "state", value: .choice(TextState.allCases.map(\.rawValue)), isList: true, help: "Only texts in these states.")

extension Command {
  static let strings = Command(
    name: "strings", summary: "Print every text as each language shows it, for reviewers and translators.",
    options: [format, .languages, state, .templates, .outputFile, .force],
    examples: [
      "prefdoc strings Settings.bundle --lang de,ja",
      "prefdoc strings --state missing,dropped --format csv -o gaps.csv",
      "prefdoc strings --lang ar --format xliff -o ar.xliff",
    ]
  ) { invocation in
    let bundle = try invocation.bundle()
    let chosen = try invocation.languages(in: bundle)
    let states = invocation.list(state).compactMap(TextState.init).nonEmpty ?? TextState.allCases
    let export = StringsExport(bundle, languages: chosen ?? Array(bundle.languages.indices), states: Set(states))
    switch invocation.choice(format) {
    case "json": try invocation.emit(export.json.document)
    case "csv": try invocation.emit(export.csv)
    case "xliff":
      guard let chosen, chosen.count == 1 else {
        throw Diagnostic("XLIFF holds one language. Name it with --lang: \(bundle.languages.map(\.tag).listed("or")).")
      }
      try invocation.emit(Seal.added(to: try export.xliff(for: chosen[0], with: try invocation.design().templates)))
    default: try invocation.emit(try export.markdown(with: try invocation.design().templates))
    }
    return invocation.report(on: [bundle])
  }
}
