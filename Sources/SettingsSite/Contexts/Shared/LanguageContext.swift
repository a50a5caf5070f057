import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The names and writing direction of a language: either a given one, or the one that a document is shown in.
package struct LanguageContext: TemplateContext {
  /// Turns a property of the language into a text. For a document's language, that is filled in later.
  private let text: (_ property: @escaping (Language) -> String) -> TemplateText
  private let name: () -> Phrase
  /// A function, since asking splits the languages that share a rendering by their direction.
  private let isRightToLeft: () -> Bool

  package init(_ language: Language) {
    text = { property in .known(property(language)) }
    name = { language.name }
    isRightToLeft = { language.isRightToLeft }
  }

  /// Whichever language a document is shown in.
  init(of viewpoint: Viewpoint) {
    let languages = viewpoint.bundle.languages
    text = { property in
      viewpoint.languages.text { language in property(languages[language]) }
    }
    name = {
      viewpoint.languages.phrase { language in languages[language].name }
    }
    isRightToLeft = {
      viewpoint.languages.shared { language in languages[language].isRightToLeft }
    }
  }

  package static let name = "Language"
  package static let variables = Variables<Self> {
    Variable("tag", means: "Its BCP 47 tag") { $0.text(\.tag) }
    Variable("nativeName", means: "Its name in itself") { $0.text(\.nativeName) }
    Variable("englishName", means: "Its name in English") { $0.text(\.englishName) }
    Variable("localName", means: "Its name in the reader’s language") { $0.name() }
    Variable("direction", means: "`ltr` or `rtl`") { $0.text(\.direction) }
    Variable("isRightToLeft") { $0.isRightToLeft() }
  }
}

/// A link to the current document in one of the site's languages.
struct LanguageLinkContext: TemplateContext {
  let language: Language
  let href: String
  let isLast: Bool

  static let name = "Language link"
  static let variables = Variables<Self> {
    Including { LanguageContext($0.language) }
    Variable("href", means: "This document in that language", \.href)
    Variable("isLast", \.isLast)
  }
}

extension Language {
  /// The writing direction, as HTML's `dir` attribute and the JSON spell it.
  package var direction: String { isRightToLeft ? "rtl" : "ltr" }
}
