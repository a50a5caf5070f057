import Basics
import PropertyLists
import TestSupport
import Testing

/// "key=value" for each entry, with a mark on those that the device loses.
private func entries(_ file: StringsFile) -> [String] {
  file.entries.enumerated().map { "\($0 < file.readableCount ? "" : "lost ")\($1.key)=\($1.value)" }
}

@Test func commentsBelongToTheEntryBelow() {
  let file = StringsFile(parsing: "/* For a */\n\"a\" = \"1\"; // about a\nb = '2';\n\"c\";".content)
  #expect(entries(file) == ["a=1", "b=2", "c=c"])
  #expect(file.entries.map(\.comment) == ["For a", nil, nil])
}

@Test(arguments: ["", " /* only a comment */ ", "{}"])
func emptyTablesAreNoFault(source: String) { #expect(StringsFile(parsing: source.content).fault == nil) }

@Test(arguments: [";", "\u{3000}", "”", "/* open"])
func strayTextLosesWhatFollows(stray: String) {
  let file = StringsFile(parsing: "\"a\" = \"1\";\n\(stray)\n\"b\" = \"2\";".content)
  #expect(entries(file) == ["a=1", "lost b=2"])
  #expect(file.fault?.kind == .truncated && file.fault?.position?.line == 2)
}

@Test(arguments: [
  ("\"b\" = \"2\"", "2", "no semicolon"), ("\"b\" = \"say \"hi\" now\";", "say \"hi\" now", "not escaped"),
  ("\"b\" = \"2;", "2", "no closing quote"),
])
func aSyntaxErrorLosesEverythingAndBlamesItsLine(line: String, recovered: String, cause: String) {
  let file = StringsFile(parsing: "\"a\" = \"1\";\n\(line)\n\"c\" = \"3\";".content)
  #expect(entries(file) == ["lost a=1", "lost b=\(recovered)", "lost c=3"])
  #expect(file.fault?.kind == .syntax && file.fault?.position?.line == 2 && file.fault?.cause.has(cause) == true)
}

@Test func wrongEncodingsAreRecoveredAsLost() {
  let source = "\"a\" = \"é\";"
  let files = [
    utf16(source), utf16(source, isBigEndian: true), utf16("\u{FEFF}\u{FEFF}" + source), [0xFE, 0xFF] + utf16(source),
    "\u{FFFD}\u{FFFD}".content + utf16(source), "\"a\" = \"".content + [0xE9, 0x22, 0x3B],
    "\"a\" = \"".content + [0x8E, 0x22, 0x3B],
  ].map(StringsFile.init(parsing:))
  #expect(files.map(entries) == Array(repeating: ["lost a=é"], count: 7))
  #expect(files.allSatisfy { $0.fault?.kind == .encoding })
}

@Test func aDamagedXMLTableIsRecoveredAsLost() {
  let file = StringsFile(
    parsing: "<dict><key>a</key><string>R&D</string>\n<key>b</key><string>&lt;</string></dict>".content)
  #expect(entries(file) == ["lost a=R&D", "lost b=<"])
}
