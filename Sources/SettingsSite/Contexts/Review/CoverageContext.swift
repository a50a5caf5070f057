import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The table of languages against pages, which counts the texts in each state of translation.
struct CoverageContext: DocumentContext {
  private let site: Site
  /// The pages on which any language has a text to count.
  private let pages: [PageNameContext]

  init(site: Site) {
    let bundle = site.bundle
    let pagesWithTexts = bundle.pagesWithoutLicenses.filter { page in
      bundle.languages.indices.contains { language in site.coverage.counts(on: page, in: language).total > 0 }
    }
    self.site = site
    pages = pagesWithTexts.map { page in PageNameContext(page, in: site) }
  }

  static let template = "coverage"
  static let name = "Coverage"
  static let variables = Variables<Self> {
    Variable("states", means: "The states, for the table’s columns", \.stateLabels)
    Variable("pages", means: "The pages that have texts", \.pages)
    Variable("ranking", means: "The languages, the least translated first", \.ranking)
    Variable("textCount", \.textCount)
    Variable("hasGaps", \.hasGaps)
    Variable("listsGapsByPage", \.listsGapsByPage)
    Variable("isLocalized") { !$0.pages.isEmpty }
  }

  private var stateLabels: [Phrase] { site.occurringStates.map(\.label) }
  private var textCount: Phrase { Words.count.texts(count: site.coverage.totals[.development].total) }

  /// Whether any language has a text that is missing, is dropped or falls back.
  private var hasGaps: Bool { site.occurringStates.contains(where: \.isProblem) }

  /// With one page, the column would repeat the counts.
  private var listsGapsByPage: Bool { hasGaps && pages.count > 1 }

  private var ranking: [RankedLanguageContext] {
    let languages = site.rankedLanguages + [.development]
    return languages.map { language in RankedLanguageContext(site: site, language: language, pages: pages) }
  }
}

/// One language's line in the coverage table.
struct RankedLanguageContext: TemplateContext {
  let site: Site
  let language: LanguageID
  /// The pages that have texts.
  let pages: [PageNameContext]

  static let name = "Ranked language"
  static let variables = Variables<Self> {
    Including(\.progress)
    Variable("counts", means: "Its counts in all, one for each of `states`", \.totals)
    Variable("cells", means: "Its counts on each of `pages`", \.cells)
  }

  private var progress: ProgressContext { ProgressContext(site: site, language: language) }

  private var totals: [StateCountContext] {
    let counts = site.coverage.totals[language]
    return site.occurringStates.map { state in StateCountContext(state: state, count: counts[state]) }
  }

  private var cells: [CoverageCellContext] {
    pages.map { page in
      CoverageCellContext(page: page, counts: site.coverage.counts(on: page.id, in: language))
    }
  }
}

/// The cell of the coverage table for one page in one language.
struct CoverageCellContext: TemplateContext {
  let page: PageNameContext
  let counts: Coverage.Counts

  static let name = "Coverage of a page"
  static let variables = Variables<Self> {
    Including(\.page)
    Variable("counts", means: "The states that occur on it", \.stateCounts)
  }

  private var stateCounts: [StateCountContext] {
    let occurringStates = TextState.counted.filter { state in counts[state] > 0 }
    return occurringStates.map { state in StateCountContext(state: state, count: counts[state]) }
  }
}

/// How many texts are in one state of translation.
struct StateCountContext: TemplateContext {
  let state: TextState
  let count: Int

  static let name = "Count"
  static let variables = Variables<Self> {
    Variable("state", means: "The state", \.state.rawValue)
    Variable("words", means: "The same in plain words", \.state.label)
    Variable("count", means: "How many texts are in it, if any", \.count.nonZero)
    Variable("isProblem", \.state.isProblem)
  }
}

extension Site {
  /// The states that get a column: those in which any language has a text.
  fileprivate var occurringStates: [TextState] {
    let totals = reviewedLanguages.map { language in coverage.totals[language] }
    return TextState.counted.filter { state in
      totals.contains { counts in counts[state] > 0 }
    }
  }
}

extension TextState {
  /// The states that the coverage table counts.
  fileprivate static let counted = allCases.filter { state in state != .unlocalized }
}
