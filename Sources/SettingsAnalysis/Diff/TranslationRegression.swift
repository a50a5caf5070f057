import Basics
import SettingsGraph

/// A translation that got worse between two releases, of a text that both show.
package struct TranslationRegression: Sendable {
  /// The gravest first. The raw values are those of the JSON.
  package enum Kind: String, Sendable, CaseIterable {
    /// It now takes other arguments than the original.
    case format
    /// It is gone, or no longer reaches the device.
    case lost
    /// It became the original's words.
    case reverted
    /// It grew to over twice its length, and to over twice the original's.
    case longer

    /// A longer translation may well be a better one.
    package var isFault: Bool { self != .longer }
    package var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
  }

  package let kind: Kind
  package let language: Language
  /// In the new release.
  package let text: TextID
  package let table: String?
  package let source: String
  package let original: String
  package let old: String?
  package let new: String?
}

extension BundleDiff {
  /// By language, and in the order of the pages. Only `diff` asks, so a history does not pay for them.
  package func findRegressions() -> [TranslationRegression] {
    let search = RegressionSearch(old: old.bundle, new: new.bundle, options: options)
    return old.bundle.languages.indices.flatMap(search.regressions(in:))
  }
}

private struct RegressionSearch {
  /// A text of the new release, and what it may have been in the old one.
  private struct KeptText {
    let id: TextID
    let forerunners: [LocalizedText]
  }

  private let old: SettingsBundle
  private let new: SettingsBundle
  private let keptTexts: [KeptText]
  private let newTextsBySource: [ExactString: [LocalizedText]]

  init(old: SettingsBundle, new: SettingsBundle, options: DiffOptions) {
    self.old = old
    self.new = new
    let earlierTexts = EarlierTexts(old)
    let newTextsBySource = Dictionary(grouping: new.texts) { text in ExactString(text.source) }
    let withKeyThatIsGone = old.texts.filter { text in newTextsBySource[ExactString(text.source)] == nil }
    let rekeyedByOriginal = Dictionary(grouping: withKeyThatIsGone, by: \.originalFormat)
    keptTexts = options.comparedTexts(of: new).map { id in
      let text = new.texts[id]
      // The same words under a new key are still shown, and their translations stay behind under the old one.
      let forerunners = earlierTexts.forerunners(of: text).nonEmpty ?? rekeyedByOriginal[text.originalFormat] ?? []
      return KeptText(id: id, forerunners: forerunners)
    }
    self.newTextsBySource = newTextsBySource
  }

  func regressions(in oldLanguage: LanguageID) -> [TranslationRegression] {
    let newLanguage = successor(of: old.languages[oldLanguage])
    let found = keptTexts.compactMap { kept -> TranslationRegression? in
      let text = new.texts[kept.id]
      let now = Wording(of: text, in: newLanguage, of: new)
      let earlier = kept.forerunners.map { forerunner in Wording(of: forerunner, in: oldLanguage, of: old) }
      let kinds = earlier.map(now.regression(since:))
      // Of several forerunners, one that was no better may be this very text.
      guard let before = earlier.first, let kind = kinds[0], !kinds.contains(nil) else { return nil }
      guard !isOnlyShownInAnotherPlaceToo(now, before: before, in: newLanguage) else { return nil }
      return TranslationRegression(
        kind: kind,
        language: newLanguage.map { language in new.languages[language] } ?? old.languages[oldLanguage],
        text: kept.id,
        table: text.table,
        source: text.source,
        original: now.showsKeyAsOriginal ? before.original : now.original,
        old: before.translation,
        new: now.translation)
    }
    return found.distinct { regression in [ExactString(regression.table ?? ""), ExactString(regression.source)] }
  }

  /// A folder may have been renamed, as `zh_CN` to `zh-Hans`. Nil if the language is gone.
  private func successor(of language: Language) -> LanguageID? {
    if let sameTag = new.language(tagged: language.tag) { return sameTag }
    guard let identity = language.fullTag?.withModernLanguageCode else { return nil }
    return new.languages.firstIndex { other in other.fullTag?.withModernLanguageCode == identity }
  }

  /// Whether the old text still has its translation, so that this is a new one with the same key in another table.
  private func isOnlyShownInAnotherPlaceToo(_ now: Wording, before: Wording, in language: LanguageID?) -> Bool {
    let namesakes = newTextsBySource[ExactString(now.text.source), default: []].filter { other in
      other !== now.text && other.table == before.text.table
    }
    return namesakes.contains { other in
      let wording = Wording(of: other, in: language, of: new)
      return wording.translation == before.translation && wording.regression(since: before) == nil
    }
  }
}

/// What one release has for a text in one language.
private struct Wording {
  let text: LocalizedText
  /// With its format specifiers. Nil unless the device shows it.
  let translation: String?
  private let shown: String
  private let isDevelopment: Bool

  /// Without a `language`, it is one that the release does not have.
  init(of text: LocalizedText, in language: LanguageID?, of bundle: SettingsBundle) {
    let resolution = text.resolutions[language ?? .development]
    self.text = text
    shown = resolution.shown
    isDevelopment = language == .development
    let words = language == nil ? nil : resolution.translation
    // What code makes of an entry no longer has its format specifiers.
    translation = words.map { words in bundle.entry(of: resolution)?.value ?? words }
  }

  var original: String { text.originalFormat }
  var showsKeyAsOriginal: Bool { text.resolutions[.development].showsRawKey }

  /// Nil also for an entry that is blank, or that only repeats its key.
  private var words: String? {
    guard let translation, !translation.trimmed.isEmpty, !text.isOwnKey(translation) else { return nil }
    return translation
  }

  /// Making “Airplay” into “AirPlay” takes no translation away.
  private var repeatsOriginal: Bool { words?.trimmed.lowercased() == original.trimmed.lowercased() }

  private var hasOtherSpecifiers: Bool {
    guard let words, !showsKeyAsOriginal else { return false }
    return FormatMismatch(translation: words, source: original) != nil
  }

  func regression(since before: Wording) -> TranslationRegression.Kind? {
    if isDevelopment {
      let hadWords = before.words != nil
      return hadWords && showsKeyAsOriginal ? .lost : nil
    }
    if hasOtherSpecifiers, !before.hasOtherSpecifiers { return .format }

    let needsTranslation = text.isTranslatable || before.text.isTranslatable
    guard needsTranslation, shown != before.shown, let earlierWords = before.words else { return nil }
    guard let words else {
      let stillShowsOriginal = shown == text.original && !showsKeyAsOriginal
      return before.repeatsOriginal && stillShowsOriginal ? nil : .lost
    }

    // A copy of the original that gives way to a translation has not grown worse.
    let wasRealTranslation = !before.repeatsOriginal
    guard wasRealTranslation, !showsKeyAsOriginal, words.folded != earlierWords.folded else { return nil }
    if repeatsOriginal { return .reverted }
    let hasDoubled = words.count > 2 * earlierWords.count && words.count > 2 * original.count
    return hasDoubled ? .longer : nil
  }
}
