import Basics
import Mustache
import SettingsGraph

/// Supplies a view's language-dependent texts: at once, or as holes so that one rendering serves many languages.
final class Words {
  /// The language whose files, images and order of choices the view shows.
  let language: LanguageID
  private let defers: Bool
  private var holes: [(LanguageID) -> String] = []

  init(_ language: LanguageID, defers: Bool = false) { (self.language, self.defers) = (language, defers) }

  func each(_ text: @escaping (LanguageID) -> String) -> TemplateValue {
    guard defers else { return .string(text(language)) }
    holes.append(text)
    return .hole(holes.count - 1)
  }

  func shown(_ use: TextUse?, in bundle: SettingsBundle) -> TemplateValue {
    guard let use else { return .null }
    let resolutions = bundle.texts[use.id].resolutions
    return each { resolutions[$0].shown }
  }

  func fill(_ stencil: Stencil, in language: LanguageID) -> Bytes { stencil.filled { holes[$0](language) } }
}
