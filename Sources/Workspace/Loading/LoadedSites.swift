import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SettingsReports
import SettingsSite
import SystemCalls

/// The sites of a request, read and analyzed but not yet rendered.
package struct LoadedSites: Sendable {
  package let collection: SiteCollection
  /// The bundles of the sites and of their earlier releases.
  package let allBundles: [SettingsBundle]
  /// About the input, its history, the user's templates and the notes.
  package let warnings: [Diagnostic]
  let templates: Templates
  private let audience: Audience
  /// As they were read. A site for users has one without file names.
  private let currentBundles: [SettingsBundle]

  package init(_ request: SiteRequest) throws(Diagnostic) {
    let project = try request.loader.load(request.input, wantsOneBundle: request.isSingleFile)
    let bundles = request.addsPseudoLanguages ? project.bundles.map { $0.addingPseudoLanguages() } : project.bundles
    let theme = try Theme(named: request.theme, for: request.audience == .users ? .help : .teamSite)
    let templates = try Templates(overriddenBy: request.templatesFolder)
    let words = try LoadedWords(templatesFolder: request.templatesFolder, onlyLanguage: request.interfaceLanguage)
    let notes = try request.notesFolder.map(Notes.init(folder:))?.selecting(for: request.audience) ?? Notes()

    var common = Site.Options()
    common.words = words.choice
    common.flavor = request.flavor
    common.pictures = request.pictures
    common.sourceLinks = request.sourceLinks
    common.deviceValues = try request.preferencesFiles.map(Self.readPreferences)
    try Self.check(languageNames: request.languageNames, in: bundles)

    let publication = request.audience == .users ? try Publication(of: bundles, options: request.diffOptions) : nil
    let documented = bundles.indices.filter { index in publication?.bundles[index].isEmpty != true }
    common.isOneOfSeveral = documented.count > 1

    let folders = SiteCollection.folders(for: bundles)
    let finder = ReleaseFinder(for: request, among: bundles)
    let earlier = try bundles.map(finder.releases(before:))
    let sites = documented.map { index in
      let bundle = bundles[index]
      var options = common
      options.languages = Self.languages(of: bundle, for: request)
      let ownNotes = notes.serving(folders[index].nonEmpty ?? bundle.location.siteFolder, among: folders)
      let releases = earlier[index].releases
      let analysis: BundleAnalysis
      if let publicBundle = publication?.bundles[index] {
        let history = UserHistory(releases: releases, current: publicBundle, options: request.diffOptions)
        options.help = HelpContent(publicBundle, notes: ownNotes, history: history)
        analysis = BundleAnalysis(forUsers: publicBundle)
      } else {
        let history = releases.nonEmpty.map { releases in
          History(releases: releases, current: bundle, options: request.diffOptions)
        }
        options.notes = ownNotes
        analysis = BundleAnalysis(bundle, history: history, devices: request.devices, lintGrades: request.lintGrades)
      }
      return Site(analysis, templates: templates, theme: theme, options: options)
    }

    self.templates = templates
    audience = request.audience
    currentBundles = bundles
    collection = SiteCollection(sites, formats: request.formats, flavor: request.flavor)
    allBundles = bundles + earlier.flatMap(\.releases).map(\.bundle)
    let templateWarnings = request.templatesFolder == nil ? [] : templates.unknownNames
    let aboutBundles = publication?.warnings ?? bundles.notesAboutUnknownApps(needsIdentifier: !request.formats.isEmpty)
    var aboutWords: [Diagnostic] = []
    if request.audience == .users, !request.formats.isEmpty {
      aboutWords = sites.flatMap { site in words.notes(aboutMissingWordsIn: site.languages, of: site.bundle) }
    }
    warnings =
      project.warnings + aboutBundles + earlier.flatMap(\.warnings) + templateWarnings + words.warnings + aboutWords
      + Self.noteWarnings(of: sites)
  }

  /// "12 pages, 40 keys and 3 languages".
  package var summary: String {
    let sites = collection.sites
    let pages = counted(sites.map(\.bundle.pages.count).reduce(0, +), "page")
    let keys =
      switch audience {
      case .team: counted(sites.map(\.keys.count).reduce(0, +), "key")
      case .users: counted(sites.map(\.bundle.settingIndex.count).reduce(0, +), "setting")
      }
    guard let site = sites.only else { return "\(sites.count) bundles, \(pages) and \(keys)" }
    return "\(pages), \(keys) and \(counted(site.languages.count, "language"))"
  }

  /// The bundles' folders, and the source and tables of the screens.
  package var pagePaths: [String] {
    currentBundles.flatMap { bundle in
      (bundle.hasBundle ? [bundle.location.displayPath] : []) + bundle.location.displayedScreenFiles
    }
  }

  /// The faults of the pages and tables that were sound when `earlier` was loaded.
  package func damage(since earlier: LoadedSites) -> [Diagnostic] {
    let damagedBefore = Set(earlier.damage.map(\.place?.file))
    return damage.filter { !damagedBefore.contains($0.place?.file) }
  }

  private var damage: [Diagnostic] { allBundles.flatMap { $0.unreadFileErrors + $0.damagedTableWarnings } }

  /// Of several bundles, one may lack a language that another has.
  private static func check(languageNames: [String], in bundles: [SettingsBundle]) throws(Diagnostic) {
    for name in languageNames where bundles.allSatisfy({ $0.language(named: name) == nil }) {
      throw bundles[0].unknownLanguageError(name)
    }
  }

  /// Nil for all.
  private static func languages(of bundle: SettingsBundle, for request: SiteRequest) -> [LanguageID]? {
    guard request.isSingleFile || !request.languageNames.isEmpty else { return nil }
    let named = request.languageNames.compactMap(bundle.language(named:)).nonEmpty ?? [.development]
    let pseudo = bundle.languages.indices.filter { bundle.languages[$0].isPseudo }
    return (named + pseudo).distinct()
  }

  private static func readPreferences(at path: String) throws(Diagnostic) -> DeviceValues.File {
    let bytes = try Disk.read(path, limit: Limits.fileBytes + 1)
    guard let values = try PropertyList.parse(bytes, file: path).value.dictionary else {
      throw Diagnostic("is not a preferences plist: its root is not a dictionary", file: path)
    }
    return DeviceValues.File(name: path.fileName, values: values)
  }

  /// Where notes serve several bundles, only what fits none of them is worth a warning.
  private static func noteWarnings(of sites: [Site]) -> [Diagnostic] {
    sites.map(\.notes).grouped(by: \.location).flatMap { _, books in
      let identitiesOfEach = books.map { Set($0.warnings.map(\.identity)) }
      return books[0].warnings.filter { warning in identitiesOfEach.allSatisfy { $0.contains(warning.identity) } }
    }
  }
}

extension Diagnostic {
  /// The same for one warning about a note, whichever bundle it was read for.
  fileprivate var identity: [String] { [place?.description ?? ""] + subject }
}
