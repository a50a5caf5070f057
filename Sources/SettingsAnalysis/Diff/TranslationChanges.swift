import Basics
import SettingsGraph

/// How one language's translations changed, among the texts that the new release shows.
package struct TranslationChanges: Sendable {
  package struct Item: Sendable {
    /// In the new release.
    package let text: TextID
    /// Nil on a page that each language has a file of its own for, and that uses no table.
    package let table: String?
    package let source: String
    package let original: String
    package let old: String?
    package let new: String?
  }

  package let language: Language
  package let items: [Item]

  package var addedCount: Int { items.count { $0.old == nil } }
  package var removedCount: Int { items.count { $0.new == nil } }
  package var changedCount: Int { items.count - addedCount - removedCount }

  /// For each of the new release's `languages` in which something changed. In one that is new, everything is added.
  static func all(
    in languages: [LanguageID], from old: SettingsBundle, to new: SettingsBundle, options: DiffOptions
  ) -> [TranslationChanges] {
    let earlierTexts = EarlierTexts(old)
    let ids = options.comparedTexts(of: new)
    let forerunnersOfEach = ids.map { id in earlierTexts.forerunners(of: new.texts[id]) }

    return languages.compactMap { language -> TranslationChanges? in
      let oldLanguage = old.language(tagged: new.languages[language].tag)
      let items = zip(ids, forerunnersOfEach).compactMap { id, forerunners -> Item? in
        let text = new.texts[id]
        let now = text.resolutions[language].translation
        let earlier = oldLanguage.map { language in forerunners.map { earlier in earlier.resolutions[language] } } ?? []
        let before = earlier.map(\.translation).nonEmpty ?? [nil]
        // `sync` enters the plist's own words in the table, which changes nothing that anyone reads.
        let isOnlyEntered = language == .development && earlier.contains { $0.shown == now }
        guard !before.contains(now), !isOnlyEntered else { return nil }
        return Item(text: id, table: text.table, source: text.source, original: text.original, old: before[0], new: now)
      }
      return items.isEmpty ? nil : TranslationChanges(language: new.languages[language], items: items)
    }
  }
}
