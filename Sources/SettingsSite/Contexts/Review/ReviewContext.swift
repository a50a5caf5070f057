import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The languages side by side in HTML. The sheets hold the development language, and the script adds the others.
struct ReviewContext: DocumentContext {
  let viewpoint: Viewpoint
  /// The page under review, or nil for the whole bundle.
  let page: PageID?
  /// The HTML of each reviewed page's sheet.
  let sheets: [String]

  /// How many languages stand beside the development language when the review opens.
  private static let openingLanguageCount = 2

  static let template = "compare"
  static let formats = [SiteFormat.html]
  static let name = "Review"
  static let variables = Variables<Self> {
    Variable("page", \.reviewedPage)
    Variable("sheets", \.sheets)
    Variable("development", \.developmentLanguage)
    Variable("others", \.otherLanguagesByName)
    Variable("opening", \.openingTags)
    Variable("appName", \.site.bundle.app.displayName)
    Variable("earlierRelease", \.earlierRelease)
    Variable("stateOptions", \.stateOptions)
  }

  private var site: Site { viewpoint.site }
  private var developmentLanguage: LanguageContext { LanguageContext(site.bundle.languages[.development]) }
  private var earlierRelease: Phrase? { (site.history?.steps.first?.from).map(Phrase.release) }
  private var stateOptions: [StateOptionContext] { TextState.allCases.map(StateOptionContext.init) }

  /// The languages other than the development language, the least translated first.
  private var otherLanguages: [Language] {
    site.rankedLanguages.map { language in site.bundle.languages[language] }
  }

  private var otherLanguagesByName: [LanguageContext] {
    site.translationsByName.map(LanguageContext.init)
  }

  /// The tags of the languages that the review opens with: the site's first, and then the most translated.
  /// A regional form of the development language has little to review, so it comes last.
  private var openingTags: String {
    let first = site.homeLanguage == .development ? [] : [site.bundle.languages[site.homeLanguage]]
    let development = site.bundle.languages[.development]
    let others = otherLanguages.reversed().movingToFront { language in !language.isRegionalForm(of: development) }
    let tags = (first + others).map(\.tag).distinct()
    return tags.prefix(Self.openingLanguageCount).joined(separator: ",")
  }

  private var reviewedPage: ReviewedPageContext? {
    guard let page else { return nil }
    return ReviewedPageContext(
      page: PageNameContext(page, in: site),
      href: viewpoint.address(of: page),
      isInWhole: !site.bundle.pages[page].isLicense)
  }
}

/// The page that a review of a single page is about.
struct ReviewedPageContext: TemplateContext {
  let page: PageNameContext
  let href: String
  /// Whether the whole bundle's review has the page too.
  let isInWhole: Bool

  static let name = "Reviewed page"
  static let variables = Variables<Self> {
    Including(\.page)
    Variable("href", \.href)
    Variable("isInWhole", \.isInWhole)
  }
}

/// A state of translation, with the label that the review gives it.
struct StateOptionContext: TemplateContext {
  let state: TextState

  static let name = "State"
  static let variables = Variables<Self> {
    Variable("state", \.state.rawValue)
    Variable("label", \.state.label)
  }
}
