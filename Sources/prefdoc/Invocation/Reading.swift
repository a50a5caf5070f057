import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SettingsReports
import SettingsSite
import Workspace

/// Reads what an invocation's options name.
extension Invocation {
  /// `fallback` is for an input that lacks the bundle that is typed.
  func loader(fallback: ProjectLoader.Choice.Fallback = .refuse, code: ReadingOptions.CodeReading = .none)
    -> ProjectLoader
  {
    var options = configuration.readingOptions
    options.code = self[Options.noCode] ? .none : code
    options.spareEntrySearch = options.code == .none ? nil : .pagesAndSource
    options.readsImages = command.readsImages
    options.appVersion = self[Options.appVersion]
    // The configuration's project, target and build configuration are those of its own input.
    if isTyped(Options.project) || !hasAnotherInput { options.projectFolder = self[Options.project] }
    if isTyped(Options.target) || !hasAnotherInput { options.target = self[Options.target] }
    if isTyped(Options.buildConfiguration) || !hasAnotherInput {
      options.configuration = self[Options.buildConfiguration]
    }
    // Users never get a build for debugging, whichever one the team's documents are about.
    if isForUsers, options.configuration?.namesDebugBuild == true { options.configuration = nil }
    if isTyped(Options.screen) || !hasAnotherInput { options.topView = self[Options.screen] }
    if asksForScreens { options.screens = isTyped(Options.screens) || !hasAnotherInput ? .asked : .whereFound }
    options.lookupRules = self[Options.rules]
    options.appName = self[Options.appName]
    options.appIdentifier = self[Options.appID]
    options.developmentLanguage = self[Options.developmentLanguage]
    options.tableFolders = self[Options.tables]

    let choice = self[Options.bundle].map { path in
      if isTyped(Options.bundle) { return ProjectLoader.Choice(path, fallback: fallback, bindsOtherReleases: true) }
      // The configuration's choice is among the bundles of its own input.
      let namesInputs = typedInput != nil || !command.arguments.contains(where: \.isInput)
      return ProjectLoader.Choice(path, fallback: namesInputs ? .takeAll : .refuse)
    }
    return ProjectLoader(options: options, choice: choice)
  }

  var asksForScreens: Bool { self[Options.screens] || self[Options.screen] != nil }

  /// Every bundle of the input, or the one that `--bundle` names.
  func bundles(code: ReadingOptions.CodeReading = .none) throws(Diagnostic) -> [SettingsBundle] {
    let project = try loader(code: code).load(input)
    console.report(project.warnings)
    return project.bundles
  }

  /// The one bundle of the input.
  func bundle(code: ReadingOptions.CodeReading = .none) throws(Diagnostic) -> SettingsBundle {
    onlyBundle(of: try loader(code: code).load(input, wantsOneBundle: true))
  }

  /// Prints the warnings of a project that was loaded for its one bundle.
  func onlyBundle(of project: Project) -> SettingsBundle {
    console.report(project.warnings)
    return project.bundles[0]
  }

  func language(in bundle: SettingsBundle) throws(Diagnostic) -> LanguageID {
    try self[Options.language].map(bundle.requiredLanguage) ?? .development
  }

  /// What gives prefdoc's own words for the language of `--lang`.
  func speaker(in bundle: SettingsBundle) throws(Diagnostic) -> Speaker {
    let words = try LoadedWords(templatesFolder: self[Options.templates], onlyLanguage: self[Options.interfaceLanguage])
    console.report(words.warnings)
    let language = try language(in: bundle)
    if isForUsers { console.report(words.notes(aboutMissingWordsIn: [language], of: bundle)) }
    return words.choice.speaker(for: language, in: bundle)
  }

  func templates() throws(Diagnostic) -> Templates {
    let folder = self[Options.templates]
    let templates = try Templates(overriddenBy: folder)
    if folder != nil { console.report(templates.unknownNames) }
    return templates
  }

  func sourceLinks() throws(Diagnostic) -> SourceLinks? {
    try self[Options.sourceURL].map(SourceLinks.init)
  }

  var diffOptions: DiffOptions {
    DiffOptions(
      ignoredKeys: self[Options.ignoreKeys], ignoredPages: self[Options.ignorePages], devices: configuration.devices)
  }

  /// The author's notes on the one bundle of a command.
  func notes(on bundle: SettingsBundle) throws(Diagnostic) -> Notes {
    let all = try self[Options.notes].map(Notes.init(folder:)) ?? Notes()
    return all.selecting(for: self[Options.audience]).serving(bundle.location.siteFolder, among: [])
  }

  func notesOptions(in language: Language) -> ReleaseNotes.Options {
    let listsOneLanguage = self[Options.translations] && self[Options.language] != nil
    return ReleaseNotes.Options(
      listsCosmetic: self[Options.cosmetic],
      listsTranslations: self[Options.translations],
      translatedInto: listsOneLanguage ? language.tag : nil,
      headingLevel: self[Options.headingLevel])
  }

  /// From the options that `build` and `serve` share.
  func siteRequest() throws(Diagnostic) -> SiteRequest {
    try refuseForUsers([Options.values, Options.pseudo, Options.codeKeys])
    var request = SiteRequest(input: input)
    request.audience = self[Options.audience]
    request.loader = loader(code: self[Options.codeKeys] && !isForUsers ? .allKeys : .keysOfBundle)
    if !isForUsers {
      request.sourceLinks = try sourceLinks()
      request.addsPseudoLanguages = self[Options.pseudo]
      request.preferencesFiles = self[Options.values]
    }
    request.languageNames = self[Options.languages]
    request.notesFolder = self[Options.notes]
    request.templatesFolder = self[Options.templates]
    request.interfaceLanguage = self[Options.interfaceLanguage]
    request.theme = self[Options.theme]
    request.earlierReleases = self[Options.since]
    request.tagPatterns = self[Options.tags]
    request.keepsPrereleases = self[Options.prereleases]
    request.diffOptions = diffOptions
    request.devices = configuration.devices
    request.lintGrades = configuration.lintGrades
    return request
  }
}
