import Basics
import SettingsGraph
import SettingsReader

extension SettingsBundle {
  /// The language that a column's heading or a part of a path stands for, such as `de`, `pt_BR`, “Deutsch” or
  /// “German (de)”. Nil for any other word, since a wrong guess would add a language to the app.
  func tag(spelledInDeliveryAs spelling: String) -> String? {
    if let folder = spelling.languageOfFolder {
      return folder == "Base" ? languages[.development].tag : try? tag(meantBy: folder)
    }
    let name = spelling.folded
    let own = languages.first { language in
      [language.tag, language.folder, language.englishName, language.nativeName].contains { own in own?.folded == name }
    }
    if let own { return own.tag }
    if let parts = spelling.wholeMatch(of: /(.+)\((.+)\)/) { return tag(String(parts.2), named: String(parts.1)) }
    let mayBeEnglishName = spelling.count > 3 && spelling.allSatisfy(\.isLetter)
    return mayBeEnglishName ? try? tag(meantBy: spelling) : tag(ofUsualShape: spelling)
  }

  /// Nil for a heading such as “Comment (de)”, whose first part is not that language's name.
  private func tag(_ text: String, named name: String) -> String? {
    guard let tag = tag(ofUsualShape: text) else { return nil }
    let language = Language(tag: tag.languageCode, folder: nil)
    let isItsName = [language.englishName, language.nativeName].contains { own in name.folded.hasPrefix(own.folded) }
    return isItsName ? tag : nil
  }

  /// Most words of three letters, such as “new”, and words such as “de_notes” are well-formed tags too.
  private func tag(ofUsualShape text: String) -> String? {
    let shape = /[a-z]{2}([-_](hans|hant|latn|cyrl|arab))?([-_]([a-z]{2}|\d{3}))?/
    let isLikelierAWord = ["in", "to", "os", "mt", "ts"].contains(text.lowercased())
    guard text.lowercased().wholeMatch(of: shape) != nil, !isLikelierAWord else { return nil }
    return try? tag(meantBy: text)
  }
}
