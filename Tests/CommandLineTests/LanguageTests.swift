import Basics
import PropertyLists
import TestSupport
import Testing

private func oven(lampIsOn: PlistValue, in folder: String) -> Files {
  [
    "\(folder)/Root.plist": page(toggle("lamp", title: "Lamp", default: lampIsOn)),
    "\(folder)/en.lproj/Root.strings": "Lamp = Lamp;",
    "\(folder)/de.lproj/Root.strings": "Lamp = Lampe;",
    "\(folder)/fi.lproj/Root.strings": "Lamp = Lamppu;",
  ]
}

/// Words that no later edit of the German table changes.
private let ownGerman = """
  "on" = "An"; "off" = "Zu"; "text.quoted" = "»{text}«"; "column.key" = "Kennung"; "type.bool" = "Schalterwert";
  "step.turnOn" = "{title} anknipsen"; "news.default" = "{now} gilt nun für {title}."; "nav.plan" = "Prüfliste";
  """

private func project(_ more: Files = [:]) throws -> Scratch {
  let bundles = oven(lampIsOn: true, in: "Settings.bundle").merging(oven(lampIsOn: false, in: "old")) { new, _ in new }
  let words: Files = ["own/words/de.strings": ownGerman, "prefdoc.json": #"{"input": "Settings.bundle"}"#]
  return try Scratch(bundles.merging(words) { new, _ in new }.merging(more) { _, own in own })
}

@Test(arguments: [
  ("keys", "| Kennung |"), ("keys --format csv", "lamp,Lampe,app,Bool,An (true)"), ("plan", "»Lampe« anknipsen."),
  ("plan --format json", "»Lampe« anknipsen"),
  ("diff old Settings.bundle --format text", "- »An« gilt nun für »Lampe«."),
])
func aCommandSpeaksTheLanguageOfLang(command: String, expected: String) throws {
  #expect(try project().succeed("prefdoc \(command) --lang de --templates own").has(expected))
}

@Test func theInterfaceLanguageLeavesTheAppsTextsAlone() throws {
  let scratch = try project()
  #expect(try scratch.succeed("prefdoc plan --lang de --ui-language en").has("Turn “Lampe” on."))
  #expect(try scratch.succeed("prefdoc plan --ui-language de_AT --templates own").has("»Lamp« anknipsen."))
}

@Test func anInterfaceLanguageWithoutWordsIsRefused() throws {
  let result = try project().run("prefdoc plan --ui-language fi")
  #expect(result.status == 2)
  #expect(result.errors.has("labels are not translated into “fi”"))
}

@Test func eachLanguageHasItsPlanAndTheFirstLeadsTheSite() throws {
  let scratch = try project()
  try scratch.succeed("prefdoc build --lang de,en,fi --templates own")
  #expect(scratch.text("_site/markdown/de/plan.md")?.has("»Lampe« anknipsen.") == true)
  #expect(scratch.text("_site/markdown/fi/plan.md")?.has("Turn “Lamppu” on.") == true)
  for path in ["plan.html", "de/plan.html", "index.html", "compare/bundle/index.html"] {
    #expect(scratch.text("_site/" + path)?.has(#"<html lang="de" dir="ltr""#) == true, "\(path)")
  }
  let finnish = try #require(scratch.text("_site/fi/keys.html"))
  #expect(finnish.has(#"<html lang="en""#) && finnish.has(" lang=fi>Lamppu</a>"))
}

@Test func aPseudoLanguageHasTheOriginalsWords() throws {
  let scratch = try project()
  try scratch.succeed("prefdoc build --pseudo")
  #expect(scratch.text("_site/ar-XB/keys.html")?.has(#"<html lang="en" dir="ltr""#) == true)
}

@Test func acceptedChangesOutliveOtherWords() throws {
  let scratch = try project()
  let diff = "prefdoc diff old Settings.bundle --lang de"
  try scratch.succeed("\(diff) --templates own --format json -o worded.json")
  // As the releases without tables wrote it.
  try scratch.succeed("\(diff) --ui-language en --format json | sed 's/\"fingerprint\"/\"other\"/' > earlier.json")
  #expect(try scratch.run("\(diff) --fail-on behavior").status == 1)
  try scratch.succeed("prefdoc diff old Settings.bundle --lang fi --format json -o finnish.json")
  for baseline in ["worded.json", "earlier.json", "finnish.json"] {
    #expect(try scratch.run("\(diff) --fail-on behavior --baseline \(baseline)").status == 0, "\(baseline)")
  }
}

@Test func aConditionNamesItsSwitchInThePagesLanguage() throws {
  let rows = pane(switchCell("lamp") + ["label": "Lamp", "nestedEntryCount": 1], switchCell("dimmer"))
  let scratch = try Scratch(["Tweak/Root.plist": rows, "Tweak/fi.lproj/Root.strings": "Lamp = Lamppu;"])
  #expect(try scratch.succeed("prefdoc keys Tweak --lang fi").has("While “Lamppu” is on"))
}

@Test func aTableThatLacksAGapStopsTheBuild() throws {
  let scratch = try project(["own/words/fi.strings": "\n\"step.open\" = \"Avaa\";"])
  let result = try scratch.run("prefdoc build --templates own")
  #expect(result.status == 2)
  #expect(result.errors.has("own/words/fi.strings:2:1: step.open lacks the placeholder {path}"))
  #expect(scratch.text("_site/index.html") == nil)
}

@Test(arguments: [
  "own/fi.strings", "own/words/suomi.strings", "own/words/fi.strings.txt", "own/words/fi.lproj/a.strings",
])
func aMisplacedTableGetsAWarning(path: String) throws {
  let result = try project([path: "on = x;"]).run("prefdoc keys --templates own")
  #expect(result.errors.hasPrefix("\(path): warning: this file is not used"))
}

@Test func anEjectedTableThatIsUnchangedGivesWayToTheBuiltInOne() throws {
  let scratch = try project()
  try scratch.succeed("prefdoc eject look")
  // A manifest that vouches for other words stands for the table of an earlier release.
  let earlier = "\"column.key\" = \"Früher\";\n\"gone\" = \"x\";\n"
  try scratch.write("look/templates/words/de.strings", earlier)
  try scratch.succeed(
    "echo '\(earlier.content.hexDigest(length: 16)) words/de.strings' >> look/templates/.prefdoc-ejected")
  #expect(try scratch.run("prefdoc keys --lang de --templates look/templates") == scratch.run("prefdoc keys --lang de"))
}

@Test(arguments: ["keys --format csv", "plan --format json", "diff old Settings.bundle --format github"])
func whatProgramsReadHasNoMarksOfDirection(command: String) throws {
  let output = try project().succeed("prefdoc \(command) --ui-language ar")
  #expect(output.has("lamp"))
  #expect(!output.unicodeScalars.contains("\u{2068}"))
}

@Test func aTapPathMarksTitlesInALanguageWithoutWords() throws {
  let scratch = try project()
  try scratch.succeed("prefdoc build --lang fi -o site")
  #expect(scratch.text("site/fi/pages/root.html")?.has("› <bdi lang=fi>Lamppu</bdi>") == true)
}

@Test func theKeyTableIsSortedAsItsLanguageSorts() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("z", title: "Zoo"), toggle("a", title: "Ärger"))]
  )
  let table = try scratch.succeed("prefdoc keys Settings.bundle --sort title --columns title --ui-language de")
  #expect(table.has("| Ärger |\n| Zoo |"))
}

@Test(arguments: [
  ("own/words/fi.strings.txt", "own", "labels are not translated into “fi”, and this file is not used"),
  ("look/templates/words/fi.strings", "look", "in a subfolder: use look/templates"),
])
func aTableThatIsNotFoundIsNamedInTheError(path: String, folder: String, expected: String) throws {
  let result = try project([path: "on = Kyllä;"]).run("prefdoc keys --ui-language fi --templates \(folder)")
  #expect(result.status == 2)
  #expect(result.errors.has(expected))
}

@Test func theReviewOpensWithTheSitesFirstLanguage() throws {
  for (languages, opening) in [("fi,en,de", "fi,de"), ("de,en,fi", "de,fi")] {
    let scratch = try project()
    try scratch.succeed("prefdoc build --lang \(languages) -o site")
    #expect(scratch.text("site/compare/bundle/index.html")?.has("data-opening=\"\(opening)\"") == true)
  }
}

@Test func eachCosmeticChangeIsToldOnceAndByItself() throws {
  let link: PlistValue = ["Type": "PSChildPaneSpecifier", "Title": "More", "File": "More"]
  let button: PlistValue = ["Type": "IASKButtonSpecifier", "Title": "Clean", "Key": "clean"]
  let oldGroup: PlistValue = ["Type": "PSGroupSpecifier", "Title": "Heat", "FooterText": "Needs a restart"]
  let scratch = try Scratch([
    "old/Root.plist": page(oldGroup, toggle("lamp"), link), "old/More.plist": page(oldGroup, toggle("fan")),
    "new/Root.plist": page(group("Warmth"), toggle("lamp"), link, button),
    "new/More.plist": page(group("Warmth"), toggle("fan")),
  ])
  let notes = try scratch.succeed("prefdoc diff old new --format text --cosmetic").split(on: "\n")
  #expect(notes.count { $0.has("Clean") } == 1)
  #expect(notes.count { $0.has("Warmth") } == 1)
  #expect(notes.contains { $0.has("“Heat” now reads “Warmth”.") && $0.has("“Needs a restart” was removed.") })
}
