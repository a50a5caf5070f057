import Basics
import SettingsGraph

/// What has become of each text since an earlier release, as a translator or a reviewer needs to know it.
package struct TextNews: Sendable {
  /// The raw values are those of the JSON and of `data-since`.
  package enum Kind: String, Sendable {
    case new
    /// The development language's text changed, and its translation did not.
    case outdated
    /// The translation changed.
    case changed
  }

  private let bundle: SettingsBundle
  private let forerunners: PerText<LocalizedText?>
  private let earlierLanguages: PerLanguage<LanguageID?>

  package init(of bundle: SettingsBundle, since earlier: SettingsBundle) {
    let earlierTexts = EarlierTexts(earlier)
    self.bundle = bundle
    forerunners = bundle.texts.mapValues { text in
      let candidates = earlierTexts.forerunners(of: text)
      return candidates.first { $0.original == text.original } ?? candidates.first
    }
    earlierLanguages = bundle.languages.mapValues { earlier.language(tagged: $0.tag) }
  }

  package func kind(of id: TextID, in language: LanguageID) -> Kind? {
    guard let before = forerunners[id] else { return .new }
    let isReworded = earlierOriginal(of: id) != nil
    guard language != .development else { return isReworded ? .changed : nil }

    let translation = bundle.texts[id].resolutions[language].translation
    let earlierTranslation = earlierLanguages[language].flatMap { before.resolutions[$0].translation }
    guard translation == earlierTranslation || bundle.languages[language].isPseudo else { return .changed }
    return isReworded && translation != nil ? .outdated : nil
  }

  /// What the development language showed then, if that was other words. A raw key was never translated from.
  package func earlierOriginal(of id: TextID) -> String? {
    guard let before = forerunners[id], !before.resolutions[.development].showsRawKey else { return nil }
    return before.original == bundle.texts[id].original ? nil : before.original
  }
}
