import Basics
import MustacheEngine
import Phrasing
import SettingsReports
import SettingsSite

/// What `prefdoc keys` prints as Markdown.
struct KeyTableContext: StandaloneContext {
  let headings: [Phrase]
  let rows: [KeyTableRowContext]

  static let template = "key-table"
  static let name = "Key table"
  static let variables = Variables<Self> {
    Variable("columns", means: "The headings", \.headings)
    Variable("rows", means: "One for each key", \.rows)
  }
}

/// One key's line in the table.
struct KeyTableRowContext: TemplateContext {
  /// For each column, what its cell lists.
  let cells: [[CellPart]]

  static let name = "Key table row"
  static let variables = Variables<Self> {
    Variable("cells", means: "One for each column", \.cellContexts)
  }

  private var cellContexts: [KeyTableCellContext] { cells.map(KeyTableCellContext.init) }
}

/// One cell of the table. It can list several things, such as a key's choices.
struct KeyTableCellContext: TemplateContext {
  let parts: [CellPart]

  static let name = "Key table cell"
  static let variables = Variables<Self> {
    Variable("parts", means: "What the cell lists", \.parts.contexts)
  }
}
