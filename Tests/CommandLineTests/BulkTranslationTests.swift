import Basics
import PropertyLists
import TestSupport
import Testing

private let english = "App/Settings.bundle/en.lproj/Root.strings"
private let german = "App/Settings.bundle/de.lproj/Root.strings"
private let french = "App/Settings.bundle/fr.lproj/Root.strings"
private let lamp = "LAMP = Lampe;\n"

private func project(_ others: Files = [:]) throws -> Scratch {
  let usual: Files = [
    "App/Settings.bundle/Root.plist": page(group("Oven"), toggle("LAMP"), toggle("FAN"), toggle("%d trays")),
    english: "LAMP = Lamp;\nFAN = Fan;\n",
    german: lamp,
    french: "",
  ]
  return try Scratch(usual.adding(others))
}

extension Scratch {
  fileprivate var languageFolders: String { get throws { try succeed("ls App/Settings.bundle | grep lproj | xargs") } }
}

// MARK: Going out

@Test func eachLanguageGetsItsOwnGapsInAFolder() throws {
  let scratch = try project()
  try scratch.succeed("prefdoc strings App --state gaps --format xliff -o kit")
  #expect(try scratch.succeed("ls kit") == "de.xliff\nfr.xliff\n")
  #expect(scratch.text("kit/de.xliff")?.has(#"id="LAMP""#) == false)
  #expect(scratch.text("kit/fr.xliff")?.has(#"id="LAMP""#) == true)
  #expect(try scratch.run("prefdoc strings App --lang de,fr --format xliff -o both.xliff").status == 2)
}

@Test func aFolderWithATranslatorsWorkIsLeftWhole() throws {
  let scratch = try project()
  try scratch.succeed("prefdoc strings App --lang de,fr --state gaps --format xliff -o kit")
  let before = scratch.text("kit/de.xliff")
  try scratch.write("kit/fr.xliff", try #require(scratch.text("kit/fr.xliff")).replacing("Fan", with: "Souffle"))
  #expect(try scratch.run("prefdoc strings App --lang de,fr --format xliff -o kit").status == 2)
  #expect(scratch.text("kit/de.xliff") == before)
}

@Test func aRecordHasItsSectionAndALinkToAPageThatExists() throws {
  let table = try project().succeed("prefdoc strings App --lang de,sv --format csv --site-url https://example.com/s")
  #expect(table.has(",Oven,https://example.com/s/de/pages/root.html#"))
  #expect(table.has(",Oven,https://example.com/s/en/pages/root.html#"))
  #expect(!table.has("/s/sv/"))
}

// MARK: A sheet

@Test(arguments: [
  "Key,en,de,fr\nFAN,Fan,Wind,Souffle\n",
  "Our texts\n\nKEY;English;Deutsch;French (fr)\r\nFAN;Fan;Wind;Souffle\r\n",
  ",de_DE,fr.lproj,Comment\nFAN,Wind,Souffle,Short\n",
  "No\tID\tKey\tSource\tde\tfr\n1\tf_1\tFAN\tFan\tWind\tSouffle\n",
])
func aSheetBringsAllItsLanguages(sheet: String) throws {
  let scratch = try project(["in.csv": sheet])
  #expect(try !scratch.run("prefdoc import in.csv App").errors.has("warning"))
  #expect(scratch.text(german)?.has("Wind") == true)
  #expect(scratch.text(french)?.has("Souffle") == true)
  #expect(try scratch.languageFolders == "de.lproj en.lproj fr.lproj\n")
}

@Test func aColumnThatIsNoLanguageIsNamedAndMakesNoFolder() throws {
  let scratch = try project(["in.csv": "Key,Germna,de_notes,new,OS,Comment (de),id\nFAN,Wind,Kurz,yes,iOS,Gut,Kipas\n"])
  let errors = try scratch.run("prefdoc import in.csv App").errors
  #expect(["“Germna”", "“de_notes”", "“new”", "“OS”", "“Comment (de)”"].allSatisfy(errors.has))
  #expect(try scratch.languageFolders == "de.lproj en.lproj fr.lproj id.lproj\n")
}

@Test(arguments: [
  ("LAMP,Light,Licht", "it was translated from “Light”"),
  ("LAMP,Lamp,Lamp", "only repeats the source"),
  ("LAMP,Lamp,#NAME?", "a spreadsheet’s error"),
  ("LAMP,Lamp,L?mpchen", "has lost letters"),
  ("%d trays,%d trays,Bleche", "where the source has %d"),
  ("LAMP,Lamp,Licht\nLAMP,Lamp,Leuchte", "it is translated as both"),
])
func aSheetHasTheProtectionsOfOtherDeliveries(record: String, cause: String) throws {
  let scratch = try project(["in.csv": "Key,en,de\n\(record)\n"])
  let result = try scratch.run("prefdoc import in.csv App")
  #expect(result.status == 1)
  #expect(result.errors.has(cause))
  #expect(scratch.text(german) == lamp)
  #expect(scratch.text(english)?.has("Light") == false)
}

@Test(arguments: [("in.csv", "Key,en\nLAMP,Light\n"), ("en.strings", "LAMP = Light;")])
func originalsAreWrittenOnlyOnRequest(name: String, content: String) throws {
  let scratch = try project([name: content])
  #expect(try scratch.run("prefdoc import \(name) App").status == 1)
  try scratch.succeed("prefdoc import \(name) App --lang en")
  #expect(scratch.text(english)?.has("Light") == true)
}

@Test(arguments: [
  ("in.csv", "Key,de,German\nLAMP,Lampe,Alt\n", "", "are all for de"),
  ("in.csv", "Key,en,de\nLAMP,Lamp,Licht\n", "--lang fr", "has no language fr"),
  ("fr/Root_de.strings", "LAMP = Licht;", "", "its name says that the language is de"),
])
func aLanguageInDoubtStopsTheImport(name: String, content: String, options: String, cause: String) throws {
  let scratch = try project([name: content])
  #expect(try scratch.run("prefdoc import \(name) App \(options)").errors.has(cause))
  #expect(scratch.text(german) == lamp)
  #expect(scratch.text(french) == "")
}

// MARK: Tables

@Test func theWorkingFolderCanGiveTheLanguage() throws {
  let scratch = try project(["de.lproj/Root.strings": "FAN = Wind;"])
  try scratch.succeed("cd de.lproj && prefdoc import Root.strings ../App")
  #expect(scratch.text(german)?.has("Wind") == true)
}

@Test(arguments: [
  "de.lproj/Root.strings", "de/Root.strings", "Root_de.strings", "de.strings", "for_use_app_de_DE.strings",
  "German.lproj/Localizable.strings", "de/App/Settings.bundle/en.lproj/Root.strings",
])
func aTablesPathGivesItsLanguage(path: String) throws {
  let scratch = try project(["in/" + path: utf16("\u{FEFF}/* Cools */\r\n\"FAN\" = \"Lüfter\";\r\n")])
  try scratch.succeed("prefdoc import in App")
  #expect(scratch.text(german)?.hasPrefix(lamp) == true)
  #expect(scratch.text(german)?.has("Lüfter") == true)
}

@Test func aTableWithoutALanguageAsksForOne() throws {
  let scratch = try project(["in/Root.strings": "FAN = Wind;"])
  #expect(try scratch.run("prefdoc import in/Root.strings App").errors.has("cannot tell which language"))
  try scratch.succeed("prefdoc import in/Root.strings App --lang de")
  #expect(scratch.text(german)?.has("Wind") == true)
}

@Test func theAppsOwnTableAndUntranslatedEntriesChangeNothing() throws {
  let scratch = try project([
    "in/de.lproj/Root.strings": #"FAN = FAN; LAMP = "";"#,
    "in/de.lproj/Localizable.strings": "LAMP = Laterne;",
    "other/de.lproj/Localizable.strings": "LAMP = Laterne; OK = Gut; QUIT = Ende;",
  ])
  #expect(try scratch.run("prefdoc import in App").errors.has("Localizable.strings: warning: was skipped"))
  #expect(try scratch.run("prefdoc import other App").status == 2)
  #expect(scratch.text(german) == lamp)
}

@Test func theDeliverysOwnOriginalsShowAStaleTranslation() throws {
  let scratch = try project(["de/en.lproj/Root.strings": "LAMP = Light;", "de/de.lproj/Root.strings": "LAMP = Licht;"])
  #expect(try scratch.run("prefdoc import de App").errors.has("it was translated from “Light”"))
  #expect(scratch.text(german) == lamp)
}

@Test func aDamagedTableStopsTheWholeImport() throws {
  let scratch = try project(["in/de.strings": "FAN = Wind;", "in/fr.strings": "FAN = Souffle;\nLAMP = \"Lampe;\n"])
  let result = try scratch.run("prefdoc import in App")
  #expect(result.status == 2)
  #expect(result.errors.has("in/fr.strings:2"))
  #expect(scratch.text(german) == lamp)
}

@Test func tablesBesideASheetArePassedOver() throws {
  let scratch = try project(["in/de.strings": "LAMP = Alt;", "in/new.csv": "Key,de\nFAN,Wind\n"])
  #expect(try scratch.run("prefdoc import in App").errors.has("its .strings files are skipped"))
  #expect(scratch.text(german)?.hasPrefix(lamp) == true)
  #expect(scratch.text(german)?.has("Wind") == true)
}
