import Basics
import Mustache
import SettingsGraph
import SettingsLint
import SettingsWording

extension Site {
  /// The pages, keys, capabilities and changes as one HTML document that needs no other file.
  package func singleFile() throws(Diagnostic) -> Bytes {
    let data = ScriptData(site: self)
    let parts = languages.map { language -> Fields in
      let (words, addresses) = (Words(language), Addresses(singleFileIn: bundle.languages[language]))
      return FrameView(site: self, words: words, addresses: addresses).fields(document: nil) + [
        "overview": OverviewView(site: self, words: words, addresses: addresses).fields,
        "allPages": bundle.pages.indices.map {
          ["page": PageView(site: self, page: $0, words: words, addresses: addresses).fields] as Fields
        },
        "keyIndex": KeysView(site: self, words: words, addresses: addresses).fields,
        "matrix": CapabilitiesView(site: self, words: words, addresses: addresses).fields,
        "history": history.map { _ in HistoryView(site: self, language: language, addresses: addresses).fields },
      ]
    }
    let inline: Fields = [
      "styles": design.styles.text.replacing("</", with: "<\\/"),
      "script": design.script.text.replacing("</", with: "<\\/"),
      "data": (data.rows + languages.flatMap { data.pages(in: $0) + data.texts(in: $0) }).text,
    ]
    return try design.html.render("single", parts[0] + ["parts": parts, "inline": inline])
  }
}
