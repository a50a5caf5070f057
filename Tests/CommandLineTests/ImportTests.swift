import Basics
import PropertyLists
import TestSupport
import Testing

private let german = "App/Settings.bundle/de.lproj/Root.strings"
private let lamp = "LAMP = Lampe;\n"

private func project(_ others: Files = [:]) throws -> Scratch {
  let usual: Files = [
    "App/Settings.bundle/Root.plist": page(toggle("LAMP"), toggle("FAN"), toggle("%d trays"), toggle("Two\nlines")),
    "App/Settings.bundle/en.lproj/Root.strings": "LAMP = Lamp;\n/* Cools */\nFAN = Fan;\n",
    german: lamp,
  ]
  return try Scratch(usual.adding(others))
}

private func unit(_ key: String, from source: String, to target: String) -> String {
  "<trans-unit id='\(key)'><source>\(source)</source><target>\(target)</target></trans-unit>\n"
}

private func file(_ units: String..., in language: String = "de", original: String = "Root.strings") -> String {
  "<file original='\(original)' target-language='\(language)'><body>\n\(units.joined())</body></file>"
}

private func xliff(_ files: String...) -> Files {
  ["in.xliff": "<xliff>\(files.joined())</xliff>"]
}

private let fan = unit("FAN", from: "Fan", to: "Wind")
private let withFan = lamp + "\"FAN\" = \"Wind\";\n"

@Test(arguments: ["App/Settings.bundle/en.lproj/Root.strings", #"C:\App\Root.strings"#, "de.po", ""])
func aFileIsKnownByItsPathItsNameOrItsKeys(original: String) throws {
  let scratch = try project(xliff(file(fan, original: original)))
  try scratch.succeed("prefdoc import in.xliff")
  #expect(scratch.text(german) == withFan)
}

@Test(arguments: [
  "App/en.lproj/Root.strings", "TV/Settings.bundle/en.lproj/Root.strings", "Localizable.strings", "de.po",
])
func aTableThatIsMatchedByItsPathTakesNoOtherFile(other: String) throws {
  let stranger = file(unit("LAMP", from: "Lamp", to: "Falsch"), original: other)
  let scratch = try project(xliff(stranger, file(fan, original: "App/Settings.bundle/en.lproj/Root.strings")))
  #expect(
    try scratch.run("prefdoc import in.xliff").errors.has(
      "Skipped 1 string meant for other .strings files in the project."))
  #expect(scratch.text(german) == withFan)
}

@Test(arguments: [
  ("de-DE", "German"), ("zh-CN", "zh-Hans"), ("pt-BR", "pt_BR"), ("ja", "ja-jp"), ("no", "nb"), ("es-ES", "es"),
])
func aLanguageGoesIntoTheFolderThatExists(tag: String, folder: String) throws {
  let table = "App/Settings.bundle/\(folder).lproj/Root.strings"
  let scratch = try project(xliff(file(fan, in: tag)).adding([table: lamp]))
  try scratch.succeed("rm -r \(german.folder) && prefdoc import in.xliff")
  #expect(scratch.text(table) == withFan)
}

@Test func aNewTableKeepsShowingWhatTheLanguageShowed() throws {
  let scratch = try project(xliff(file(fan, in: "fr"), file(fan, in: "de-AT")))
  try scratch.succeed("prefdoc import in.xliff")
  let comment = "/* Title of a switch on the page “Settings”. */\n"
  let fanEntry = "\n/* Cools */\n\"FAN\" = \"Wind\";\n"
  #expect(scratch.text("App/Settings.bundle/fr.lproj/Root.strings") == comment + "\"LAMP\" = \"Lamp\";\n" + fanEntry)
  #expect(
    scratch.text("App/Settings.bundle/de-AT.lproj/Root.strings") == comment + "\"LAMP\" = \"Lampe\";\n" + fanEntry)
}

@Test func whatIsStaleOrUnsafeIsRefusedByNameAndTheRestIsWritten() throws {
  let doubtful = file(
    fan, unit("LAMP", from: "Torch", to: "Fackel"), unit("%d trays", from: "%d trays", to: "%@ Bleche"))
  let scratch = try project(xliff(doubtful))
  let result = try scratch.run("prefdoc import in.xliff --quiet")
  #expect(result.status == 1)
  #expect(
    result.errors == """
      in.xliff:3:1: error: “LAMP” is refused for de: it was translated from “Torch”, and the text is now “Lamp”. \
      Pass --force to import it anyway.
      in.xliff:4:1: error: “%d trays” is refused for de: it has %@ where the source has %d. \
      Pass --force to import it anyway.
      """)
  #expect(scratch.text(german) == withFan)
  try scratch.succeed("prefdoc import in.xliff --force")
  #expect(scratch.text(german)?.has("LAMP = \"Fackel\";") == true)
}

private let unforceable: [String: Files] = [
  "it is translated as both “Wind” and “Luft”": xliff(file(fan, unit("FAN", from: "Fan", to: "Luft"))),
  "de.lproj/Root.strings:1 is damaged": xliff(file(fan)).adding([german: "LAMP = Lampe"]),
  "Root.strings in the bundle’s root overrides": xliff(file(fan)).adding([
    "App/Settings.bundle/Root.strings": "FAN = Fan;"
  ]),
  "#NAME? is a spreadsheet’s error": ["in.xliff": "source,language,translation\nFAN,de,#NAME?\n"],
  "“L?fter” has lost letters": ["in.xliff": "source,language,translation\nFAN,de,L?fter\n"],
]

@Test(arguments: unforceable.keys.sorted()) func someRefusalsCannotBeForced(cause: String) throws {
  let scratch = try project(try #require(unforceable[cause]))
  let before = scratch.text(german)
  let result = try scratch.run("prefdoc import in.xliff --force")
  #expect(result.status == 1)
  #expect(result.errors.has("“FAN” is refused for de: \(cause)"))
  #expect(scratch.text(german) == before)
}

@Test func theOriginalsAreNotOverwrittenByAFileWithTheWrongLanguage() throws {
  let scratch = try project(xliff(file(fan, in: "en")))
  #expect(try scratch.run("prefdoc import in.xliff").errors.has("it would change the development language’s own text"))
  try scratch.succeed("prefdoc import in.xliff --lang de")
  #expect(scratch.text(german) == withFan)
}

@Test(arguments: [
  (file(fan, in: "../up"), "its language “../up” is not a valid language code"),
  (file(fan, in: ""), "cannot tell which language"),
  (file(unit("Other", from: "Other", to: "Anders")), "none of its strings match those of App/Settings.bundle"),
])
func aDeliveryThatCannotBeUsedIsAnError(file: String, message: String) throws {
  let result = try project(xliff(file)).run("prefdoc import in.xliff")
  #expect(result.status == 2)
  #expect(result.errors.has(message))
}

@Test(arguments: ["xliff", "csv"]) func anUntouchedExportChangesNothing(format: String) throws {
  let table = #"LAMP = "'=a\r\nb\U001b\UFFFF "; FAN = "-x"; "Two\nlines" = " ";"#
  let scratch = try project([german: table])
  try scratch.succeed("prefdoc strings --lang de --format \(format) -o out.\(format) && prefdoc import out.\(format)")
  #expect(scratch.text(german) == table)
}

@Test func aKeyWithALineBreakSurvivesTheTripToANewLanguage() throws {
  let scratch = try project()
  let export = try scratch.succeed("prefdoc strings --lang mi --format xliff")
  #expect(export.has(#"original="App/Settings.bundle/en.lproj/Root.strings""#))
  #expect(export.has(#"id="Two&#10;lines" resname="Two&#10;lines""#))
  try scratch.write(
    "mi.xcloc/Localized Contents/mi.xliff",
    export.replacing("lines</source>", with: "lines</source><target>E\nrua</target>"))
  try scratch.succeed("tar cf mi.tar mi.xcloc && prefdoc import mi.tar")
  #expect(scratch.text("App/Settings.bundle/mi.lproj/Root.strings")?.has(#""Two\nlines" = "E\nrua";"#) == true)
}

@Test func aTextThatASpreadsheetRepeatsIsFilledInOnce() throws {
  let records = "source,language,translation\nLAMP,de,Lampe\nLAMP,de,Licht\nLAMP,de,\nLAMP,fr,Lampe\n"
  let scratch = try project(["in.csv": records])
  try scratch.succeed("prefdoc import in.csv --lang de")
  #expect(scratch.text(german) == "LAMP = \"Licht\";\n")
  #expect(scratch.text("App/Settings.bundle/fr.lproj/Root.strings") == nil)
}

@Test func remarksOnAnotherAppArePassedOver() throws {
  let scratch = try project(["in.csv": "app,language,source,suggestion\nOven,de,FAN,Wind\nKiln,de,LAMP,Falsch\n"])
  try scratch.succeed("prefdoc import in.csv --app-name Oven")
  #expect(scratch.text(german) == withFan)
}

@Test func gapsAreWhatIsMissingOrOutdated() throws {
  let scratch = try project()
  try scratch.shell("cp -R App Old")
  try scratch.write("App/Settings.bundle/en.lproj/Root.strings", "LAMP = \"No lamp\"; FAN = Fan;")
  try scratch.write(german, lamp + "FAN = Wind; \"Two\\nlines\" = Zwei;")
  let report = try scratch.succeed("prefdoc strings App --since Old --lang de --state gaps --format json")
  let gaps = try JSON(parsing: report.content, file: "")["strings"]?.elements ?? []
  #expect(gaps.map { $0["source"]?.string } == ["LAMP", "%d trays"])
  #expect(gaps.map { $0["text"]?["de"]?["since"]?.string } == ["outdated", nil])
  #expect(try scratch.run("prefdoc strings App --state new").status == 2)

  let export = try scratch.succeed(
    "prefdoc strings App --since Old --lang de --format xliff --site-url https://example.com/")
  #expect(export.has("It was made when the text was: Lamp<"))
  #expect(export.has("https://example.com/en/pages/root.html#key-LAMP<"))
}

@Test func aRecordWithoutATableNeverSwapsTwoTablesTranslations() throws {
  let other: Files = [
    "App/Settings.bundle/More.plist": page(toggle("LAMP")) + ["StringsTable": "More"],
    "App/Settings.bundle/de.lproj/More.strings": "LAMP = Leuchte;",
    "in.csv": "source,language,translation\nLAMP,de,Lampe\nLAMP,de,Leuchte\nLAMP,de,Licht\n",
  ]
  let scratch = try project(other)
  #expect(try scratch.run("prefdoc import in.csv").errors.has("in.csv:4: error: “LAMP” is refused: Root and More"))
  #expect(scratch.text(german) == lamp)
}

@Test func aUnitForAKeyThatIsGoneReplacesNoOtherEntry() throws {
  let scratch = try project(xliff(file(unit("OLD_BUTTON", from: "Lamp", to: "Leuchten"))))
  #expect(
    try scratch.run("prefdoc import in.xliff").errors.has("it was translated for “OLD_BUTTON”, another string key"))
  #expect(scratch.text(german) == lamp)
}

@Test func aBundleOfAnotherNameIsAnotherTable() throws {
  let scratch = try project(xliff(file(fan, original: "Settings-Watch.bundle/en.lproj/Root.strings")))
  #expect(try scratch.run("prefdoc import in.xliff").errors.has("none of its strings match those of"))
}

@Test func aLinkToTheOriginalsIsNotWrittenThrough() throws {
  let scratch = try project(xliff(file(fan)))
  try scratch.shell("ln -sf ../en.lproj/Root.strings \(german)")
  #expect(try scratch.run("prefdoc import in.xliff").errors.has("is the same file as en.lproj/Root.strings"))
  #expect(scratch.text(german)?.has("FAN = Fan;") == true)
}

@Test func aReviewersCommentReachesTheDeveloper() throws {
  let scratch = try project(["in.csv": "language,source,suggestion,comment\nde,LAMP,,Too long\n"])
  #expect(try scratch.run("prefdoc import in.csv").errors.has("in.csv:2: note: reviewer’s comment on “Lamp”: Too long"))
}
