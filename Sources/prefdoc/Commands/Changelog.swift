import Basics
import SettingsAnalysis
import SettingsExports
import SettingsReports
import Workspace

private enum Format: String, CaseIterable { case markdown, text, json }

private let format = Option(formatWithDefault: Format.markdown)
private let tags = Option(
  list: "tags", .text("TAGS"),
  help: "The git tags of the releases: a pattern such as v*, or a list, oldest first. Default: all tags.")

extension Command {
  static let changelog = Command(
    name: "changelog",
    summary: "List the changes to settings in each tagged release, and those not yet released.",
    options: [
      format, Options.audience, tags, Options.prereleases, Options.language, Options.interfaceLanguage,
      Options.cosmetic,
      Options.translations, Options.headingLevel,
      Options.ignoreKeys, Options.ignorePages, Options.templates, Options.injectChanges, Options.check,
      Options.outputFile, Options.force,
    ],
    examples: [
      "prefdoc changelog",
      "prefdoc changelog App/Settings.bundle --tags 'v*' --format text",
      "prefdoc changelog --audience users --lang de",
    ],
    run: runChangelog)
}

private func runChangelog(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  try invocation.refuseForUsers([Options.translations])
  let chosenFormat = try invocation.chosenFormat(format, forUsersAmong: [.markdown, .text])
  var request = SiteRequest(input: invocation.input)
  request.loader = invocation.loader(code: .keysOfBundle)
  request.tagPatterns = invocation[tags].nonEmpty ?? ["*"]
  request.keepsPrereleases = invocation[Options.prereleases]
  request.diffOptions = invocation.diffOptions
  let loaded = try LoadedHistory(request)
  let goesToFile = invocation[Options.injectChanges] != nil || invocation.outputPath != nil
  if goesToFile, let advice = loaded.adviceForShallowClone {
    throw Diagnostic("the changelog may be missing releases, so the file was not written or checked", fix: advice)
  }
  invocation.console.report(loaded.warnings)
  // Of a past release, only what makes its notes incomplete is worth telling.
  let status = invocation.reportProblems(in: loaded.allBundles.filter { $0 === loaded.bundle || $0.isIncomplete })

  let result =
    switch invocation[Options.audience] {
    case .team: try changelogForTeam(of: loaded, invocation)
    case .users: try changelogForUsers(of: loaded, as: chosenFormat, invocation)
    }
  let isUpToDate = try invocation.deliver(
    result, format: chosenFormat.rawValue, into: .changes, isIncomplete: status == .incomplete)
  return isUpToDate ? status : .failedCheck
}

private func changelogForTeam(of loaded: LoadedHistory, _ invocation: Invocation) throws(Diagnostic) -> ExportedFile {
  let language = loaded.bundle.languages[try invocation.language(in: loaded.bundle)]
  let changelog = Changelog(
    History(releases: loaded.releases, current: loaded.bundle, options: invocation.diffOptions),
    language: language,
    speaker: try invocation.speaker(in: loaded.bundle),
    options: invocation.notesOptions(in: language))
  return switch invocation[format] {
  case .markdown: try changelog.markdown(with: try invocation.templates())
  case .text: changelog.text
  case .json: changelog.json
  }
}

private func changelogForUsers(of loaded: LoadedHistory, as format: Format, _ invocation: Invocation) throws(Diagnostic)
  -> ExportedFile
{
  let listsCosmetic = invocation[Options.cosmetic]
  let history = UserHistory(
    releases: loaded.releases, current: try invocation.publicPart(of: loaded.bundle), options: invocation.diffOptions,
    listsCosmetic: listsCosmetic)
  invocation.reportDoubts(about: history.entries.map(\.changes))
  let changelog = UserChangelog(
    history, languages: loaded.bundle.languages, speaker: try invocation.speaker(in: loaded.bundle),
    listsCosmetic: listsCosmetic)
  guard format == .markdown else { return changelog.text }
  return try changelog.markdown(headingLevel: invocation[Options.headingLevel], with: try invocation.templates())
}
