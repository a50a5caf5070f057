import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph

/// One section of a screen: a header, if there is one, and the rows up to the next.
final class SectionContext: TemplateContext {
  private let file: FileID
  /// The positions of its rows in the file, the header included.
  private let rowIndices: Range<Int>
  private let tapPath: Phrase
  private let viewpoint: Viewpoint

  init(file: FileID, rowIndices: Range<Int>, tapPath: Phrase, viewpoint: Viewpoint) {
    self.file = file
    self.rowIndices = rowIndices
    self.tapPath = tapPath
    self.viewpoint = viewpoint
  }

  static let name = "Section"
  static let variables = Variables<SectionContext> {
    Variable("rows", means: "Its rows, the header included", \.rows)
    Variable("heading", means: "Its header’s title", \.heading)
    Variable("headingInWords", means: "The same, unless it is an identifier or a control’s", \.headingInWords)
    Variable("header", means: "Its header, unless that is a control itself", \.plainHeader)
    Variable("members", means: "The rows other than that", \.members)
    Variable("isFirst") { $0.rowIndices.lowerBound == 0 }
    Variable("hasMembers", \.hasMembers)
    Variable("hasKeyColumns", \.hasKeyColumns)
    Variable("hasCodeColumn", \.hasCodeColumn)
    Variable("hasDetailsColumn", \.hasDetailsColumn)
    Variable("footer", means: "The text under them", \.footer)
    Variable("footerAlignment", \.header?.appearance.footerAlignment?.className)
  }

  /// Kept, because the test for each of a table's columns goes through them.
  private lazy var rows = rowIndices.map { index in
    RowContext(RowID(file: file, index: index), tapPath: tapPath, from: viewpoint)
  }

  // MARK: The header

  /// The row that opens the section. The first section of a page may have none.
  private var header: Row? {
    let firstRow = viewpoint.bundle[RowID(file: file, index: rowIndices.lowerBound)]
    guard firstRow.cell.opensSection else { return nil }
    return firstRow
  }

  private var heading: TextContext? { viewpoint.context(of: header?.title) }
  private var footer: TextContext? { viewpoint.context(of: header?.text(.footer)) }

  /// Whether the header is only a header. A radio group also opens a section, but is a control.
  private var hasPlainHeader: Bool { header?.cell == .group }

  private var headingInWords: TextContext? {
    guard hasPlainHeader, let title = header?.title, viewpoint.bundle.isInWords(title) else { return nil }
    return heading
  }

  private var plainHeader: RowContext? {
    guard hasPlainHeader else { return nil }
    return rows.first
  }

  // MARK: The table of its other rows

  private var plainHeaderCount: Int { hasPlainHeader ? 1 : 0 }
  private var memberRows: ArraySlice<RowContext> { rows.dropFirst(plainHeaderCount) }
  private var members: [MemberContext] { memberRows.map(MemberContext.init) }
  private var hasMembers: Bool { rowIndices.count > plainHeaderCount }

  private var hasKeyColumns: Bool { memberRows.contains(where: \.holdsValue) }
  private var hasDetailsColumn: Bool { memberRows.contains(where: \.hasDetails) }

  private var hasCodeColumn: Bool {
    guard viewpoint.bundle.code != nil else { return false }
    let rows = viewpoint.bundle.files[file].rows[rowIndices]
    return rows.contains { row in row.store != nil && row.key != nil }
  }
}

/// A row of a section, with a link to its choices for a document that gives long lists apart from their rows.
struct MemberContext: TemplateContext {
  let row: RowContext

  static let name = "Member of a section"
  static let variables = Variables<Self> {
    Including(\.row)
    Variable("longList", means: "The `id` of its choices among the page’s `choiceLists`", \.row.longListAnchor)
  }
}
