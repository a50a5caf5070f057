import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports

/// The translations that got worse in one language.
struct RegressionsContext: TemplateContext {
  let list: ReleaseNotes.ListedRegressions
  let notes: ReleaseNotes

  static let name = "Language that got worse"
  static let variables = Variables<Self> {
    Including(\.language)
    Variable("items", means: "Its translations that got worse, the gravest first", \.items)
    Variable("rest", means: "A sentence that counts those that are not listed", \.list.rest)
  }

  private var language: LanguageContext { LanguageContext(list.language) }

  private var items: [RegressionContext] {
    list.listed.map { regression in RegressionContext(regression: regression, notes: notes) }
  }
}

/// One translation that got worse.
struct RegressionContext: TemplateContext {
  let regression: TranslationRegression
  let notes: ReleaseNotes

  static let name = "Translation that got worse"
  static let variables = Variables<Self> {
    Variable("kind", means: "`lost`, `reverted`, `format` or `longer`", \.regression.kind.rawValue)
    Variable("label", means: "The same in words", \.regression.kind.label)
    Variable("source", means: "The entry’s key", \.regression.source)
    Variable("original", means: "What the development language shows", \.regression.original)
    Variable("old", means: "The translation before", \.regression.old)
    Variable("new", means: "The translation now, if the device shows one", \.regression.new)
    Variable("consequence", means: "If it shows none, a sentence on that", \.consequence)
  }

  private var consequence: Phrase? { notes.consequence(of: regression) }
}
