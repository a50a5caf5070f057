import Basics
import Phrasing
import SettingsAnalysis
import SettingsExports
import SettingsGraph
import SettingsLint
import SettingsReports
import SystemCalls
import Workspace

private enum Format: String, CaseIterable { case markdown, text, csv, json, github }

private enum Threshold: String, CaseIterable {
  case breaking, behavior, any, translation

  /// Nil for the one that is not about settings.
  var severity: Change.Severity? {
    switch self {
    case .breaking: .breaking
    case .behavior: .behavior
    case .any: .cosmetic
    case .translation: nil
    }
  }
}

private let format = Option(formatWithDefault: Format.markdown)
private let failOn = Option(
  "fail-on", anyOf: Threshold.self,
  help: """
    Exit 1 if a change has this severity or a higher one. From high to low: breaking, behavior, any. With translation, \
    exit 1 if a translation was lost, reverted or broken.
    """
)
private let baselineFile = Option(
  "baseline", .path("FILE"),
  help: "A saved diff --format json report. Its changes are still listed, but --fail-on ignores them.")
private let allowsFirstBundle = Option(
  flag: "allow-first-bundle",
  help: "If OLD does not have the bundle yet, report every setting as added instead of failing.")

extension Command {
  static let diff = Command(
    name: "diff",
    summary: "Compare the settings of two releases, and flag changes that break saved values.",
    arguments: [
      Argument(
        name: "OLD",
        help: """
          OLD is the earlier release: a git revision such as v1.4, a project folder, a bundle, an .ipa, or any other \
          INPUT.
          """
      ),
      Argument(name: "NEW", help: "NEW is the later release, and can be any INPUT. Pass . for your working copy."),
    ],
    options: [
      format, Options.audience, Options.language, Options.interfaceLanguage, failOn, baselineFile, allowsFirstBundle,
      Options.cosmetic,
      Options.translations,
      Options.headingLevel, Options.ignoreKeys, Options.ignorePages, Options.templates, Options.injectChanges,
      Options.check, Options.outputFile, Options.force,
    ],
    examples: [
      "prefdoc diff v1.4:App/Settings.bundle App/Settings.bundle",
      "prefdoc diff old.ipa new.ipa --heading-level 3",
      "prefdoc diff old.ipa new.ipa --audience users --format text --lang de",
      "prefdoc diff origin/main:App/Settings.bundle App/Settings.bundle --fail-on breaking,translation",
    ],
    run: runDiff)
}

private func runDiff(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  try invocation.refuseForUsers([Options.translations])
  let chosenFormat = try invocation.chosenFormat(format, forUsersAmong: [.markdown, .text])
  let inputs = invocation.arguments.positional
  let accepted = try invocation[baselineFile].map { path throws(Diagnostic) in
    try AcceptedChanges(Disk.read(path), file: path)
  }
  let loader = invocation.loader(fallback: .takeOnlyBundle, code: .keysOfBundle)
  let new = invocation.onlyBundle(of: try loader.load(inputs[1], wantsOneBundle: true))
  let inputWithNewBundle = invocation[allowsFirstBundle] ? inputs[1] : nil
  let oldProject = try loader.loadCounterpart(of: new, in: inputs[0], mayBeNewIn: inputWithNewBundle)
  let old = invocation.onlyBundle(of: oldProject)
  let diff = BundleDiff(from: old, to: new, options: invocation.diffOptions)

  let language = new.languages[try invocation.language(in: new)]
  let newFindings = LintReport(newIn: diff, by: invocation.configuration.linter).folded.items
  let options = invocation.notesOptions(in: language)
  let speaker = try invocation.speaker(in: new)
  let regressions = diff.findRegressions()
  let notes = ReleaseNotes(
    diff, language: language, speaker: speaker, options: options, newFindings: newFindings,
    regressions: regressions)
  let result =
    switch invocation[Options.audience] {
    case .team: try export(notes, accepting: accepted, invocation)
    case .users: try notesForUsers(from: old, to: new, as: chosenFormat, by: speaker, invocation)
    }
  let isUpToDate = try invocation.deliver(
    result, format: chosenFormat.rawValue, into: .changes, isIncomplete: !diff.isComplete)

  let status = invocation.reportProblems(in: [old, new])
  guard status == .done else { return status }
  let complaints = (invocation[failOn] ?? []).distinct().compactMap { threshold -> String? in
    // The notes may list only one language's regressions, and all of them count.
    let ofSettings = threshold.severity.map { severity in failing(at: severity, in: notes, accepted: accepted) }
    let names = ofSettings ?? failing(among: regressions, accepted: accepted)
    guard !names.isEmpty else { return nil }
    return "Failed --fail-on \(threshold.rawValue), because of changes to \(names.listed(limit: 5))."
  }
  for complaint in complaints { invocation.console.complain(complaint) }
  return isUpToDate && complaints.isEmpty ? .done : .failedCheck
}

private func export(_ notes: ReleaseNotes, accepting accepted: AcceptedChanges?, _ invocation: Invocation)
  throws(Diagnostic) -> ExportedFile
{
  switch invocation[format] {
  case .markdown: try notes.markdown(with: try invocation.templates())
  case .text: notes.text
  case .csv: notes.csv
  case .json: notes.json
  case .github: notes.github(accepting: accepted)
  }
}

private func notesForUsers(
  from old: SettingsBundle, to new: SettingsBundle, as format: Format, by speaker: Speaker, _ invocation: Invocation
) throws(Diagnostic) -> ExportedFile {
  let options = invocation.diffOptions
  let changes = UserChanges(
    from: PublicBundle(old, options: options), to: PublicBundle(new, options: options), devices: options.devices)
  invocation.reportDoubts(about: [changes])
  let news = UserNews(changes, languages: new.languages, listsCosmetic: invocation[Options.cosmetic])
  guard format == .markdown else { return news.text(by: speaker) }
  return try news.markdown(
    headingLevel: invocation[Options.headingLevel], with: try invocation.templates(), by: speaker)
}

/// Such as “NIGHT” in de.
private func failing(among regressions: [TranslationRegression], accepted: AcceptedChanges?) -> [String] {
  let faults = regressions.filter { regression in regression.kind.isFault && accepted?.accepts(regression) != true }
  return faults.map { fault in "\(fault.source.quoted) in \(fault.language.tag)" }
}

/// The keys, or else the files, of the changes that meet the threshold.
private func failing(at severity: Change.Severity, in notes: ReleaseNotes, accepted: AcceptedChanges?) -> [String] {
  let diff = notes.diff
  let grave = diff.allChanges.filter { change in change.severity.isAtLeast(severity) }
  let names = grave.filter { accepted?.accepts($0, in: notes) != true }.compactMap { $0.id?.key ?? $0.files.first }
  let failsOnLicenses =
    severity == .cosmetic && diff.pages.hasLicenseChanges && accepted?.acceptsLicenseChanges(of: diff) != true
  return names.distinct() + (failsOnLicenses ? ["the licenses"] : [])
}
