import Basics
import Phrasing
import SettingsGraph
import SettingsWording

/// The Markdown documents of a build with their titles, in the order of a table of contents.
struct Outline: Sendable {
  /// One line of the table of contents.
  struct Entry: Sendable {
    /// Where GitHub has it, from the top of the site. Nil for a mere heading.
    let path: String?
    let title: String
    var depth = 0
    let language: Language
    /// The name of its app, in a build of several.
    var appName: String?
    /// Whether it is in another language than its site's first page.
    var isTranslation = false
    /// Whether a table of contents that must stay short leaves it out.
    var isMinor = false
  }

  let title: String
  /// That of the first page.
  let language: Language
  let speaker: Speaker
  let audience: Audience
  let entries: [Entry]
  /// By path.
  let documents: [String?: Entry]
  /// A site has its first page and its plan twice. For the path of each copy, this is the other's.
  let originals: [String: String]

  /// `renderers` are for Markdown, one for each site.
  init(of renderers: [DocumentRenderer]) {
    let first = renderers[0].site
    language = first.bundle.languages[first.homeLanguage]
    speaker = first.homeSpeaker
    audience = first.audience
    if let only = renderers.only {
      title = first.title
      entries = only.entries
    } else {
      title = speaker.sayAsData(Words.device.settings)
      let list = Entry(
        path: SiteFormat.markdown.startPath, title: speaker.sayAsData(Words.nav.overview), language: language)
      let ofSites = renderers.flatMap { [language] renderer in
        Entry.section(titled: renderer.site.title, in: language, of: renderer.entries)
      }
      entries = [list] + ofSites
    }
    documents = entries.keyed(by: \.path)
    originals = Dictionary(uniqueKeysWithValues: renderers.flatMap(\.copies))
  }
}

extension Outline.Entry {
  /// A heading with the entries under it. Nothing without entries.
  fileprivate static func section(titled title: String, in language: Language, of members: [Self]) -> [Self] {
    guard !members.isEmpty else { return [] }
    let heading = Self(path: nil, title: title, language: language, isMinor: members.allSatisfy(\.isMinor))
    let indented = members.map { member in
      var member = member
      member.depth += 1
      return member
    }
    return [heading] + indented
  }
}

extension Site {
  fileprivate var title: String {
    homeSpeaker.sayAsData(bundle.app.headingOfHelp(in: bundle.languages[homeLanguage]))
  }
}

extension DocumentRenderer {
  /// Deeper pages stand beside their parents.
  private static let deepestPage = 3

  private var appName: String? { site.isOneOfSeveral ? site.bundle.app.name : nil }

  fileprivate var copies: [(path: String, original: String)] {
    let home = site.homeLanguage
    let ofFirstPage = (path(of: .overview, in: home), path(of: .home))
    return site.audience == .team ? [ofFirstPage, (path(of: .plan), path(of: .plan, in: home))] : [ofFirstPage]
  }

  fileprivate var entries: [Outline.Entry] {
    let home = site.bundle.languages[site.homeLanguage]
    let ofOtherLanguages = site.languages.dropFirst().flatMap { id in
      let language = site.bundle.languages[id]
      return Outline.Entry.section(titled: language.nativeName, in: language, of: entries(in: id))
    }
    let heading = site.homeSpeaker.sayAsData(Words.help.inOtherLanguages)
    return entries(in: site.homeLanguage) + sharedEntries
      + Outline.Entry.section(titled: heading, in: home, of: ofOtherLanguages)
  }

  private func entries(in language: LanguageID) -> [Outline.Entry] {
    let isHome = language == site.homeLanguage
    return site.localizedDocuments.map { document in
      var entry = Outline.Entry(
        path: isHome && document.isOverview ? path(of: .home) : path(of: document, in: language),
        title: site.speakers[language].sayAsData(title(of: document, in: language)),
        language: site.bundle.languages[language],
        appName: appName,
        isTranslation: !isHome,
        isMinor: !isHome)
      if case .page(let page) = document {
        // The first page's children stand beside it, or everything would be under one heading.
        entry.depth = min(max(page.depth - 1, 0), Self.deepestPage)
        entry.isMinor = entry.isMinor || site.bundle.isListedLicense(site.bundle.id(of: page))
      }
      return entry
    }
  }

  private func title(of document: LocalizedDocument, in language: LanguageID) -> Phrase {
    switch document {
    case .overview: site.audience == .team ? Words.nav.overview : Words.help.allSettings
    case .changes: site.audience == .team ? Words.nav.changes : Words.whatsNew.heading
    case .keys: Words.nav.keys
    case .capabilities: Words.nav.capabilities
    case .plan: Words.nav.plan
    case .page(let page): site.tapPaths.distinctTitle(of: site.bundle.id(of: page), in: language)
    }
  }

  private var sharedEntries: [Outline.Entry] {
    guard site.audience == .team else { return [] }
    let home = site.bundle.languages[site.homeLanguage]
    func entry(_ document: SharedDocument, titled title: Phrase) -> Outline.Entry {
      Outline.Entry(
        path: path(of: document), title: site.homeSpeaker.sayAsData(title), language: home, appName: appName)
    }
    let original = site.bundle.languages[.development].name
    let comparisons = site.languages.filter { language in language != .development }.map { language in
      var entry = entry(
        .sideBySide(language),
        titled: Words.coverage.sideBySide(original: original, language: site.bundle.languages[language].name))
      entry.depth = 1
      entry.isMinor = true
      return entry
    }
    return [entry(.problems, titled: Words.nav.problems), entry(.coverage, titled: Words.nav.languages)] + comparisons
  }
}
