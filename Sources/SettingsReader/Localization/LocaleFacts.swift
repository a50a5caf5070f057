import Basics
import Foundation
import SettingsGraph

/// What ICU knows about a language: its names, its writing direction and its alphabetical order.
extension Language {
  init(tag: String, folder: String?) {
    let withoutPrivateUse = tag.split(on: "-").prefix { $0 != "x" }.joined(separator: "-")
    func name(in locale: String) -> String {
      guard withoutPrivateUse != "und",
        let name = Locale(identifier: locale).localizedString(forIdentifier: withoutPrivateUse)
      else { return folder ?? tag }
      return withoutPrivateUse == tag ? name : "\(name) (\(folder ?? tag))"
    }
    self.init(
      tag: tag,
      folder: folder,
      nativeName: name(in: withoutPrivateUse),
      englishName: name(in: "en"),
      isRightToLeft: Locale.Language(identifier: withoutPrivateUse).characterDirection == .rightToLeft)
  }

  /// The titles' indices, in the order in which this language sorts them.
  func order(of titles: [String]) -> [Int] {
    let locale = Locale(identifier: tag)
    return titles.indices.sorted { left, right in
      let order = titles[left].compare(
        titles[right], options: [.caseInsensitive, .numeric], range: nil, locale: locale)
      return order == .orderedAscending
    }
  }
}
