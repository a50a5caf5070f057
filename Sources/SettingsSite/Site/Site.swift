import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording
import Synchronization

/// An analyzed bundle, with the templates, notes and options that its site is rendered with.
package final class Site: Sendable {
  package struct Options: Sendable {
    /// Nil for all.
    package var languages: [LanguageID]?
    package var words = WordChoice()
    package var notes = Notes()
    package var deviceValues: [DeviceValues.File] = []
    package var isOneOfSeveral = false
    package var sourceLinks: SourceLinks?
    package var flavor = MarkdownFlavor.github
    package var pictures: PictureChoice?
    /// Makes it a site for users.
    package var help: HelpContent?

    package init() {}
  }

  package let bundle: SettingsBundle
  /// Those that the site has pages in. There is at least one.
  package let languages: [LanguageID]
  package let notes: NoteBook

  let analysis: BundleAnalysis
  /// Nil in the team's site.
  let help: HelpContent?
  let templates: Templates
  let theme: Theme
  /// For each of the bundle's languages, what gives prefdoc's own words on its pages.
  let speakers: PerLanguage<Speaker>
  let interfaceAttributes: PerLanguage<InterfaceContext.Attributes>
  /// The site's languages but the development language, as every page of the review lists them.
  let translationsByName: [Language]
  let plans: SitePlans
  let isOneOfSeveral: Bool
  let flavor: MarkdownFlavor
  /// What each page's picture shows in each language. Nil in a site without pictures.
  let pictures: PerLanguage<PerPage<PictureChoice.Subject?>>?
  let sourceLinks: SourceLinks?
  let deviceValues: DeviceValues
  let findings: SiteFindings
  let settingCounts: PerPage<Int>
  let textNumbers: PerText<Int>
  /// How many entries the capabilities matrix has.
  let conditionalCount: Int
  /// By digest, the images that more than a few rows show.
  let repeatedImages: [String: Image]
  let renderedSheets = Mutex<[PageID: String]>([:])

  package init(_ analysis: BundleAnalysis, templates: Templates, theme: Theme, options: Options = Options()) {
    self.analysis = analysis
    self.templates = templates
    self.theme = theme
    help = options.help
    bundle = analysis.bundle
    languages = options.languages ?? Array(bundle.languages.indices)
    isOneOfSeveral = options.isOneOfSeveral
    flavor = options.flavor
    pictures = options.pictures?.subjects(in: bundle)
    sourceLinks = options.sourceLinks

    let speakers = bundle.languages.mapIDs { language in options.words.speaker(for: language, in: analysis.bundle) }
    self.speakers = speakers
    interfaceAttributes = speakers.mapIDs { language in InterfaceContext.Attributes(of: speakers[language]) }
    let translations = analysis.coverage.ranking.filter(languages.contains).map { id in analysis.bundle.languages[id] }
    translationsByName = speakers[languages[0]].sorted(translations, by: \.name)
    plans = SitePlans(analysis)
    findings = SiteFindings(analysis.findings, in: bundle)
    notes = options.help?.notes ?? NoteBook(options.notes, bundle: bundle, keys: analysis.keys)
    deviceValues = DeviceValues(options.deviceValues, bundle: bundle, keys: analysis.keys)
    settingCounts = bundle.pages.mapValues(bundle.settingCount)
    repeatedImages = Self.repeatedImages(in: bundle)
    textNumbers = bundle.stableTextNumbers
    let shownFiles = bundle.pages.flatMap(\.shownFiles.development)
    conditionalCount = analysis.availability.conditionalParts(of: shownFiles).count
  }

  package var keys: [KeyEntry] { analysis.keys }
  var history: History? { analysis.history }
  var audience: Audience { help == nil ? .team : .users }
  var hasChanges: Bool { history != nil || help?.releases.isEmpty == false }
  var availability: Availability { analysis.availability }
  var tapPaths: TapPaths { analysis.tapPaths }
  var coverage: Coverage { analysis.coverage }
  var translationChecks: TranslationChecks { analysis.translationChecks }
  var textNews: TextNews? { analysis.textNews }

  private static func repeatedImages(in bundle: SettingsBundle) -> [String: Image] {
    let mostRepeats = 3
    let uses = bundle.imageReferences.compactMap(\.image.development).grouped(by: \.digest)
    return uses.filter { $0.members.count > mostRepeats }.map(\.members[0]).keyed(by: \.digest)
  }

  /// Documents without a language of their own have this one's words, and link to its pages.
  var homeLanguage: LanguageID { languages[0] }
  package var homeSpeaker: Speaker { speakers[homeLanguage] }

  /// Only a script can use the tray, so each language has it once, as a script. A user's own may differ by page.
  var sharesTray: Bool { !templates.hasUsersHTML }

  var hasTranslations: Bool { languages.contains { $0 != .development } }

  /// The review always shows the development language, even where the site has no pages in it.
  var reviewedLanguages: [LanguageID] { (languages + [.development]).distinct() }

  /// The site's languages other than the development language, the least translated first.
  var rankedLanguages: [LanguageID] { coverage.ranking.filter(languages.contains) }

  /// Those that the review of the whole bundle has.
  var reviewedPages: [PageID] { bundle.pagesWithoutLicenses }

  /// What the script keeps a tester's state under, so that one app's never shows in another's site.
  var storageName: String? { (bundle.app.identifier ?? bundle.app.name).map(storageName(ofApp:)) }

  /// What that was while the app's identifier was not known.
  var formerStorageName: String? {
    bundle.app.identifier == nil ? nil : bundle.app.name.map(storageName(ofApp:))
  }

  private func storageName(ofApp app: String) -> String {
    isOneOfSeveral ? "\(app)/\(bundle.location.siteFolder)" : app
  }

  /// Every image that some document shows.
  var images: [Image] {
    let releases = history?.steps.flatMap { [$0.diff.old.bundle, $0.diff.new.bundle] } ?? []
    let inRows = ([bundle] + releases).flatMap(\.imageReferences).flatMap(\.image.all)
    return ((inRows + [bundle.app.icon?.image]).compacted() + notes.images).distinct(by: \.digest)
  }
}
