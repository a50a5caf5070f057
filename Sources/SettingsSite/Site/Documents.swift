import Basics
import SettingsGraph

/// A document that each language has its own of.
enum LocalizedDocument: Sendable {
  case overview, keys, capabilities, changes, plan
  case page(Page)

  /// Its path in a language's folder, without extension.
  var name: String {
    switch self {
    case .overview: "index"
    case .keys: "keys"
    case .capabilities: "capabilities"
    case .changes: "changes"
    case .plan: "plan"
    case .page(let page): "pages/" + page.slug
    }
  }

  var isOverview: Bool {
    if case .overview = self { true } else { false }
  }

  func fileName(in format: SiteFormat) -> String {
    isOverview ? format.indexFile : name + format.pathExtension
  }
}

/// A document or other file that a site has once.
enum SharedDocument: Sendable {
  case home, problems, plan, coverage
  /// The languages side by side in HTML: one page, or with nil all of them.
  case review(PageID?)
  /// The development language beside one other, in Markdown.
  case sideBySide(LanguageID)
  case image(Image)
  case styles, script
  case themeFile(String)
  case data(ScriptData)
  /// The markup of the HTML plans' cases, and one language's texts for its gaps.
  case planCases
  case planTexts(LanguageID)
  /// A script that puts the tray into a document.
  case tray(LanguageID)

  /// From the format's folder.
  func path(in format: SiteFormat, of site: Site) -> String {
    switch self {
    case .home: format.indexFile
    case .problems: "problems" + format.pathExtension
    case .plan: "plan" + format.pathExtension
    case .coverage: "compare/" + format.indexFile
    case .review(let page?): "compare/" + site.bundle.pages[page].path
    case .review(nil): "compare/bundle/index.html"
    case .sideBySide(let language): "compare/\(site.bundle.languages[language].tag).md"
    case .image(let image): image.path(in: format)
    case .styles: "assets/site.css"
    case .script: "assets/site.js"
    case .themeFile(let path): "assets/" + path
    case .data(let data): "assets/data/\(data.name(in: site.bundle)).js"
    case .planCases: "assets/data/\(PlanData.nameOfCases).js"
    case .planTexts(let language): "assets/data/\(PlanData.name(ofTextsIn: site.bundle.languages[language])).js"
    case .tray(let language): "assets/data/tray/\(site.bundle.languages[language].tag).js"
    }
  }
}

/// The one list of what a site holds. A build, the single file and the server all go by it.
extension Site {
  var localizedDocuments: [LocalizedDocument] { documentsOfSingleFile + (audience == .team ? [.plan] : []) }

  var documentsOfSingleFile: [LocalizedDocument] {
    let pages = bundle.pages.map(LocalizedDocument.page)
    let reference: [LocalizedDocument] = audience == .team ? [.keys, .capabilities] : []
    return [.overview] + pages + reference + (hasChanges ? [.changes] : [])
  }

  func sharedDocuments(in format: SiteFormat) -> [SharedDocument] {
    guard audience == .team else { return [.home] + images.map(SharedDocument.image) + (format == .html ? assets : []) }
    let inBothFormats = [.plan, .coverage, .home, .problems] + images.map(SharedDocument.image)
    switch format {
    case .markdown:
      return inBothFormats + languages.filter { $0 != .development }.map(SharedDocument.sideBySide)
    case .html:
      let reviews = bundle.pages.indices.map { SharedDocument.review($0) } + [.review(nil)]
      let planTexts = languages.map(SharedDocument.planTexts)
      let trays = sharesTray ? languages.map(SharedDocument.tray) : []
      return [.planCases] + inBothFormats + reviews + assets + planTexts + trays
    }
  }

  var scriptData: [ScriptData] {
    let ofLanguages = reviewedLanguages.flatMap { language in [ScriptData.pages(language), .texts(language)] }
    return [.rows] + (audience == .team ? [.settings] : []) + ofLanguages
  }

  private var assets: [SharedDocument] {
    let ofTheme = [.styles, .script] + theme.otherFiles.keys.sorted().map(SharedDocument.themeFile)
    return ofTheme + scriptData.map(SharedDocument.data)
  }
}
