import Basics
import TestSupport
import Testing
import Translating

private func delivery(_ bytes: Bytes, file: String) throws(Diagnostic) -> [DeliveredFile]? {
  var reader = DeliveryReader(development: "en") { _ in nil }
  return try reader.read(bytes, file: file)
}

/// Each unit as "keys: source → target".
private func units(in file: some FileContent) throws -> [String] {
  let files = try #require(try delivery(file.content, file: "in"))
  return files.flatMap(\.units).map { "\($0.keys.joined(separator: "|")): \($0.source ?? "-") → \($0.target ?? "-")" }
}

private func xliff(_ unit: String) -> String {
  "<xliff><file><body><group><trans-unit id='7' resname='K'>\(unit)</trans-unit></group></body></file></xliff>"
}

@Test(arguments: [
  ("<target>Wind</target>", "Wind"),
  ("", "-"),
  ("<target> </target>", "-"),
  ("<target state='needs-translation'>Fan</target>", "-"),
  ("<target state='needs-translation'>Wind</target>", "Wind"),
  ("<target>Fan</target>", "Fan"),
  ("<alt-trans><target>Anhänger</target></alt-trans><target><mrk>Kalter</mrk> <g>Wind</g></target>", "Kalter Wind"),
  ("<target><ph>%@</ph><x ctype='lb'/><x equiv-text='%d'/><![CDATA[<&>]]></target>", "%@\n%d<&>"),
])
func aTargetIsReadAsPlatformsWriteIt(target: String, expected: String) throws {
  #expect(try units(in: xliff("<source>Fan</source>\(target)")) == ["K|7: Fan → \(expected)"])
}

@Test func aUnitOfVersionTwoIsItsSegmentsJoined() throws {
  let document = """
    <x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:2.0" trgLang="de"><x:file>
      <x:unit id="u" name="K">
        <x:originalData><x:data id="d">%@</x:data></x:originalData>
        <x:segment><x:source>One.</x:source><x:target>Eins.</x:target></x:segment>
        <x:ignorable><x:source> </x:source></x:ignorable>
        <x:segment><x:source><x:ph dataRef="d"/></x:source><x:target><x:ph dataRef="d"/>!</x:target></x:segment>
      </x:unit>
      <x:unit id="half">
        <x:segment><x:source>A</x:source><x:target>B</x:target></x:segment><x:segment><x:source>C</x:source><x:target>C</x:target></x:segment>
      </x:unit>
    </x:file></x:xliff>
    """
  #expect(try units(in: document) == ["K|u: One. %@ → Eins. %@!", "half: AC → -"])
  #expect(try delivery(document.content, file: "")?.first?.language == "de")
}

@Test(arguments: [
  ("<xliff>\n<file>", "in:2:7: the XML is cut short"),
  ("<xliff>&</xliff>", "in:1:9: the XML is damaged: not well-formed (invalid token)"),
  ("<!DOCTYPE x [<!ENTITY a 'b'>]><xliff/>", "in:1:25: the XML declares an entity, which prefdoc does not allow"),
  ("<!DOCTYPE x SYSTEM 'x.dtd'><xliff>&a;</xliff>", "in:1:35: the XML uses an entity that it does not define"),
  ("<plist/>", "in:1:1: is XML but not XLIFF: it starts with <plist>"),
  (String(repeating: "<a>", count: 300), "in:1:769: elements are nested deeper than the limit of 256"),
  ("source,translation,state\nA,Kla", "in:2: the file is cut short in this row"),
  ("source,translation\nA,\"open\n", "in:2:3: this quoted field is never closed"),
  (
    "source,translation\nA,eins, zwei\n",
    "in:2: this row has 3 fields, but the header has 2. Put quotes around any text that contains the delimiter."
  ),
])
func aDamagedDeliveryIsAnErrorWithItsPlace(content: String, message: String) {
  #expect(#expect(throws: Diagnostic.self) { try delivery(content.content, file: "in") }?.description == message)
}

@Test(arguments: [
  "source,translation\r\nK,\"'-Kälte\r\nZwei\"\r\n".content,
  "sep=;\nFor review\n\nTranslation ;x; Source\n\"-Kälte\nZwei\";;K\n;;\n".content,
  "translation, source\n\"-Kälte\nZwei\", K".content,
  utf16("\u{FEFF}source\tsuggestion\nK\t\"-Kälte\nZwei\""),
  "source;translation\rK;\"-Kälte\rZwei\"\r".content,
])
func aSpreadsheetIsReadHoweverItWasSaved(file: Bytes) throws {
  #expect(try units(in: file) == ["K: - → -Kälte\nZwei"])
}

@Test func aTextWithoutOurColumnsIsNoDelivery() throws {
  #expect(try delivery("name,age\nAnn,3\n".content, file: "") == nil)
}
