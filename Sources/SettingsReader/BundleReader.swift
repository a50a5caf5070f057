import Basics
import Inputs
import PropertyLists
import SettingsGraph
import SystemCalls

extension Input {
  /// Reads one of the input's bundles. A damaged file is recorded in the result and stops nothing.
  package func read(_ found: FoundBundle, options: ReadingOptions = ReadingOptions()) throws(Diagnostic)
    -> SettingsBundle
  {
    let bundle = try BundleFiles(found, in: self, cache: options.cache)
    let input = bundle.isPreferenceBundle ? limitedToTweak(around: found) : self
    return try BundleReader(input: input, wholeInput: self, bundle: bundle, options: options).read()
  }

  func read(alone screens: FoundScreens, options: ReadingOptions) throws(Diagnostic) -> SettingsBundle {
    let none = BundleFiles(noneIn: screens.project.input)
    return try BundleReader(input: self, wholeInput: self, bundle: none, options: options, screensAlone: screens).read()
  }
}

/// Reads a bundle in steps. Each makes a new value from the earlier ones, and the last assembles the model.
private struct BundleReader: Sendable {
  let input: Input
  /// With the other tweaks of a repository that has several.
  let wholeInput: Input
  let bundle: BundleFiles
  let options: ReadingOptions
  /// Set where the app has no bundle.
  var screensAlone: FoundScreens?

  func read() throws(Diagnostic) -> SettingsBundle {
    let (pages, ownTables) = inParallel(
      { Result { () throws(Diagnostic) in try readPages() } },
      { Result { () throws(Diagnostic) in try bundle.files.tables(of: bundle.location, options: options) } })
    let ofBundle = try pages.get()
    let (project, screens) = try projectAndScreens()
    let identity = try AppIdentity(of: bundle, in: project)
    let appIdentifier = options.appIdentifier ?? identity.identifier
    let screenFiles = screens?.files(after: ofBundle, appIdentifier: appIdentifier, options: options) ?? []
    let graph = screenFiles.isEmpty ? ofBundle : PageGraph(PerFile(ofBundle.files + screenFiles))
    var structure = PageStructure(graph, in: bundle, options: options)

    let tables = PerTable(try ownTables.get() + borrowedTables(for: ofBundle))
    let folders = LanguageFolders(
      folders: bundle.files.languageFolders + tables.compactMap(\.languageFolder),
      developmentLanguage: options.developmentLanguage ?? identity.developmentLanguage ?? screens?.sourceLanguage
        ?? options.assumedDevelopmentLanguage,
      addedTags: options.addedLanguages + (screens?.languageTags ?? []))
    let app = try identity.app(
      rootTitle: structure.rootTitle, developmentTag: folders.languages[.development].tag, options: options)

    let variants = VariantChoice(graph, folders: folders)
    let names = StableNames(graph, tree: structure.tree, variants: variants)
    let index = TableIndex(tables, folders: folders)
    let tableChoices = chooseTables(for: structure, among: index, languages: folders.languages)
    structure = structure.addingTexts(foundBy: tableChoices)
    let requests = TextRequests(
      files: structure.graph.files, languages: folders.languages.indices, variants: variants, anchors: names.anchors,
      tableChoices: tableChoices)
    let appResolver = AppTextResolver(
      screens?.tables ?? AppTables(), languages: folders.languages, firstID: tables.endIndex, options: options)
    let resolver = TextResolver(tables: index, folders: folders, options: options)
    let nameLists = NameLists(
      excusedKeys: options.keysWithUntranslatedChoices, tables: index, tableChoices: tableChoices,
      appResolver: appResolver)
    let texts = TextCatalog(
      requests, resolver: resolver, appResolver: appResolver, nameLists: nameLists, cache: options.cache)
    try texts.requireWithinLimit(folders.languages, bundle: bundle.location)
    let images = try ImageCatalog(
      names: options.readsImages ? structure.imageNames : [], in: bundle.files, folders: folders)

    let edits = PageEdits(of: PerFile(Array(structure.graph.files.prefix(ofBundle.files.count))), in: project)
    var build = project?.build ?? BuildFacts()
    build.maySetAnyRow = edits.maySetAnyRow
    let tablesOfApp = TablesOfApp(structure: structure, project: edits.writesTables ? nil : project)
    var assembly = Assembly(
      structure: structure, languages: folders.languages, variants: variants, names: names, texts: texts,
      images: images, options: options, edits: edits,
      codeUses: try CodeUses(structure: structure, project: project, options: options).find(tables: tables),
      tablesOfApp: try tablesOfApp.find(beside: tables))
    var rows = BundleRows(pages: assembly.pages(), files: assembly.files())
    let secretKeys = try secretKeys(of: graph, in: project)
    let code = try readCode(of: project, rows: rows, app: app, hasScreens: screens != nil)
    if screens != nil {
      assembly.structure = structure.updatingFiles(with: ScreenDefaults(code: code, secretKeys: secretKeys).applied)
      rows = BundleRows(pages: rows.pages, files: assembly.files())
    }
    let askedCode = options.code == .none ? nil : code
    let ofScreens = screens?.found.warnings ?? []
    // A damaged source file gets one warning.
    let ofCode = (askedCode?.warnings ?? []).filter { warning in
      !ofScreens.contains { other in other.place == warning.place }
    }
    let mention = Array(ifPresent: code?.unreadTopView).map(Self.note(aboutScreensUnder:))

    return SettingsBundle(
      location: location(with: screens, files: screenFiles),
      app: app,
      build: build,
      languages: folders.languages,
      pages: rows.pages,
      files: rows.files,
      texts: texts.texts,
      tables: PerTable(tables + appResolver.files.tables),
      inventory: bundle.inventory(
        pages: graph.files, imageFailures: images.failures, catalogFailures: screens?.catalogFailures ?? []),
      code: askedCode?.index(of: options.code, secretKeys: secretKeys),
      secretKeys: secretKeys,
      spareEntries: try searchForSpareEntries(of: tables, texts: texts.texts, in: project, files: rows.files),
      projectWarnings: identity.warnings + ofCode + ofScreens + mention)
  }

  /// Where there are screens, the project's product is their app.
  private func projectAndScreens() throws(Diagnostic) -> (project: HostProject?, screens: OwnScreens?) {
    if let screensAlone { return (screensAlone.project, try OwnScreens(screensAlone)) }
    let project = try HostProject(around: bundle, in: input, options: options)
    guard let project, options.screens.isBesideBundle, bundle.mayStandBesideScreens,
      let found = try ScreenSearch(project: project, options: options).run()
    else { return (project, nil) }
    return (found.project, try OwnScreens(found))
  }

  private func location(with screens: OwnScreens?, files: [FileDraft]) -> BundleLocation {
    guard let screens else { return bundle.location }
    // Should the bundle have a file of the same path, that path stays the bundle's.
    let paths = screens.paths(of: files).subtracting(bundle.files.paths)
    return bundle.location.adding(screenFiles: paths, in: screens.found.project.input.location)
  }

  private static func note(aboutScreensUnder view: String) -> Diagnostic {
    Diagnostic(
      "the app also has SwiftUI settings screens, starting at \(view)", severity: .note,
      fix: "Pass --screens to include them.")
  }

  private func secretKeys(of graph: PageGraph, in project: HostProject?) throws(Diagnostic) -> SecretKeys {
    var keys = SecretKeys(graph.files.secureKeys).union(options.laterSecretKeys)
    let isInputJustThesePages = bundle.found.folder.isEmpty && graph.files.allSatisfy { $0.source.failure == nil }
    if !isInputJustThesePages { keys = keys.union(try wholeInput.secretKeys.keys(in: wholeInput.files)) }
    guard let named = project?.input, options.projectFolder != nil else { return keys }
    return keys.union(try named.secretKeys.keys(in: named.files))
  }

  /// The defaults of screens depend on the code, so with those every command reads it.
  private func readCode(of project: HostProject?, rows: BundleRows, app: AppInfo, hasScreens: Bool) throws(Diagnostic)
    -> CodeReader?
  {
    guard let project, options.code != .none || hasScreens else { return nil }
    let looksForScreens = options.mentionsScreens && !options.screens.isBesideBundle && !hasScreens
    return try CodeReader(
      project, rows: rows, app: app, looksForScreens: looksForScreens && bundle.mayStandBesideScreens)
  }

  private func searchForSpareEntries(
    of tables: PerTable<StringsTable>, texts: PerText<LocalizedText>, in project: HostProject?, files: PerFile<PageFile>
  ) throws(Diagnostic) -> SpareEntries {
    // A tweak's code may read any entry, so none of them is spare.
    let isTweak = files.contains { $0.lookupRules == .preferences }
    guard let extent = options.spareEntrySearch, !isTweak, screensAlone == nil else { return SpareEntries() }
    let search = SpareEntrySearch(tables: tables, shownTexts: texts, extent: extent)
    return try search.run(in: project, bundle: bundle.location)
  }

  private func readPages() throws(Diagnostic) -> PageGraph {
    guard screensAlone == nil else { return PageGraph(PerFile()) }
    let onlyPage = bundle.found.onlyPage
    let plistsByClass = try TweakProject(around: bundle, in: input)?.plistsByClass() ?? [:]
    let linker = Linker(configuredLinks: options.links, plistsByClass: plistsByClass)

    let ownFiles = PageFiles.read(bundle.plists, onlyPage: onlyPage, textKeys: options.textKeys)
    let lentFiles = try LentPages(for: bundle, in: input)?.pages(for: ownFiles, textKeys: options.textKeys) ?? []
    let allFiles = PerFile(ownFiles + lentFiles)
    let files = onlyPage.map { linker.files(reachedFrom: $0, among: allFiles) } ?? allFiles
    guard !files.isEmpty else {
      let path = input.location(of: bundle.found.path)
      throw Diagnostic("contains no settings page: no plist has PreferenceSpecifiers or items", file: path)
    }

    return linker.graph(of: files)
  }

  private func borrowedTables(for graph: PageGraph) throws(Diagnostic) -> [StringsTable] {
    let ofLentPages = try LentPages(for: bundle, in: input)?.tables(for: graph) ?? []
    guard screensAlone == nil else { return [] }
    let others = options.tableFolders.isEmpty ? try supportTables(for: graph) : try configuredTables()
    return ofLentPages + others
  }

  /// Those of a tweak's support bundles that have the bundle's texts.
  private func supportTables(for graph: PageGraph) throws(Diagnostic) -> [StringsTable] {
    guard let tweak = TweakProject(around: bundle, in: input) else { return [] }
    let sources = graph.allRows.flatMap { graph[$0].texts }.map(\.source)
    return try tweak.supportTables(having: sources.distinct())
  }

  private func configuredTables() throws(Diagnostic) -> [StringsTable] {
    var tables: [StringsTable] = []
    for folder in options.tableFolders {
      let files = InputFiles(try FolderTree(whole: folder))
      tables += try files.tables(lentTo: bundle.location, at: path(toTableFolder: folder))
    }
    return tables
  }

  /// From a bundle that is not on disk there is no way to the folder, so its name stands in.
  private func path(toTableFolder folder: String) -> String {
    guard let here = Disk.realPath(of: bundle.location.displayPath), let there = Disk.realPath(of: folder) else {
      return folder.fileName
    }
    return there.path(from: here).nonEmpty ?? "."
  }

  private func chooseTables(for structure: PageStructure, among tables: TableIndex, languages: PerLanguage<Language>)
    -> PerFile<TableChoice>
  {
    let graph = structure.graph
    let languageNames = LanguageNames(languages)
    return graph.files.mapIDs { file in
      TableChoice(
        for: graph.files[file],
        rules: structure.inheritance.lookupRules[file],
        isLicense: structure.licenses.contains(graph.pageOfFile[file]),
        tables: tables,
        assumedTable: options.assumesTables ? structure.tableToAssume(for: file, among: tables) : nil,
        languageNames: languageNames)
    }
  }
}
