import Basics
import PropertyLists
import SystemCalls
import TestSupport
import Testing

private let english = "Settings.bundle/en.lproj/Root.strings"
private let german = "Settings.bundle/de.lproj/Root.strings"

private func bundle(_ page: some FileContent, _ others: Files = [:]) throws -> Scratch {
  try Scratch(others.adding(["Settings.bundle/Root.plist": page]))
}

@Test func syncStartsABundleWithoutTables() throws {
  let scratch = try bundle(pageWithoutTable(group("Oven"), choice("Rack", 1), toggle("12 V"), toggle("RAW_KEY")))
  #expect(try scratch.run("prefdoc sync --check").status == 1)
  #expect(try scratch.run("prefdoc sync --app-name Stove").errors.has("“RAW_KEY” looks like a string key"))
  #expect(
    scratch.text("Settings.bundle/Root.plist")?.has("\t<key>StringsTable</key>\n\t<string>Root</string>\n") == true)
  #expect(
    scratch.text(english) == """
      /* Section header on the page “Stove”. */
      "Oven" = "Oven";

      /* Title of a list in the section “Oven” on the page “Stove”. */
      "Rack" = "Rack";

      /* Choice of the list “Rack” in the section “Oven” on the page “Stove”. */
      "Choice 1" = "Choice 1";

      """)
  #expect(try scratch.run("prefdoc sync --check").status == 0)
}

@Test(arguments: [
  ("--dry-run", "1 entry would be added and 1 removed."),
  ("", "1 entry added and 1 removed."),
])
func onlyADryRunSaysWould(option: String, words: String) throws {
  let scratch = try bundle(page(group("Oven")), [english: "Spare = Spare;"])
  #expect(try scratch.run("prefdoc sync --prune --no-code \(option)").errors.has(words))
}

@Test func syncLeavesOutWhatNeedsNoTranslation() throws {
  let scratch = try bundle(page(toggle("Lamp"), toggle("Acme")), ["prefdoc.json": #"{"doNotTranslate": ["Ac*"]}"#])
  try scratch.succeed("prefdoc sync")
  #expect(scratch.text(english)?.has("Acme") == false)
}

@Test func syncWritesTheTableThatIsInUse() throws {
  let scratch = try bundle(page(toggle("Lamp")), ["Settings.bundle/Base.lproj/Root.strings": ""])
  try scratch.succeed("prefdoc sync")
  #expect(scratch.text("Settings.bundle/Base.lproj/Root.strings")?.has("\"Lamp\" = \"Lamp\";") == true)
  #expect(scratch.text(english) == nil)
}

@Test func syncSaysThatWaitingTranslationsNowShow() throws {
  let scratch = try bundle(pageWithoutTable(toggle("Lamp")), [german: "Lamp = Lampe;"])
  #expect(try scratch.run("prefdoc sync --prune --no-code").errors.has("shows its existing translations in de."))
  #expect(scratch.text(german) == "Lamp = Lampe;")
}

@Test func aDamagedTableIsNamedAndLeftAlone() throws {
  let scratch = try bundle(page(toggle("Lamp")), [english: "a = b;; c = d;"])
  let result = try scratch.run("prefdoc sync --prune --no-code")
  #expect(result.status == 1)
  #expect(result.errors.has("1 string cannot be added, because en.lproj/Root.strings:1 is damaged"))
  #expect(scratch.text(english) == "a = b;; c = d;")
}

@Test func pruningSparesWhatCodeMayRead() throws {
  let other = "Settings.bundle/de.lproj/Localizable.strings"
  let table = "Lamp = Alt;\n/* Gone */\nSpare = Rest;\nLamp = Lampe;\nHELP = Hilfe;\n"
  let scratch = try bundle(page(toggle("Lamp") + ["OwnHelp": "HELP"]), [german: table, other: "Oops = Hoppla;"])
  try scratch.succeed("prefdoc sync --prune --no-code")
  #expect(scratch.text(german) == "Lamp = Lampe;\nHELP = Hilfe;\n")
  #expect(scratch.text(other) == "Oops = Hoppla;")

  let tweak = try bundle(pane(switchCell("Lamp")), [german: table])
  try tweak.succeed("prefdoc sync --prune --no-code")
  #expect(tweak.text(german) == table)
}

@Test func nothingIsPrunedWhileAPageIsDamaged() throws {
  let scratch = try bundle(page(child("More")), [german: "OnMore = Mehr;", "Settings.bundle/More.plist": "{"])
  #expect(try scratch.run("prefdoc sync --prune --no-code").status == 3)
  #expect(scratch.text(german) == "OnMore = Mehr;")
}

@Test(arguments: 0..<12) func aDryRunIsThePatchThatTheRunApplies(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let keys = (0..<30).map { "Text \($0) here" }
  let entries = keys.filter { _ in .random(using: &random) }.map { "/* c */\n\"\($0)\" = \"x\";" }
  let table = entries.joined(separator: seed.isMultiple(of: 2) ? "\n" : "\n\n") + (seed.isMultiple(of: 3) ? "" : "\n")
  let rows = keys.filter { _ in Int.random(in: 0..<12, using: &random) >= seed }.map { toggle($0) }
  let scratch = try bundle(page(of: rows + [toggle("Last")]), [english: table])
  try scratch.succeed(
    "mkdir copy && cp -R Settings.bundle copy && prefdoc sync Settings.bundle --prune --no-code --dry-run > patch")
  #expect(scratch.text(english) == table)
  try scratch.succeed("prefdoc sync Settings.bundle --prune --no-code && cd copy && git apply -p0 ../patch")
  #expect(scratch.text("copy/" + english) == scratch.text(english))
}

@Test func oneReadOnlyFileKeepsAllAsTheyAre() throws {
  let scratch = try bundle(page(toggle("Lamp")), [english: "", german: "Spare = Rest;"])
  try scratch.shell("chmod a-w \(german)")
  #expect(try scratch.run("prefdoc sync --prune --no-code --dry-run").status == 2)
  #expect(try scratch.run("prefdoc sync --prune --no-code").status == 2)
  #expect([scratch.text(english), scratch.text(german)] == ["", "Spare = Rest;"])
}

@Test func aWriteThatFailsUndoesThoseBeforeIt() throws {
  let long = "Spare = Rest;\nLamp = \(String(repeating: "a", count: 100_000));\n"
  let scratch = try bundle(page(toggle("Lamp")), [german: long])
  let result = try scratch.run("ulimit -f 20 && prefdoc sync --prune --no-code")
  #expect(result.errors.has("Nothing was changed."))
  #expect(!Disk.exists(scratch[english].folder))
  #expect(scratch.text(german) == long)
}

@Test func nothingOutsideTheBundleIsEdited() throws {
  let scratch = try bundle(page(toggle("Lamp")), ["Elsewhere/Root.strings": ""])
  try scratch.shell("ln -s ../Elsewhere Settings.bundle/en.lproj && tar cf all.tar Settings.bundle")
  #expect(try scratch.run("prefdoc sync").errors.has("link to a file outside the bundle"))
  #expect(try scratch.run("prefdoc sync all.tar").errors.has("only a bundle in a folder can be edited"))
  #expect(scratch.text("Elsewhere/Root.strings") == "")
}

@Test func aStringCatalogIsSaidToDoNothing() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/Root.xcstrings": "{}"])
  #expect(try scratch.run("prefdoc strings").errors.has("Root.xcstrings: warning: this file has no effect"))
}

@Test func aLibrarysTextInATweakIsNotEntered() throws {
  let scratch = try bundle(pane(switchCell("ABOUT"), switchCell("Lamp")), [english: ""])
  try scratch.succeed("prefdoc sync")
  #expect(["ABOUT", "Lamp"].map { scratch.text(english)?.has($0) } == [false, true])
}

@Test(arguments: ["root", "Root.strings"]) func aMisspelledTableNameCostsNoTranslation(name: String) throws {
  let more: PlistValue = page(toggle("Fan")) + ["StringsTable": .string(name)]
  let scratch = try bundle(page(child("More")), [german: "Fan = Wind;", "Settings.bundle/More.plist": more])
  #expect(try scratch.run("prefdoc sync --prune --no-code").status == 1)
  #expect(scratch.text(german) == "Fan = Wind;")
  #expect(Disk.names(in: scratch[english].folder) == ["Root.strings"])
}
