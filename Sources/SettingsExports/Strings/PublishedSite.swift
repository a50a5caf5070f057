import Basics
import SettingsAnalysis
import SettingsGraph

/// The site at `--site-url`, where a translator can see each text in its row.
package struct PublishedSite {
  private let top: String
  /// Those that the site has no pages in yet.
  private let newLanguages: [LanguageID]

  package init(at address: String, lacking newLanguages: [LanguageID]) {
    top = address.droppingSuffix("index.html").droppingSuffix("/")
    self.newLanguages = newLanguages
  }

  func address(of place: TextPlace, in language: LanguageID, of bundle: SettingsBundle) -> String {
    let shownLanguage = newLanguages.contains(language) ? .development : language
    let page = bundle.pages[bundle.files[place.file].page]
    let anchor = place.row.map { row in "#" + bundle[row].anchor } ?? ""
    return "\(top)/\(bundle.languages[shownLanguage].tag)/\(page.path)\(anchor)"
  }
}
