import Basics
import SettingsGraph
import SettingsOutput
import Workspace

private enum Format: String, CaseIterable { case markdown, csv, json, xliff }

private let format = Option(formatWithDefault: Format.markdown)
private let states = Option("state", anyOf: TextState.self, help: "Only texts in these states.")

extension Command {
  static let strings = Command(
    name: "strings",
    summary: "Print every text as each language shows it, for reviewers and translators.",
    options: [format, Options.languages, states, Options.templates, Options.outputFile, Options.force],
    examples: [
      "prefdoc strings Settings.bundle --lang de,ja",
      "prefdoc strings --state missing,dropped --format csv -o gaps.csv",
      "prefdoc strings --lang ar --format xliff -o ar.xliff",
    ],
    run: runStrings)
}

private func runStrings(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let bundle = try invocation.bundle()
  let named = try invocation[Options.languages].map(bundle.requiredLanguage).distinct()
  let export = StringsExport(
    bundle,
    languages: named.nonEmpty ?? Array(bundle.languages.indices),
    states: Set(invocation[states] ?? TextState.allCases))

  let result =
    switch invocation[format] {
    case .markdown: try export.markdown(with: try invocation.templates())
    case .csv: export.csv
    case .json: export.json
    case .xliff: try export.xliff(for: try onlyLanguage(named, in: bundle), with: try invocation.templates())
    }
  try invocation.emit(result, isIncomplete: bundle.isIncomplete)
  return invocation.reportProblems(in: [bundle])
}

private func onlyLanguage(_ named: [LanguageID], in bundle: SettingsBundle) throws(Diagnostic) -> LanguageID {
  if let language = named.only { return language }
  let tags = bundle.languages.map(\.tag)
  throw Diagnostic("XLIFF holds one language", fix: "Name it with --lang: \(tags.listed("or")).")
}
