import Basics
import SettingsAnalysis
import SettingsGraph

/// Reads a sheet with a column of keys, and a column for each language.
struct LanguageSheetReader {
  /// Which columns hold what.
  private struct Header {
    let headings: [String]
    let key: Int
    let table: Int?
    let original: Int?
    let languages: [(column: Int, tag: String)]
  }

  /// The likeliest first.
  private static let keyHeadings = ["key", "keys", "keyname", "stringid", "identifier", "term", "source", "id", "name"]
  private static let originalHeadings = ["original", "sourcetext", "sourcestring", "sourcephrase", "source"]
  /// Columns that nobody expects to be imported.
  private static let remarkHeadings: Set = [
    "", "id", "no", "comment", "comments", "note", "notes", "remark", "remarks", "context", "description", "section",
    "page", "link",
    "screenshot", "status", "maxlength", "tags", "file",
  ]

  /// No app has so many languages, and each would be read for every record.
  private static let mostColumns = 500

  private let sheet: Spreadsheet<Header>
  private let name: String

  /// Nil if the text has no such header. `tagMeantBy` gives nil for a heading that is no language.
  init?(_ text: DecodedText, name: String, tagMeantBy: (String) -> String?) throws(Diagnostic) {
    let sheet = try Spreadsheet(in: text, name: name) { record in Self.header(in: record, tagMeantBy: tagMeantBy) }
    guard let sheet else { return nil }
    self.sheet = sheet
    self.name = name
    // One may hold remarks, or an older draft.
    if let twins = languageColumns.grouped(by: \.tag).first(where: { _, columns in columns.count > 1 }) {
      let headings = twins.members.map { column, _ in sheet.header.headings[column].quoted }
      throw Diagnostic(
        "the columns \(headings.listed(limit: 4)) are all for \(twins.key)", file: name,
        fix: "Delete all but the one to import.")
    }
  }

  private static func header(in record: CSVReader.Record, tagMeantBy: (String) -> String?) -> Header? {
    guard record.fields.count <= mostColumns else { return nil }
    let headings = record.fields.map(\.trimmed)
    let folded = headings.map(\.folded)
    let cornerIfEmpty = headings[0].isEmpty ? 0 : nil
    guard let key = keyHeadings.firstResult(of: folded.firstIndex(of:)) ?? cornerIfEmpty else { return nil }
    let others = headings.indices.filter { column in column != key }
    let languages = others.compactMap { column in tagMeantBy(headings[column]).map { tag in (column, tag) } }
    guard !languages.isEmpty else { return nil }
    let original = others.first { column in originalHeadings.contains(folded[column]) }
    return Header(
      headings: headings, key: key, table: folded.firstIndex(of: "table"), original: original, languages: languages)
  }

  /// One for each table and language.
  var files: [DeliveredFile] {
    let header = sheet.header
    // Sheets that were pasted together repeat their header.
    let records = sheet.records.filter { record in
      cell(header.key, of: record) != nil && record.fields.map(\.trimmed) != header.headings
    }
    let languages = languageColumns
    return records.grouped { record in cell(header.table, of: record)?.trimmed }.flatMap { table, members in
      languages.map { column, tag in
        let reachingColumn = members.filter { record in column < record.fields.count }
        return DeliveredFile(
          original: table?.droppingSuffix(".strings").asTableFile ?? "",
          language: tag,
          format: sheet.format,
          place: Place(name, at: SourcePosition(line: members[0].line)),
          units: reachingColumn.map { record in unit(of: record, inColumn: column) },
          tableInAnyLanguage: [name, table ?? ""])
      }
    }
  }

  /// A misspelled language must not go missing in silence.
  var warnings: [Diagnostic] {
    let header = sheet.header
    let readColumns = Set([header.key, header.table, header.original] + languageColumns.map(\.column))
    let passedOver = header.headings.indices.filter { column in
      let isExpected = readColumns.contains(column) || Self.remarkHeadings.contains(header.headings[column].folded)
      return !isExpected && !cells(inColumn: column).isEmpty
    }
    return passedOver.map { column in
      Diagnostic(
        "the column \(header.headings[column].quoted) is skipped, because its heading is not a language",
        severity: .warning,
        at: Place(name), fix: "If it has translations, rename it after the language’s folder, such as de.lproj.")
    }
  }

  /// “ID” and “No” are the tags of Indonesian and Norwegian, but more often head identifiers and numbers.
  private var languageColumns: [(column: Int, tag: String)] {
    sheet.header.languages.filter { column, _ in
      guard ["id", "no"].contains(sheet.header.headings[column].folded) else { return true }
      let cells = cells(inColumn: column)
      let wordCount = cells.count { cell in cell.hasWords && !cell.isKey(for: "") && !cell.contains(where: \.isNumber) }
      return column > sheet.header.key && wordCount * 2 > cells.count
    }
  }

  private func unit(of record: CSVReader.Record, inColumn column: Int) -> DeliveredUnit {
    let target = cell(column, of: record)
    return DeliveredUnit(
      name: cell(sheet.header.key, of: record),
      id: nil,
      source: cell(sheet.header.original, of: record),
      target: target?.trimmed.isEmpty == true ? nil : target,
      position: SourcePosition(line: record.line))
  }

  /// Those that are not empty.
  private func cells(inColumn column: Int) -> [String] {
    sheet.records.compactMap { record in cell(column, of: record) }
  }

  /// Nil where it is absent or empty.
  private func cell(_ column: Int?, of record: CSVReader.Record) -> String? {
    column.flatMap { column in record.fields[safe: column] }?.asTyped.nonEmpty
  }
}
