import Basics
import MustacheEngine
import Phrasing
import SettingsGraph

/// The document that a browser turns into a picture: a device's screen, and nothing else.
struct PictureContext: DocumentContext {
  let screen: PicturedScreen
  let viewpoint: Viewpoint

  static let template = "picture"
  static let formats = [SiteFormat.html]
  static let name = "Picture"
  static let variables = Variables<Self> {
    Variable("barTitle", means: "The page’s title") { $0.viewpoint.title(of: $0.screen.pageID) }
    Variable("barBack", means: "The title behind its back button, if it has one", \.titleOfParent)
    Variable("wrapsLabels", means: "Whether a long label takes more lines, as in SwiftUI", \.isMadeByCode)
    Variable("sections", means: "The rows that the device shows on a fresh install, by section", \.sections)
  }

  private var titleOfParent: Phrase? { screen.bundle.parent(of: screen.pageID).map(viewpoint.title) }
  private var isMadeByCode: Bool { screen.bundle.files[screen.file].isMadeByCode }

  private var sections: [PictureSectionContext] {
    screen.sections.map { rows in PictureSectionContext(ids: rows, viewpoint: viewpoint) }
  }
}

/// One section of a picture, with only the rows that are drawn.
struct PictureSectionContext: TemplateContext {
  /// There is at least one.
  let ids: [RowID]
  let viewpoint: Viewpoint

  static let name = "Section of a picture"
  static let variables = Variables<Self> {
    Variable("rows", means: "Its rows, the header included", \.rows)
    Variable("footer", means: "The text under them") { $0.viewpoint.context(of: $0.header?.text(.footer)) }
    Variable("footerAlignment", \.header?.appearance.footerAlignment?.className)
    Variable("headerID", \.header?.anchor)
  }

  private var header: Row? {
    let firstRow = viewpoint.bundle[ids[0]]
    return firstRow.cell.opensSection ? firstRow : nil
  }

  private var rows: [RowContext] {
    let tapPath = viewpoint.tapPath(to: ids[0].file)
    return ids.map { id in RowContext(id, tapPath: tapPath, from: viewpoint) }
  }
}

/// A page's picture, as its Markdown shows it.
struct PictureLinkContext: TemplateContext {
  let address: String
  /// In points.
  let width: Int

  static let name = "Picture of a page"
  static let variables = Variables<Self> {
    Variable("src", means: "Its address", \.address)
    Variable("width", means: "Its width in points", \.width)
  }
}
