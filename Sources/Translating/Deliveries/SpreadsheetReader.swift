import Basics
import SettingsAnalysis

/// Reads the CSV of `prefdoc strings` or of the review page, however a spreadsheet has saved it since.
enum SpreadsheetReader {
  private enum Column: String {
    case app, language, table, source, original, shown, state, translation, suggestion, comment
  }

  private struct Header {
    let indices: [Column: Int]

    /// Nil unless the record names a column for the text, and one for its translation.
    init?(_ record: CSVReader.Record) {
      let columns = record.fields.map { Column(rawValue: $0.folded) }
      var indices: [Column: Int] = [:]
      for case (let index, let column?) in columns.enumerated().reversed() { indices[column] = index }
      let hasText = indices[.source] != nil || indices[.original] != nil
      let hasTranslation = indices[.translation] != nil || indices[.suggestion] != nil
      guard hasText, hasTranslation else { return nil }
      self.indices = indices
    }

    /// Nil where it is absent or empty.
    func field(_ column: Column, of record: CSVReader.Record) -> String? {
      indices[column].flatMap { record.fields[safe: $0] }?.asTyped.nonEmpty
    }
  }

  /// Nil if there is no such header.
  static func files(in text: DecodedText, name: String) throws(Diagnostic) -> [DeliveredFile]? {
    guard let sheet = try Spreadsheet(in: text, name: name, readHeader: Header.init) else { return nil }
    let header = sheet.header
    let records = sheet.records.filter { record in
      let namesText = header.field(.source, of: record) != nil || header.field(.original, of: record) != nil
      // Files that were pasted together repeat their header.
      return namesText && Header(record) == nil
    }
    return files(of: records, under: header, format: sheet.format, name: name)
  }

  private static func files(
    of records: [CSVReader.Record], under header: Header, format: DeliveredFile.Format, name: String
  ) -> [DeliveredFile] {
    let groups = records.grouped { record in
      [Column.app, .language, .table].map { header.field($0, of: record)?.trimmed }
    }
    return groups.map { _, members in
      DeliveredFile(
        original: header.field(.table, of: members[0])?.trimmed.asTableFile ?? "",
        language: header.field(.language, of: members[0])?.trimmed,
        app: header.field(.app, of: members[0]),
        format: format,
        place: Place(name, at: SourcePosition(line: members[0].line)),
        units: members.map { unit(of: $0, under: header) })
    }
  }

  private static func unit(of record: CSVReader.Record, under header: Header) -> DeliveredUnit {
    let target = header.field(.suggestion, of: record) ?? header.field(.translation, of: record)
    let isRemark = header.indices[.suggestion] != nil
    return DeliveredUnit(
      name: header.field(.source, of: record),
      id: nil,
      source: header.field(.original, of: record),
      target: target?.trimmed.isEmpty == true ? nil : target,
      position: SourcePosition(line: record.line),
      sent: sentText(of: record, under: header),
      comment: isRemark ? header.field(.comment, of: record) : nil)
  }

  private static func sentText(of record: CSVReader.Record, under header: Header) -> SentText? {
    let wasInTable = ["translated", "same"].contains(header.field(.state, of: record)?.trimmed)
    let shown = header.field(.shown, of: record)
    // An empty cell records an empty translation, and otherwise nothing.
    guard header.indices[.shown] != nil, shown != nil || wasInTable else { return nil }
    return SentText(shown ?? "", wasInTable: wasInTable, language: header.field(.language, of: record)?.trimmed)
  }
}
