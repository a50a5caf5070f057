// The only file that uses Foundation: names, writing directions and collation come from ICU.
import Basics
import Foundation
import SettingsGraph

extension Language {
  init(tag: String, folder: String?) {
    let plain = tag.split(on: "-").prefix { $0 != "x" }.joined(separator: "-")
    func name(in locale: String) -> String {
      guard plain != "und", let name = Locale(identifier: locale).localizedString(forIdentifier: plain) else {
        return folder ?? tag
      }
      return plain == tag ? name : "\(name) (\(folder ?? tag))"
    }
    self.init(
      tag: tag, folder: folder, nativeName: name(in: plain), englishName: name(in: "en"),
      isRightToLeft: Locale.Language(identifier: plain).characterDirection == .rightToLeft)
  }
}

extension SettingsBundle {
  /// Orders the choices of rows that ask for it by their translated titles.
  mutating func sortChoices() {
    for place in allRows where self[place].appearance.has(.sorted) {
      let row = self[place]
      files[place.file].rows[place.row].choiceOrders = languages.indices.map { language in
        let locale = Locale(identifier: languages[language].tag)
        let titles = row.choices.indices.map { shown(row.text(.choice, item: $0), in: language) ?? "" }
        return titles.indices.sorted {
          titles[$0].compare(titles[$1], options: [.caseInsensitive, .numeric], range: nil, locale: locale)
            == .orderedAscending
        }
      }
    }
  }
}
