import Basics

enum CSV {
  /// UTF-8 with a byte-order mark and CRLF, which is what spreadsheets open without asking.
  static func document(_ records: [[String]]) -> Bytes {
    var output = DecodedText.utf8ByteOrderMark
    for record in records {
      for (column, cell) in record.enumerated() {
        if column > 0 { output.write(ascii: ",") }
        let text = isFormula(cell) ? "'" + cell : cell
        let needsQuotes = text.utf8.contains { $0.is(",") || $0.is("\"") || $0.is(";") || $0 < 0x20 }
        if needsQuotes { output.write(ascii: "\"") }
        output.write(text, replacing: { $0 == 0x22 }, with: { _ in "\"\"" })
        if needsQuotes { output.write(ascii: "\"") }
      }
      output.write("\r\n")
    }
    return output
  }

  private static func isFormula(_ cell: String) -> Bool {
    guard let first = cell.utf8.first(where: { !$0.is(" ") }), "=+-@\t\r\n".utf8.contains(first) else { return false }
    // A negative number is a number, and an apostrophe would make it text.
    return !(first.is("-") && cell.utf8.count > 1 && cell.utf8.dropFirst().allSatisfy { $0.isDigit || $0.is(".") })
  }
}
