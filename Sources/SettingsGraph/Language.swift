import Basics

package struct Language: Sendable {
  /// BCP 47, unique in the bundle, and safe as a folder name.
  package let tag: String
  /// The folder's name without `.lproj`. Nil if there is none.
  package let folder: String?
  package let nativeName: String
  package let englishName: String
  package let isRightToLeft: Bool
  package var isPseudo = false

  package init(tag: String, folder: String?, nativeName: String, englishName: String, isRightToLeft: Bool) {
    (self.tag, self.folder, self.nativeName, self.englishName) = (tag, folder, nativeName, englishName)
    self.isRightToLeft = isRightToLeft
  }

  package var direction: String { isRightToLeft ? "rtl" : "ltr" }
}

extension SettingsBundle {
  /// The language that a person means by `name`: its tag or its folder, however it is spelled.
  package func language(named name: String) throws(Diagnostic) -> LanguageID {
    let found =
      languages.firstIndex { $0.tag.folded == name.folded } ?? languages.firstIndex { $0.folder?.folded == name.folded }
    guard let found else {
      throw Diagnostic("there is no language \(name.quoted). The languages are \(languages.map(\.tag).listed()).")
    }
    return found
  }

  /// The counterpart of another bundle's language, or the development language if there is none.
  package func language(matching other: Language) -> LanguageID { languages.firstIndex { $0.tag == other.tag } ?? 0 }
}
