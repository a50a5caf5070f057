import Basics

/// The table in a CSV file, however a spreadsheet has saved it.
struct Spreadsheet<Header> {
  let header: Header
  /// Those under the header.
  let records: [CSVReader.Record]
  let format: DeliveredFile.Format

  /// People put a title or a note above the header.
  private static var mostRecordsAboveHeader: Int { 20 }

  /// Nil unless `readHeader` takes one of the first records for the header.
  init?(in text: DecodedText, name: String, readHeader: (CSVReader.Record) -> Header?) throws(Diagnostic) {
    for delimiter in ",;\t|".utf8 {
      var reader = CSVReader(text.utf8, delimiter: delimiter, file: name)
      for _ in 0...Self.mostRecordsAboveHeader {
        guard let record = try? reader.next() else { break }
        guard let header = readHeader(record) else { continue }
        reader.hasSpacedDelimiter = record.fields.dropFirst().allSatisfy { field in field.hasPrefix(" ") }
        self.header = header
        records = try Self.records(from: &reader, width: record.fields.count, name: name)
        format = .csv(hasOnlyWesternLetters: Self.hasOnlyWesternLetters(text))
        return
      }
    }
    return nil
  }

  private static func hasOnlyWesternLetters(_ text: DecodedText) -> Bool {
    let beyondLatin1 = "ŒœŠšŽžŸƒı".unicodeScalars
    return !text.utf8.text.unicodeScalars.contains { scalar in
      scalar.value > 0xFF && scalar.properties.isAlphabetic && !beyondLatin1.contains(scalar)
    }
  }

  private static func records(from reader: inout CSVReader, width: Int, name: String) throws(Diagnostic)
    -> [CSVReader.Record]
  {
    var records: [CSVReader.Record] = []
    while let record = try reader.next() {
      // A delimiter outside quotes has moved every later field into the wrong column.
      guard record.fields.dropFirst(width).allSatisfy(\.isEmpty) else {
        throw Diagnostic(
          "this row has \(record.fields.count) fields, but the header has \(width)", file: name,
          at: SourcePosition(line: record.line), fix: "Put quotes around any text that contains the delimiter.")
      }
      guard record.hasLineEnd || record.fields.count >= width || record.fields.allSatisfy(\.isEmpty) else {
        throw Diagnostic("the file is cut short in this row", file: name, at: SourcePosition(line: record.line))
      }
      records.append(record)
    }
    return records
  }
}
