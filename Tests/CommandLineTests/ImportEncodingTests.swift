import Basics
import TestSupport
import Testing

/// A bundle whose one text, “Fan” unless it is given, has a translation into the language.
private struct Kiln {
  let scratch: Scratch
  private let table: String

  init(language: String = "de", original: String = "Fan", current: String = "Old") throws {
    table = "Settings.bundle/\(language).lproj/Root.strings"
    scratch = try Scratch([
      "Settings.bundle/Root.plist": page(toggle("FAN")),
      "Settings.bundle/en.lproj/Root.strings": "FAN = \"\(original)\";",
      table: "FAN = \"\(current)\";",
    ])
  }

  var translation: String? { scratch.text(table)?.split(on: "\"")[safe: 1] }

  func importing(_ cell: some FileContent, mark: Bytes = [], options: String = "") throws -> ShellResult {
    let language = table.folder.stem
    try scratch.write("in.csv", mark + "source;language;translation\nFAN;\(language);".content + cell.content)
    return try scratch.run("prefdoc import in.csv \(options)")
  }
}

@Test(
  arguments: [
    ("windows-1252", [0x4D, 0x61, 0xF1, 0x61, 0x6E, 0x61], "Mañana"),
    ("macintosh", [0x4D, 0x61, 0x96, 0x61, 0x6E, 0x61], "Mañana"),
    ("cp932", [0x95, 0x97], "風"),
    ("windows-1255", [0xF8, 0xE5, 0xE7], "רוח"),
  ] as [(String, Bytes, String)])
func anEncodingIsNamedAndNeverGuessed(encoding: String, cell: Bytes, text: String) throws {
  let kiln = try Kiln()
  let unnamed = try kiln.importing(cell)
  #expect(unnamed.status == 2)
  #expect(["in.csv:2:", "--encoding", "CSV UTF-8"].allSatisfy(unnamed.errors.has))
  #expect(kiln.translation == "Old")

  #expect(try kiln.importing(cell, options: "--encoding \(encoding)").status == 0)
  #expect(kiln.translation == text)
}

@Test(
  arguments: [
    ("klingon", [0xFC], "iconv has no encoding “klingon”"),
    ("ascii//IGNORE", [0xFC], "iconv has no encoding"),
    ("cp932", [0x41, 0x95], "in.csv:2:9: the text is not in cp932"),
    ("windows-1252", Bytes("Lüfter".utf8), "the text is UTF-8, not windows-1252"),
  ] as [(String, Bytes, String)])
func aWrongEncodingIsAnError(encoding: String, cell: Bytes, message: String) throws {
  let kiln = try Kiln()
  let result = try kiln.importing(cell, options: "--encoding \(encoding)")
  #expect(result.status == 2)
  #expect(result.errors.has(message))
  #expect(kiln.translation == "Old")
}

@Test func aByteOrderMarkWinsOverTheOption() throws {
  let kiln = try Kiln()
  #expect(try kiln.importing("Lüfter", mark: DecodedText.utf8ByteOrderMark, options: "--encoding cp1252").status == 0)
  #expect(kiln.translation == "Lüfter")
}

@Test(arguments: [
  ("ja", "Fan", "???"), ("ja", "Fan", "?"), ("ru", "Fan", "USB ???"), ("pl", "Fan", "Nawiew ciep?a"),
  ("pl", "Warm?", "Ciep?o"), ("tr", "Forgot it?", "?ifremi unuttum"), ("tr", "Fan", "I??k"),
  ("de", "Fan", "L\u{FFFD}fter"),
])
func lostLettersAreRefusedEvenByForce(language: String, original: String, cell: String) throws {
  let kiln = try Kiln(language: language, original: original)
  let result = try kiln.importing(cell, options: "--force")
  #expect(result.status == 1)
  #expect(result.errors.has("has lost letters"))
  #expect(kiln.translation == "Old")
}

/// A file that was damaged can be saved as Unicode afterward, so its mark proves nothing.
@Test(arguments: [
  ("ja", "Fan", "換?扇"), ("pl", "Fan", "Zmie?"), ("cs", "Fan", "Zapnutá sí?"), ("tr", "Delete?", "Hesab? sil"),
  ("ja", "Wi-Fi? Or LTE?", "Wi-Fi??"), ("de", "Fan", "Wind ?"), ("de", "Fan", "Gro? und klein"),
  ("hu", "Fan", "#HIÁNYZIK"),
])
func whatIsLikelyDamagedNeedsForce(language: String, original: String, cell: String) throws {
  let kiln = try Kiln(language: language, original: original)
  #expect(
    try kiln.importing(cell, mark: DecodedText.utf8ByteOrderMark).errors.has("If the text is right, pass --force"))
  #expect(kiln.translation == "Old")
  #expect(try kiln.importing(cell, options: "--force").status == 0)
  #expect(kiln.translation == cell)
}

@Test func theTableTellsALostLastLetterFromAQuestion() throws {
  #expect(try Kiln(current: "Groß").importing("Gro?").errors.has("has lost letters"))
}

@Test(arguments: [
  ("de", "Fan", "Wind an?"), ("de", "Fan", "Zu warm? iCloud fragen!"), ("fr", "Fan", "Ventiler ?"),
  ("pl", "Fan", "Włączyć?"), ("es", "Fan", "¿Ventilar?"), ("pl", "Fan?", "Wiatr?"),
  ("zh-Hans", "Hot? Cool it.", "热吗?降温。"), ("de", "Fan", "Siehe example.com/hilfe?lang=de"),
  ("de", "Fan", "Erst „Sicher?“ fragen"), ("de", "Fan", "Tippe auf „?“ für mehr"),
  ("de", "Fan", "#1"), ("de", "Fan", "# der Lüfter"), ("de", "#FAN", "#WIND"),
])
func realQuestionMarksAndNumberSignsAreTaken(language: String, original: String, cell: String) throws {
  let kiln = try Kiln(language: language, original: original)
  #expect(try kiln.importing(cell).status == 0)
  #expect(kiln.translation == cell)
}

@Test(arguments: ["#WERT!", "#NV", "#N/D", "#¿NOMBRE?", "#ИМЯ?", "#DIV/0!", "#名前?", "Err:502", "Fehler:511", "#####"])
func aSpreadsheetsErrorIsRefusedInAnyLanguage(cell: String) throws {
  let kiln = try Kiln(original: "#1 of 5")
  #expect(try kiln.importing(cell, options: "--force").errors.has("is a spreadsheet’s error"))
  #expect(kiln.translation == "Old")
}
