import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsReports

/// The translations that got worse between two releases.
struct RegressionsContext: TemplateContext {
  let lines: [RegressionContext]
  let rest: Phrase?

  static let name = "Translations that got worse"
  static let variables = Variables<Self> {
    Variable("lines", means: "One for each, or for a text that got worse in many languages", \.lines)
    Variable("rest", means: "A sentence that counts those that are not listed", \.rest)
  }
}

/// One line about them.
struct RegressionContext: TemplateContext {
  let line: ReleaseNotes.RegressionLine

  static let name = "Translation that got worse"
  static let variables = Variables<Self> {
    Variable("languageNames", means: "Its language, or several", \.line.languages)
    Variable("kind", means: "`lost`, `reverted`, `format` or `longer`", \.line.first.kind.rawValue)
    Variable("label", means: "The same in words", \.line.first.kind.label)
    Variable("source", means: "The entry’s key", \.line.first.source)
    Variable("original", means: "What the development language shows", \.line.first.original)
    Variable("old", means: "For one language, the translation before", \.line.old)
    Variable("new", means: "For one language, the translation now, if the device shows one", \.line.new)
    Variable("consequence", means: "If it shows none, a sentence on that", \.line.consequence)
  }
}
