import Basics

package struct Language: Sendable {
  /// BCP 47, unique in the bundle, and safe as a folder name.
  package let tag: String
  /// The folder's name without `.lproj`. Nil if there is none.
  package let folder: String?
  package let nativeName: String
  package let englishName: String
  package let isRightToLeft: Bool
  /// Whether prefdoc made it up, to try how other texts would fit.
  package let isPseudo: Bool
  /// The tag with its likely script and region, such as `de-Latn-DE`. Nil for a name that is no language.
  package let fullTag: String?
  /// For a country's code in the place of a language's, such as `jp`: the language of that country.
  package let probablyMeant: String?

  package init(
    tag: String, folder: String?, nativeName: String, englishName: String, isRightToLeft: Bool, isPseudo: Bool = false,
    fullTag: String? = nil, probablyMeant: String? = nil
  ) {
    self.tag = tag
    self.folder = folder
    self.nativeName = nativeName
    self.englishName = englishName
    self.isRightToLeft = isRightToLeft
    self.isPseudo = isPseudo
    self.fullTag = fullTag
    self.probablyMeant = probablyMeant
  }

  /// Whether the two are one language in one script, as British and American English are.
  package func isRegionalForm(of other: Language) -> Bool {
    guard let own = fullTag, let others = other.fullTag, tag != other.tag else { return false }
    return own.split(on: "-").prefix(2) == others.split(on: "-").prefix(2)
  }
}

extension SettingsBundle {
  /// The language that a person means by `name`: its tag or its folder, however it is spelled.
  package func language(named name: String) -> LanguageID? {
    let wanted = name.folded
    return languages.firstIndex { $0.tag.folded == wanted } ?? languages.firstIndex { $0.folder?.folded == wanted }
  }

  package func language(tagged tag: String) -> LanguageID? {
    languages.firstIndex { $0.tag == tag }
  }

  /// The counterpart of another bundle's language, or the development language if there is none.
  package func language(matching other: Language) -> LanguageID {
    language(tagged: other.tag) ?? .development
  }
}
