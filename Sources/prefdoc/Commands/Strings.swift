import Basics
import SettingsAnalysis
import SettingsExports
import SettingsGraph
import SettingsSite
import SystemCalls
import Workspace

private enum Format: String, CaseIterable { case markdown, csv, json, xliff }

private let format = Option(formatWithDefault: Format.markdown)
private let languages = Option(
  list: "lang", .text("TAGS"),
  help: "Include only these languages, such as de,ja. You can name one that the bundle does not have yet. Default: all."
)
private let states = Option(
  "state", anyOf: TextSelection.self,
  help: """
    List only strings in these states. Use gaps for everything that needs a translator: missing, dropped (translated, \
    but ignored by iOS), fallback (shown in another language) and outdated. same is identical to the original, source \
    needs no translation, and unlocalized has no .strings file. new and outdated need --since.
    """
)
private let since = Option(
  "since", .pathOrName("OLD"),
  help: "Mark the strings that are new or outdated since this release: a git revision, folder or .ipa.")
private let siteURL = Option(
  "site-url", .text("URL"), help: "The URL of your published site. XLIFF and CSV then link each string to it.")

extension Command {
  static let strings = Command(
    name: "strings",
    summary: "Export every string with its translations, for reviewers and translators.",
    readsImages: false,
    options: [format, languages, states, since, siteURL, Options.templates, Options.outputFile, Options.force],
    examples: [
      "prefdoc strings Settings.bundle --lang de,ja",
      "prefdoc strings --since v1.4 --state gaps --format csv -o gaps.csv",
      "prefdoc strings --lang ar --format xliff -o ar.xliff",
      "prefdoc strings --state gaps --format xliff -o to-translate",
    ],
    run: runStrings)
}

private func runStrings(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let selections = invocation[states] ?? []
  if invocation[since] == nil, let needy = selections.first(where: \.needsEarlierRelease) {
    throw Diagnostic(
      "--state \(needy.rawValue) needs an earlier release", fix: "Pass one with --since, such as --since v1.4.")
  }
  let isHandOff = invocation[format] == .xliff || (invocation[format] == .csv && !invocation[languages].isEmpty)
  var request = SiteRequest(input: invocation.input)
  request.loader = invocation.loader()
  if isHandOff || selections.contains(.gaps) { request.loader = request.loader.forTranslating() }
  request.languageNames = invocation[languages]
  request.earlierReleases = Array(ifPresent: invocation[since])
  let texts = try LoadedTexts(request)
  invocation.console.report(texts.warnings)

  let bundle = texts.bundle
  let site = invocation[siteURL].map { address in PublishedSite(at: address, lacking: texts.newLanguages) }
  func export(in languages: [LanguageID]) -> StringsExport {
    StringsExport(bundle, languages: languages, selections: selections, news: texts.news, site: site)
  }
  func emit(_ result: ExportedFile) throws(Diagnostic) {
    try invocation.emit(result, isIncomplete: bundle.isIncomplete)
  }
  let chosenLanguages = texts.namedLanguages.nonEmpty ?? Array(bundle.languages.indices)
  switch invocation[format] {
  case .markdown: try emit(try export(in: chosenLanguages).markdown(with: try invocation.templates()))
  case .csv: try emit(export(in: chosenLanguages).csv)
  case .json: try emit(export(in: chosenLanguages).json)
  case .xliff: try emitXLIFF(of: texts, invocation) { language in export(in: [language]).xliff(for: language) }
  }
  return invocation.reportProblems(in: [bundle])
}

/// One language goes into a file. Several, or all translations, go into a folder.
private func emitXLIFF(of texts: LoadedTexts, _ invocation: Invocation, document: (LanguageID) -> ExportedFile)
  throws(Diagnostic)
{
  if let folder = invocation[Options.templates] {
    invocation.console.report(try Templates.warnings(aboutXLIFFTemplateIn: folder))
  }
  let bundle = texts.bundle
  let output = invocation.outputPath
  let namesFolder = output.map { path in path.hasSuffix("/") || Disk.isFolder(path) } == true
  if let language = texts.namedLanguages.only, !namesFolder {
    return try invocation.emit(document(language), isIncomplete: bundle.isIncomplete)
  }

  let languages =
    texts.namedLanguages.nonEmpty ?? bundle.languages.indices.filter { language in language != .development }
  guard let output, namesFolder || !output.ends(with: ".xliff", ".xlf", ".xml"), !languages.isEmpty else {
    let tags = bundle.languages.map(\.tag).listed("or", limit: 12)
    throw Diagnostic(
      "an XLIFF file has only one target language",
      fix: "Pass --lang with one language (\(tags), or a new one), or -o FOLDER for one file per language.")
  }
  let files = languages.map { language in (name: bundle.languages[language].tag + ".xliff", content: document(language))
  }
  try invocation.emit(files, into: output, isIncomplete: bundle.isIncomplete)
}
