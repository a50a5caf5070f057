import Basics

/// Splits delimited text into records, as RFC 4180 and spreadsheets do.
struct CSVReader {
  struct Record {
    let fields: [String]
    let line: Int
    let hasLineEnd: Bool
  }

  /// Whether a space after the delimiter is part of that, as in a file that someone has typed.
  var hasSpacedDelimiter = false

  private let text: Bytes
  private let delimiter: UInt8
  private let file: String
  private var offset = 0
  private var counter = PositionCounter()

  init(_ text: Bytes, delimiter: UInt8, file: String) {
    self.text = text
    self.delimiter = delimiter
    self.file = file
  }

  /// Nil at the end.
  mutating func next() throws(Diagnostic) -> Record? {
    guard offset < text.count else { return nil }
    let line = counter.position(of: offset, in: text).line
    var fields = [try field()]
    while text[safe: offset] == delimiter {
      offset += 1
      if hasSpacedDelimiter, text[safe: offset]?.is(" ") == true { offset += 1 }
      fields.append(try field())
    }
    let hasLineEnd = offset < text.count
    offset = text.startOfNextLine(after: offset)
    return Record(fields: fields, line: line, hasLineEnd: hasLineEnd)
  }

  private mutating func field() throws(Diagnostic) -> String {
    let start = offset
    let opening = text[offset...].firstIndex { !$0.is(" ") } ?? offset
    guard text[safe: opening]?.is("\"") == true else { return takeRestOfField().text }

    var content = Bytes()
    offset = opening + 1
    while true {
      guard let quote = text[offset...].firstIndex(where: { $0.is("\"") }) else {
        throw error("this quoted field is never closed", at: start)
      }
      content += text[offset..<quote]
      offset = quote + 1
      guard text[safe: offset]?.is("\"") == true else { break }
      content.write(ascii: "\"")
      offset += 1
    }
    guard takeRestOfField().allSatisfy({ $0.is(" ") }) else {
      throw error("this field continues after its closing quote; write a quote inside a field twice", at: start)
    }
    return content.text
  }

  private mutating func takeRestOfField() -> ArraySlice<UInt8> {
    let rest = text[offset...].prefix { [delimiter] in $0 != delimiter && !$0.isNewline }
    offset = rest.endIndex
    return rest
  }

  private mutating func error(_ message: String, at start: Int) -> Diagnostic {
    Diagnostic(message, file: file, at: counter.position(of: start, in: text))
  }
}
