import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording

private let format = Option.format("markdown", "csv", "json")
private let failOn = Option(
  name: "fail-on", value: .choice(["breaking", "behavior", "any"]),
  help: "Exit 1 if a setting has a change this grave or graver.")
private let cosmetic = Option(name: "cosmetic", help: "List cosmetic changes, rather than count them.")
private let translations = Option(
  name: "translations", help: "List each changed translation. With --lang, only that language’s.")
private let headingLevel = Option(
  name: "heading-level", value: .number(1...6), help: "The level of the Markdown’s first heading. Default: 2.")

extension Command {
  static let diff = Command(
    name: "diff", summary: "Say what changed between two releases, for people who have stored values.",
    arguments: ["OLD", "NEW"],
    options: [
      format, .language, failOn, cosmetic, translations, headingLevel, .ignoreKeys, .ignorePages, .templates,
      .outputFile, .force,
    ],
    examples: [
      "prefdoc diff v1.4:App/Settings.bundle App/Settings.bundle", "prefdoc diff old.ipa new.ipa --heading-level 3",
      "prefdoc diff origin/main:App/Settings.bundle App/Settings.bundle --fail-on breaking",
    ]
  ) { invocation in
    let new = try invocation.bundle(in: invocation.arguments.positional[1])
    let old = try invocation.bundle(in: invocation.arguments.positional[0], counterpart: new.location.pathInInput)
    let diff = BundleDiff(from: old, to: new, options: invocation.diffOptions)
    let language = new.languages[try invocation.language(in: new)]
    let options = ReleaseNotes.Options(
      listsCosmetic: invocation.flag(cosmetic), listsTranslations: invocation.flag(translations),
      translatedInto: invocation.flag(translations) && invocation.text(.language) != nil ? language.tag : nil,
      headingLevel: invocation.number(headingLevel) ?? ReleaseNotes.Options.usualHeadingLevel)
    let view = ReleaseNotes(diff, language: language, options: options)
    switch invocation.choice(format) {
    case "json": try invocation.emit(view.json.document)
    case "csv": try invocation.emit(view.csv)
    default: try invocation.emit(Seal.added(to: try view.markdown(with: try invocation.design().templates)))
    }

    guard invocation.report(on: [old, new]) == .done else { return .incomplete }
    guard let threshold = invocation.text(failOn).map({ Change.Severity(rawValue: $0) ?? .cosmetic }),
      let failing = diff.changes.filter({ $0.severity.isAtLeast(threshold) }).nonEmpty
    else { return .done }
    invocation.terminal.say(
      error: "--fail-on \(invocation.choice(failOn)) is met by \(failing.map(\.id.key).distinct().listed(limit: 5)).")
    return .failedCheck
  }
}
