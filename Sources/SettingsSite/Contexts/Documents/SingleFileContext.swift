import Basics
import MustacheEngine
import Phrasing
import SettingsGraph

/// A whole site as one HTML document.
struct SingleFileContext: DocumentContext {
  let site: Site
  /// Nil where the site has only the development language.
  let review: InlineReviewContext?

  static let template = "single"
  static let formats = [SiteFormat.html]
  static let name = "Single file"
  static let variables = Variables<Self> {
    Variable("parts", \.parts)
    Variable("otherParts") { Array($0.parts.dropFirst()) }
    Variable("review", \.review)
    Variable("inline", \.assets)
  }

  /// One for each of the site's languages.
  var parts: [LanguagePartContext] {
    site.languages.map { language in LanguagePartContext(site: site, language: language) }
  }

  private var assets: InlineAssetsContext { InlineAssetsContext(site: site) }
}

/// One language's documents in a single file.
struct LanguagePartContext: TemplateContext {
  let frame: FrameContext
  let speaker: Speaker
  private let documents: [any DocumentContext]

  init(site: Site, language: LanguageID) {
    let addresses = site.addresses(inSingleFileFor: language)
    let viewpoint = Viewpoint(site, languages: LanguageGroup(only: language), addresses: addresses)
    frame = FrameContext(viewpoint: viewpoint, document: .overview)
    speaker = site.speakers[language]
    documents = site.documentsOfSingleFile.map { document in document.context(from: viewpoint) }
  }

  static let name = "Language in a single file"
  static let variables = Variables<Self> {
    Including(\.frame)
    Variable("overview", \.overview)
    Variable("allPages", \.pages)
    Variable("keyIndex", \.keyIndex)
    Variable("matrix", \.capabilities)
    Variable("history", \.history)
    Variable("helpOverview") { $0.all(HelpOverviewContext.self) }
    Variable("helpPages") { $0.all(HelpPageContext.self) }
    Variable("helpNews") { $0.all(HelpNewsContext.self) }
  }

  /// Each part has the words of its own language.
  var templateValue: TemplateValue { .spoken(self, by: speaker) }

  private var overview: OverviewContext? { all(OverviewContext.self).first }
  private var pages: [PageDocumentContext] { all(PageDocumentContext.self) }
  private var keyIndex: KeyIndexContext? { all(KeyIndexContext.self).first }
  private var capabilities: CapabilitiesContext? { all(CapabilitiesContext.self).first }
  private var history: HistoryContext? { all(HistoryContext.self).first }

  /// The language's documents of one kind.
  private func all<Document: DocumentContext>(_ kind: Document.Type) -> [Document] {
    documents.compactMap { document in document as? Document }
  }
}

/// The review of the whole bundle in a single file.
struct InlineReviewContext: TemplateContext {
  private let review: ReviewContext
  /// The review has an `id` for each language, since an anchor starts with the language that is being read.
  private let ids: [String]

  init(site: Site) throws(Diagnostic) {
    let addresses = site.addresses(inSingleFileFor: site.homeLanguage)
    var sheets: [String] = []
    for page in site.reviewedPages {
      let sheet = SheetContext(site: site, page: page, addresses: addresses)
      sheets.append(try site.templates.render(sheet, as: .html, by: site.homeSpeaker).text)
    }
    let viewpoint = Viewpoint(site, languages: LanguageGroup(only: site.homeLanguage), addresses: addresses)
    review = ReviewContext(viewpoint: viewpoint, page: nil, sheets: sheets)
    ids = site.languages.map { language in site.addresses(inSingleFileFor: language).reviewID }
  }

  static let name = "Review in a single file"
  static let variables = Variables<Self> {
    Including(\.review)
    Variable("id", \.ids.first)
    Variable("otherIDs", \.otherIDs)
  }

  private var otherIDs: [String] { Array(ids.dropFirst()) }
}
