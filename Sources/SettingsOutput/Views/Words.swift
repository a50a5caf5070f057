import Basics
import Mustache
import SettingsGraph
import SettingsLint
import SettingsWording

/// Supplies a view's language-dependent texts: at once, or as holes so that one rendering serves many languages.
final class Words {
  /// The language whose files, images and order of choices the view shows.
  let language: LanguageID
  private let defers: Bool
  private var holes: [Hole] = []
  private var holesByText: [TextID: Int] = [:]

  private enum Hole {
    case text(LocalizedText)
    case computed((LanguageID) -> String)
  }

  init(_ language: LanguageID, defers: Bool = false) { (self.language, self.defers) = (language, defers) }

  func each(_ text: @escaping (LanguageID) -> String) -> TemplateValue {
    guard defers else { return .string(text(language)) }
    holes.append(.computed(text))
    return .hole(holes.count - 1)
  }

  func shown(_ use: TextUse?, in bundle: SettingsBundle) -> TemplateValue {
    guard let use else { return .null }
    guard defers else { return .string(bundle.texts[use.id].words(in: language)) }
    if let known = holesByText[use.id] { return .hole(known) }
    holesByText[use.id] = holes.count
    holes.append(.text(bundle.texts[use.id]))
    return .hole(holes.count - 1)
  }

  func fill(_ stencil: Stencil, in language: LanguageID) -> Bytes {
    let texts = holes.map { hole in
      switch hole {
      case .text(let text): text.words(in: language)
      case .computed(let text): text(language)
      }
    }
    return stencil.filled(with: texts)
  }
}
