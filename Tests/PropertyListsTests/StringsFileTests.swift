import Basics
import PropertyLists
import TestSupport
import Testing

private func table(_ file: some FileContent) -> StringsFile {
  StringsFile(parsing: file.content, file: "Root.strings")
}

/// "key=value" for each entry, with a mark on those that the device loses.
private func entries(_ file: StringsFile) -> [String] {
  file.entries.enumerated().map { index, entry in
    let mark = index < file.readableCount ? "" : "lost "
    return "\(mark)\(entry.key)=\(entry.value)"
  }
}

@Test func commentsBelongToTheEntryBelow() {
  let file = table("/* For a */\n\"a\" = \"1\"; // about a\nb = '2';\n\"c\";")
  #expect(entries(file) == ["a=1", "b=2", "c=c"])
  #expect(file.entries.map(\.comment) == ["For a", nil, nil])
}

@Test(arguments: ["", " /* only a comment */ ", "{}"])
func emptyTablesAreNoFault(source: String) {
  #expect(table(source).fault == nil)
}

@Test(arguments: [";", "\u{3000}", "”", "/* open"])
func strayTextLosesWhatFollows(stray: String) {
  let file = table("\"a\" = \"1\";\n\(stray)\n\"b\" = \"2\";")
  #expect(entries(file) == ["a=1", "lost b=2"])
  #expect(file.fault?.kind == .truncated)
  #expect(file.fault?.position == SourcePosition(line: 2, column: 1))
}

@Test(arguments: [
  (#""b" = "2""#, "2", "has no semicolon at its end"),
  (#""b" = "say "hi" now";"#, #"say "hi" now"#, #"has a quote in its text that is not escaped as \""#),
  (#""b" = "2;"#, "2", "has no closing quote"),
])
func aSyntaxErrorLosesEverythingAndBlamesItsLine(line: String, recovered: String, slip: String) {
  let file = table("\"a\" = \"1\";\n\(line)\n\"c\" = \"3\";")
  #expect(entries(file) == ["lost a=1", "lost b=\(recovered)", "lost c=3"])
  #expect(file.fault?.kind == .syntax)
  #expect(file.fault?.description == "Root.strings:2:1: the entry “b” \(slip)")
}

private let accented = #""a" = "é";"#
private let wronglyEncoded: [String: Bytes] = [
  "no mark": utf16(accented),
  "no mark, big-endian": utf16(accented, isBigEndian: true),
  "two marks": utf16("\u{FEFF}\u{FEFF}" + accented),
  "the other order’s mark": [0xFE, 0xFF] + utf16(accented),
  "a garbled mark": "\u{FFFD}\u{FFFD}".content + utf16(accented),
  "Latin-1": #""a" = ""#.content + [0xE9] + #"";"#.content,
  "Mac Roman": #""a" = ""#.content + [0x8E] + #"";"#.content,
]

@Test(arguments: wronglyEncoded.keys.sorted())
func wrongEncodingsAreRecoveredAsLost(name: String) throws {
  let file = table(try #require(wronglyEncoded[name]))
  #expect(entries(file) == ["lost a=é"])
  #expect(file.fault?.kind == .encoding)
}

@Test func aDamagedXMLTableIsRecoveredAsLost() {
  let file = table("<dict><key>a</key><string>R&D</string>\n<key>b</key><string>&lt;</string></dict>")
  #expect(entries(file) == ["lost a=R&D", "lost b=<"])
}

private func encoded(_ text: String, as encoding: TextEncoding) -> Bytes {
  encoding == .utf8 ? text.content : utf16(text, isBigEndian: encoding == .utf16(.bigEndian))
}

@Test(arguments: [TextEncoding.utf8, .utf16(.littleEndian), .utf16(.bigEndian)])
func aTableKeepsItsBytesAndEncoding(encoding: TextEncoding) throws {
  let bytes = encoded("\u{FEFF}/* 😀 */\r\n\"é\" = \"日😀\" ; // note\r\n\"short\";", as: encoding)
  let file = table(bytes)
  #expect(file.bytes == bytes)
  #expect(file.format == .text(encoding))
}
