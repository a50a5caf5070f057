import Basics
import PropertyLists
import SettingsGraph

/// A source text, and where the device looks it up.
struct Lookup: Hashable, Sendable {
  let source: ExactString
  /// The table's name. Nil where the page uses none.
  let table: String?
  /// The language folder of the page, which is then written in that language.
  let languageFolder: String?
  /// Whether a text that no table has is as it should be.
  let mayLackEntry: Bool
}

/// Decides which table each text of one file is looked up in, by the file's rules.
struct TableChoice {
  private let tables: TableIndex
  private let rules: LookupRules
  private let languageFolder: String?
  private let isLicense: Bool
  /// Under the Preferences rules, only the first to try.
  private let pageTable: String?

  init(for file: FileDraft, rules: LookupRules, isLicense: Bool, tables: TableIndex) {
    self.tables = tables
    self.rules = rules
    self.isLicense = isLicense
    languageFolder = file.variant.languageFolder

    let declared = file.properties.text("StringsTable")
    let namedLikePage = [file.variant.pageName, file.variant.pageName.fileName].first(where: tables.hasTable)
    pageTable =
      switch rules {
      case .settings: declared
      case .inapp: declared ?? namedLikePage ?? "Root"
      case .preferences: namedLikePage
      }
  }

  /// `row` is nil for the page's own title.
  func lookup(of text: TextDraft, in row: RowDraft?) -> Lookup {
    // Some forks of InAppSettingsKit name a row's table too, and keep it in another bundle.
    let rowTable = row?.properties.text("strings") ?? row?.properties.text("BundleTable")
    var table = pageTable
    var mayLackEntry = isLicense || text.role == .address

    if rules == .preferences {
      let likeliest = [pageTable, "Localizable"].compacted()
      let found = rowTable ?? tables.nameOfTable(having: text.source, tryingFirst: likeliest)
      table = found ?? likeliest.first(where: tables.hasTable)
      // A text that no table has may well come from a library's own.
      if found == nil { mayLackEntry = true }
    } else if let rowTable {
      table = tables.hasTable(named: rowTable) ? rowTable : nil
    }
    return Lookup(
      source: ExactString(text.source), table: table, languageFolder: languageFolder, mayLackEntry: mayLackEntry)
  }
}
