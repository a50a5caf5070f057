import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

private let fonts = (1...13).map { number in "Serif \(number)" }
private let german: Files = ["de.lproj/Root.strings": #""Font" = "Schrift";"#]

private func list(_ titles: [String], key: String = "font") -> PlistValue {
  let texts = PlistValue.list(titles.map(PlistValue.string))
  return ["Type": "PSMultiValueSpecifier", "Title": "Font", "Key": .string(key), "Titles": texts, "Values": texts]
}

private func state(of source: String, in rows: [PlistValue], _ tables: Files = german, excusing keys: [String] = [])
  throws -> TextState
{
  var options = ReadingOptions()
  options.keysWithUntranslatedChoices = keys
  let bundle = try readBundle(tables.adding(["Root.plist": page(of: rows)]), options: options)
  return try bundle.resolution(of: source, in: "de").state
}

@Test func aLongListThatNoTableHasIsNames() throws {
  #expect(try state(of: "Serif 1", in: [list(fonts)]) == .source)
  #expect(try state(of: "Serif 1", in: [list(fonts.dropLast())]) == .missing)
  #expect(try state(of: "Serif 1", in: [list(fonts)], ["de.lproj/Root.strings": ""]) == .missing)
}

@Test func wordsAmongNamesStayGaps() throws {
  let rows = [list(["Automatic", "FONT_SYSTEM", "Marker"] + fonts), toggle("Marker")]
  let tables = german.adding(["en.lproj/Root.strings": #""Automatic" = "Automatic";"#])
  for source in ["Automatic", "FONT_SYSTEM", "Marker"] {
    #expect(try state(of: source, in: rows, tables) == .missing)
  }
  #expect(try state(of: "Serif 1", in: rows, tables) == .source)
}

@Test func theRestOfAPartlyTranslatedListAreGaps() throws {
  let entries = fonts.prefix(3).map { font in "\"\(font)\" = \"Die \(font)\";\n" }.joined()
  #expect(try state(of: "Newcomer", in: [list(fonts + ["Newcomer"])], ["de.lproj/Root.strings": entries]) == .missing)
}

@Test func theOneWordInAListOfNumbersIsAGap() throws {
  let speeds = (1...13).map { number in "\(number)x" }
  #expect(try state(of: "Custom Speed", in: [list(speeds + ["Custom Speed"])]) == .missing)
}

@Test func theConfigurationExcusesChoicesAndNotTitles() throws {
  let rows = [list(["Kiel"], key: "port_home"), list(["Calm"], key: "sea")]
  let tables: Files = ["de.lproj/Root.strings": ""]
  #expect(try state(of: "Kiel", in: rows, tables, excusing: ["port_*"]) == .source)
  #expect(try state(of: "Calm", in: rows, tables, excusing: ["port_*"]) == .missing)
  #expect(try state(of: "Font", in: rows, tables, excusing: ["*"]) == .missing)
}

@Test func aLetterIsNoGapUnlessItIsAWordOrAKey() throws {
  let rows = [list(["A", "B", "开"])]
  let tables = german.adding(["en.lproj/Root.strings": #""B" = "Bold";"#])
  #expect(try ["A", "B", "开"].map { try state(of: $0, in: rows, tables) } == [.source, .missing, .missing])
}

@Test func aScreensPickerCanBeNames() throws {
  let choices = fonts.map { font in "Text(\"\(font)\").tag(\"\(font)\")" }.joined(separator: "\n")
  let view = screen(
    "Picker(\"Font\", selection: $font) {\n\(choices)\n}\nToggle(\"Bold\", isOn: $isBold)",
    declaring: "@AppStorage(\"font\") var font = \"Serif 1\"\n@AppStorage(\"bold\") var isBold = false")
  let bundle = try readScreens([
    "App/SettingsView.swift": view,
    "App/Localizable.xcstrings": catalog(["Font": ["en": unit("Font"), "de": unit("Schrift")]]),
  ])
  #expect(try bundle.resolution(of: "Serif 1", in: "de").state == .source)
  #expect(try bundle.resolution(of: "Bold", in: "de").state == .missing)
}
