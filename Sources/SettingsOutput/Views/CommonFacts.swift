import Basics
import Mustache
import SettingsGraph
import SettingsLint
import SettingsWording

// What several views and exports say about a bundle.

extension Fields {
  init(_ language: Language) {
    self = [
      "tag": language.tag, "nativeName": language.nativeName, "englishName": language.englishName,
      "direction": language.direction,
    ]
  }
}

extension SettingsBundle {
  /// A license page under another one, which stands for it.
  func isFoldedAway(_ page: PageID) -> Bool {
    pages[page].isLicense && pages[page].openingRow.map { self.page(of: $0).isLicense } == true
  }
}
