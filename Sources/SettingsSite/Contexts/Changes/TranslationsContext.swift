import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording

/// The translations that changed between two releases, by language.
struct TranslationsContext: TemplateContext {
  /// One for each language in which texts changed.
  let changes: [TranslationChanges]
  let notes: ReleaseNotes

  private static let mostLanguagesInShortList = 8

  static let name = "Changed translations"
  static let variables = Variables<Self> {
    Variable("languages", means: "The languages in which texts changed", \.languages)
    Variable("languageCount", \.languageCount)
    Variable("changedCount", \.changes.count)
    // Only templates that were ejected from version 1.0 use this.
    Variable("isLong", \.isLong)
    Variable("isListed", \.notes.options.listsTranslations)
  }

  private var languageCount: Phrase { Words.count.languages(count: changes.count) }
  private var isLong: Bool { changes.count > Self.mostLanguagesInShortList }

  private var languages: [ChangedLanguageContext] {
    changes.map { ofLanguage in ChangedLanguageContext(changes: ofLanguage, notes: notes) }
  }
}

/// The translations that changed in one language.
struct ChangedLanguageContext: TemplateContext {
  let changes: TranslationChanges
  let notes: ReleaseNotes

  static let name = "Changed language"
  static let variables = Variables<Self> {
    Including(\.language)
    Variable("counts", means: "How many texts are new, changed and lost, in words", \.changes.summary)
    Variable("items", \.listedTexts)
  }

  private var language: LanguageContext { LanguageContext(changes.language) }

  private var listedTexts: [ChangedTextContext] {
    guard notes.options.listsTranslations else { return [] }
    return changes.items.map { item in ChangedTextContext(item: item, place: notes.place(ofText: item.text)) }
  }
}

/// One text, with its translation before and after.
struct ChangedTextContext: TemplateContext {
  let item: TranslationChanges.Item
  let place: Phrase?

  static let name = "Changed text"
  static let variables = Variables<Self> {
    Variable("source", \.item.source)
    Variable("original", \.item.original)
    Variable("place", \.place)
    Variable("old", \.item.old)
    Variable("new", \.item.new)
  }
}
