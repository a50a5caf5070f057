import MustacheEngine
import Phrasing
import SettingsGraph

/// One of the bundle's texts, in the document's language.
struct TextContext: TemplateContext {
  let use: TextUse
  let viewpoint: Viewpoint

  static let name = "Text"
  static let variables = Variables<Self> {
    Variable("text", means: "What the language shows", \.words)
    Variable("readable", means: "In help, other words for it where those are an identifier", \.readableWords)
    Variable("slot", \.slot)
  }

  private var words: TemplateText { viewpoint.words(of: use) }

  private var readableWords: Phrase? {
    guard viewpoint.site.audience == .users else { return nil }
    let drawn = viewpoint.bundle[use]
    let readable = viewpoint.site.bundle[use]
    let differs = viewpoint.languages.shared { language in drawn.words(in: language) != readable.words(in: language) }
    return differs ? .verbatim(readable.original) : nil
  }

  /// In the review, the number by which the script swaps in another language.
  private var slot: Int? { viewpoint.slot(of: use) }
}

extension Viewpoint {
  /// Nil without a text.
  func context(of use: TextUse?) -> TextContext? {
    guard let use else { return nil }
    return TextContext(use: use, viewpoint: self)
  }
}
