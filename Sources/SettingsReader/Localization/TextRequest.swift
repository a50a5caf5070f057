import SettingsGraph

/// A text with all that decides what each language shows for it. Equal requests are one `LocalizedText`.
struct TextRequest: Hashable, Sendable {
  /// How the text's file stands to the other files of its page.
  enum Standing: Hashable {
    /// Every language shows this file.
    case shared
    /// The development language shows it, and some others have a file of their own.
    case original(counterparts: PerLanguage<Counterpart>)
    /// Only these other languages show it. The original is the development language's text in the same place.
    case translation(languages: Set<LanguageID>, original: Lookup?)
  }

  /// What stands in the place of an original text in one language.
  enum Counterpart: Hashable {
    case itself
    case text(Lookup)
    case absent(from: FileID)
  }

  let lookup: Lookup
  let standing: Standing
}
