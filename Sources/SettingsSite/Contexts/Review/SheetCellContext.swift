import Basics
import MustacheEngine
import SettingsGraph

/// The mock on a sheet's line. It has the variables of a row's mock, changed so that the line's text is visible.
struct SheetCellContext: TemplateContext {
  let surface: TextSurface
  private let text: TextContext
  /// Nil for the page's own title.
  private let row: Row?
  /// Nil where only the text is drawn, without the rest of its row.
  private let mock: MockContext?

  init(_ use: TextUse, in row: Row?, from viewpoint: Viewpoint) {
    self.row = row
    text = TextContext(use: use, viewpoint: viewpoint)
    surface = TextSurface(of: use.role, in: row)
    if let row, surface.drawsWholeRow {
      mock = MockContext(row, showing: row.defaultValue, id: nil, name: row.nameWithoutCaption, from: viewpoint)
    } else {
      mock = nil
    }
  }

  static let name = "Sheet’s cell"
  static let variables = Variables<Self> {
    Including(\.mock)
    Variable("cell", \.surface.partial)
    Variable("title", \.title)
    // Subtitles have lines of their own, so these three hide the mock's.
    Variable("subtitle") { _ in TextContext?.none }
    Variable("subtitles") { _ in [ValueSubtitleContext]() }
    Variable("hasSubtitles") { _ in false }
    Variable("value", \.shownValue)
    Variable("chosen", \.chosenTitle)
    Variable("isChosen", \.isDefaultChoice)
    Variable("footer", \.text)
    Variable("footerAlignment", \.row?.appearance.footerAlignment?.className)
  }

  /// A text that is drawn without its row takes the title's place.
  private var title: TextContext? {
    guard let mock else { return text }
    return mock.title
  }

  /// A placeholder shows only in an empty field, so its line has no value.
  private var shownValue: String? {
    guard text.use.role != .placeholder else { return nil }
    return mock?.shownValue
  }

  /// A short title shows only while its choice is chosen, so its line draws it as chosen.
  private var chosenTitle: TextContext? {
    if text.use.role == .shortChoice { return text }
    return mock?.chosenTitle
  }

  private var isDefaultChoice: Bool {
    guard let row, let index = text.use.choiceIndex else { return false }
    return row.choiceIndex(of: row.defaultValue) == index
  }
}
