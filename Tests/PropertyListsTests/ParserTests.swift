import Basics
import PropertyLists
import TestSupport
import Testing

private func parse(_ file: some FileContent) throws -> PlistValue { try PropertyList.parse(file.content).value }

private func fault(_ file: some FileContent) -> PlistError? {
  do { _ = try PropertyList.parse(file.content) } catch { return error }
  return nil
}

/// A binary plist of these objects, with one-byte references.
private func binary(_ objects: [Bytes]) -> Bytes {
  var (body, offsets) = ("bplist00".content, Bytes())
  func bigEndian(_ value: Int, _ width: Int) -> Bytes {
    (0..<width).reversed().map { UInt8(truncatingIfNeeded: value >> ($0 * 8)) }
  }
  for object in objects {
    offsets += bigEndian(body.count, 4)
    body += object
  }
  return body + offsets + [0, 0, 0, 0, 0, 0, 4, 1] + [objects.count, 0, body.count].flatMap { bigEndian($0, 8) }
}

@Test func xmlKeepsTypesOrderAndPositions() throws {
  let source =
    "<!-- first -->\n<?xml version=\"1.0\"?>\r\n<plist><dict>\r<key>é</key> <integer>0x10</integer><key>b</key><true/>\n<key>é</key><real>1</real></dict></plist>"
  let dictionary = try #require(try parse(source).dictionary)
  #expect(dictionary.written.map(\.value) == [16, true, 1.0])
  #expect(dictionary["é"] == 1.0)
  #expect(dictionary.written[0].node.position == SourcePosition(line: 4, column: 14))
}

@Test func xmlTextIsDecodedButEntitiesAreNeverDefined() throws {
  #expect(
    try parse("<array><string>&lt;&#233;&#x1F600;<![CDATA[<&]]>\u{1}</string><key>k</key></array>") == [
      "<é😀<&\u{1}", "k",
    ])
  #expect(fault("<!DOCTYPE plist [<!ENTITY e \"x\">]><string>&e;</string>")?.cause == "&e; is no XML entity")
}

@Test(arguments: [
  ("<plist>\n<string>a <b@c.d></string></plist>", 2, 11, "raw <"), ("<string>R&D</string>", 1, 10, "raw &"),
  ("<dict>\n<key>a</key></dict>", 2, 1, "has no value"),
  ("<array>\n<integer>1.5</integer></array>", 2, 1, "no valid <integer>"),
  ("<plist><array>\n</plist>", 2, 1, "close the <array> on line 1"),
  ("{ a = (\n Go!); }", 2, 4, "put the text in quotes"),
  ("{ a = b }", 1, 9, "expected ;"), ("{\n a = \"b; }", 2, 6, "never closed"),
])
func faultsSayWhereAndWhy(source: String, line: Int, column: Int, cause: String) throws {
  let error = try #require(fault(source))
  #expect(error.position == SourcePosition(line: line, column: column))
  #expect(error.cause.has(cause))
}

@Test func openStepHasOnlyStringsAndData() throws {
  let value = try parse("{ n = 1; /* c */ 'k'; e = \"\\U00e9\\UD83D\\UDE00\\351\\u00e9\\n\"; list = (a, <0f 10>,); }")
  #expect(value == ["n": "1", "k": "k", "e": "é😀Øu00e9\n", "list": ["a", .data([15, 16])]])
}

@Test func everyUnicodeEncodingReadsAlike() throws {
  let source = "<plist><string>Größe 😀</string></plist>"
  for bytes in [
    ("\u{FEFF}" + source).content, utf16("\u{FEFF}" + source), utf16("\u{FEFF}" + source, isBigEndian: true),
  ] {
    #expect(try parse(bytes) == "Größe 😀")
  }
  #expect(
    try parse("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><string>".content + [0xE9] + "</string>".content) == "é")
  #expect(fault(utf16(source))?.kind == .encoding)
}

@Test func limitsRefuseWhatWouldNeverEnd() {
  #expect(fault(String(repeating: "<array>", count: 300))?.kind == .limit)
  #expect(fault(String(repeating: "(", count: 300))?.kind == .limit)
  #expect(fault(binary((0..<60).map { [0xA2, $0 + 1, $0 + 1] } + [[0x09]]))?.kind == .limit)
  #expect(fault(binary([[0xA1, 0]]))?.cause.has("contains itself") == true)
  let text: Bytes = [0x5F, 0x12, 0, 0x10, 0, 0] + Bytes(repeating: 0x61, count: 1 << 20)
  #expect(fault(binary([[0xAF, 0x10, 40] + Bytes(repeating: 1, count: 40), text]))?.kind == .limit)
}

@Test func booleanMeaningGoesByTheFirstCharacter() {
  #expect((["YES", " true", "-007", "y", 2] as [PlistValue]).allSatisfy { $0.isTrue })
  #expect(!(["NO", "0.5", "", "on", 0.0] as [PlistValue]).contains { $0.isTrue })
  #expect(PlistValue.string("0").means(0) && PlistValue.string("YES").means(true))
  #expect(!PlistValue.string("1").means("1.0") && !PlistValue.string("fast").means(false))
}

@Test(arguments: ["0001-01-01T00:00:00Z", "1969-12-31T23:59:59Z", "2000-02-29T12:00:00Z", "2100-03-01T00:00:01Z"])
func datesKeepTheirSpelling(text: String) { #expect(PlistDate(iso8601: text)?.iso8601 == text) }

@Test func damagedFilesGiveAValueOrAnErrorWithACause() {
  let seeds = [
    page(toggle("a"), choice("b", 1, 2)).content, "{ a = (1, \"b\\U0041\", <0f>); /* c */ d = { e; }; }".content,
    binary([[0xD1, 1, 2], [0x51, 0x61], [0xA2, 3, 4], [0x10, 5], [0x33, 0x41, 0, 0, 0, 0, 0, 0, 0]]),
  ]
  var random = SeededGenerator(seed: 1)
  let faults = (0..<3000).map { fault(random.damaged(seeds[$0 % seeds.count])) }
  #expect(faults.contains(nil) && faults.contains { $0 != nil })
  #expect(faults.allSatisfy { $0?.cause.isEmpty != true })
}
