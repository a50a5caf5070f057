import Basics
import Mustache
import SettingsGraph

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
  /// The note to the translator in a language's table. Xcode's filler for a missing one is none.
  func comment(on text: LocalizedText, in language: LanguageID = 0) -> String? {
    text.resolutions[language].entry.flatMap { self[$0].comment }.flatMap {
      $0.hasPrefix("No comment provided") ? nil : $0
    }
  }

  func settingCount(of page: Page) -> Int {
    page.variants[0].flatMap { files[$0].rows.compactMap(\.setting) }.distinct().count
  }

  /// A license page under another one, which stands for it.
  func isFoldedAway(_ page: PageID) -> Bool {
    pages[page].isLicense && pages[page].parent.map { self.page(of: $0).isLicense } == true
  }
}
