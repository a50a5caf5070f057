import Basics
import SettingsAnalysis
import SettingsOutput
import Workspace

private enum Format: String, CaseIterable { case markdown, csv, json }

private enum Threshold: String, CaseIterable {
  case breaking, behavior, any

  var severity: Change.Severity {
    switch self {
    case .breaking: .breaking
    case .behavior: .behavior
    case .any: .cosmetic
    }
  }
}

private let format = Option(formatWithDefault: Format.markdown)
private let failOn = Option(
  "fail-on", oneOf: Threshold.self, help: "Exit 1 if a setting has a change this grave or graver.")
private let cosmetic = Option(flag: "cosmetic", help: "List cosmetic changes, rather than count them.")
private let translations = Option(
  flag: "translations", help: "List each changed translation. With --lang, only that language’s.")
private let headingLevel = Option(
  number: "heading-level", in: 1...6, default: ReleaseNotes.Options.usualHeadingLevel,
  help: "The level of the Markdown’s first heading. Default: 2.")

extension Command {
  static let diff = Command(
    name: "diff",
    summary: "Say what changed between two releases, for people who have stored values.",
    arguments: [Argument(name: "OLD"), Argument(name: "NEW")],
    options: [
      format, Options.language, failOn, cosmetic, translations, headingLevel, Options.ignoreKeys, Options.ignorePages,
      Options.templates, Options.outputFile, Options.force,
    ],
    examples: [
      "prefdoc diff v1.4:App/Settings.bundle App/Settings.bundle",
      "prefdoc diff old.ipa new.ipa --heading-level 3",
      "prefdoc diff origin/main:App/Settings.bundle App/Settings.bundle --fail-on breaking",
    ],
    run: runDiff)
}

private func runDiff(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let inputs = invocation.arguments.positional
  let loader = invocation.loader(fallback: .takeOnlyBundle)
  let new = invocation.onlyBundle(of: try loader.load(inputs[1], wantsOneBundle: true))
  let old = invocation.onlyBundle(of: try loader.loadCounterpart(of: new, in: inputs[0]))
  let diff = BundleDiff(from: old, to: new, options: invocation.diffOptions)

  let language = new.languages[try invocation.language(in: new)]
  let listsOneLanguage = invocation[translations] && invocation[Options.language] != nil
  let options = ReleaseNotes.Options(
    listsCosmetic: invocation[cosmetic],
    listsTranslations: invocation[translations],
    translatedInto: listsOneLanguage ? language.tag : nil,
    headingLevel: invocation[headingLevel])
  let notes = ReleaseNotes(diff, language: language, options: options)
  let result =
    switch invocation[format] {
    case .markdown: try notes.markdown(with: try invocation.templates())
    case .csv: notes.csv
    case .json: notes.json
    }
  try invocation.emit(result, isIncomplete: !diff.isComplete)

  let status = invocation.reportProblems(in: [old, new])
  guard status == .done, let threshold = invocation[failOn] else { return status }
  let failingKeys = diff.changes.filter { $0.severity.isAtLeast(threshold.severity) }.map(\.id.key).distinct()
  guard !failingKeys.isEmpty else { return .done }
  invocation.console.complain("--fail-on \(threshold.rawValue) is met by \(failingKeys.listed(limit: 5)).")
  return .failedCheck
}
