import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph

/// The languages side by side in HTML. The sheets hold the development language, and the script adds the others.
struct ReviewContext: DocumentContext {
  let viewpoint: Viewpoint
  /// Nil for the whole bundle.
  let page: PageID?
  /// Rendered already.
  let sheets: Bytes

  static let template = "compare"
  static let formats = [SiteFormat.html]
  static let name = "Review"
  static let variables = Variables<Self> {
    Variable("page", \.reviewedPage)
    Variable("sheets", \.sheets.text)
    Variable("development") { LanguageContext($0.site.bundle.languages[.development]) }
    Variable("others") { $0.otherLanguages.sorted(on: \.englishName).map(LanguageContext.init) }
    Variable("opening", \.openingTags)
  }

  private var site: Site { viewpoint.site }

  /// The least translated first.
  private var otherLanguages: [Language] {
    site.coverage.ranking.filter(site.languages.contains).map { site.bundle.languages[$0] }
  }

  /// The view opens with the two languages that are translated furthest.
  private var openingTags: String { otherLanguages.reversed().prefix(2).map(\.tag).joined(separator: ",") }

  private var reviewedPage: ReviewedPageContext? {
    page.map { ReviewedPageContext(page: PageNameContext($0, in: site), href: viewpoint.address(of: $0)) }
  }
}

struct ReviewedPageContext: TemplateContext {
  let page: PageNameContext
  let href: String

  static let name = "Reviewed page"
  static let variables = Variables<Self> {
    Including { $0.page }
    Variable("href", \.href)
  }
}
