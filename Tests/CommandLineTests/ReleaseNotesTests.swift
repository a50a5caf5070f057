import Basics
import PropertyLists
import TestSupport
import Testing

private func releases(old: [PlistValue], new: [PlistValue]) throws -> Scratch {
  try Scratch(["old/Root.plist": page(of: old), "new/Root.plist": page(of: new)])
}

@Test func oneChangeToManyKeysIsSaidOnce() throws {
  let keys = ["a", "b", "c"]
  let scratch = try releases(old: keys.map { toggle($0) }, new: keys.map { toggle($0, default: false) })
  #expect(try scratch.succeed("prefdoc diff old new --format text") == "- “a”, “b” and “c” now default to “Off”.\n")
  #expect(try scratch.succeed("prefdoc diff old new").has("| a, b and c | `a`, `b`, `c` | Default changed |"))
}

@Test func replacedValuesAreListedWithWhatTheyBecame() throws {
  let titles: PlistValue = ["Titles": ["Map", "List"], "DefaultValue": "x"]
  let swapped: PlistValue = ["Titles": ["List", "Map"], "DefaultValue": "x"]
  let scratch = try releases(old: [choice("tab", "1", "2") + titles], new: [choice("tab", "list", "map") + swapped])
  let expected = #"| Values replaced | Map (`"1"`), List (`"2"`) | Map (`"map"`), List (`"list"`) |"#
  #expect(try scratch.succeed("prefdoc diff old new").has(expected))
}

@Test func textsStayTextsOnGitHub() throws {
  let scratch = try releases(old: [], new: [toggle("k", title: "@team :tada: #12 https://a.example/b_ www.a.example")])
  let expected = ##"| @<!-- -->team :<!-- -->tada: \#<!-- -->12 https\://a.example/b\_ www.a.example |"##
  #expect(try scratch.succeed("prefdoc diff old new").has(expected))
}

@Test func anAcceptedChangeStaysInTheNotesUntilItGoesFurther() throws {
  let scratch = try releases(old: [choice("k", 1, 2, 3)], new: [choice("k", 1, 2)])
  try scratch.succeed("prefdoc diff old new --format json -o accepted.json")
  let check = "prefdoc diff old new --baseline accepted.json --fail-on breaking"
  #expect(try scratch.succeed(check).has("no longer offers “Choice 3”"))
  #expect(try scratch.succeed(check + " --format github").hasPrefix("::notice "))

  try scratch.write("new/Root.plist", page(choice("k", 1)))
  #expect(try scratch.run(check).status == 1)
}

@Test func onlyProblemsThatAReleaseBringsAreListed() throws {
  let scratch = try releases(old: [child("Old")], new: [child("Old"), child("New")])
  let problems = try scratch.succeed("prefdoc diff old new").split(on: "\n").filter { line in line.has("Error") }
  #expect(problems == ["- Error in Root.plist: “New” opens “New”, and there is no such page."])
  #expect(try !scratch.succeed("prefdoc diff old new --format text").has("Error"))
}

@Test func cosmeticChangesAreAllNamedWhereTheyAreAskedFor() throws {
  let moved = (1...9).map { number in toggle("k\(number)") }
  let scratch = try releases(old: moved + [child("More")], new: [child("More")])
  try scratch.write("old/More.plist", page())
  try scratch.write("new/More.plist", page(of: moved))
  #expect(try scratch.succeed("prefdoc diff old new --format text").has("9 rows moved"))
  #expect(try scratch.succeed("prefdoc diff old new --format text --cosmetic").has("“k7”, “k8” and “k9” moved"))
}

@Test func notesAndAKeyTableShareOneDocument() throws {
  let scratch = try releases(old: [], new: [toggle("k")])
  let table = "<!-- prefdoc:begin --><!-- prefdoc:end -->\n"
  try scratch.write("NOTES.md", table + "<!-- prefdoc:changes:begin --><!-- prefdoc:changes:end -->\n")
  #expect(try scratch.run("prefdoc diff old new --inject NOTES.md --check").status == 1)
  try scratch.succeed("prefdoc diff old new --inject NOTES.md && prefdoc diff old new --inject NOTES.md --check")

  let document = try #require(scratch.text("NOTES.md"))
  #expect(document.hasPrefix(table + "<!-- prefdoc:changes:begin -->\n\n## Settings changes\n\n“k” is new."))
  #expect(!document.has("digest"))
}

@Test func aFileKeepsMentionsAndPlainAddressesAsTheyAre() throws {
  let scratch = try releases(old: [], new: [toggle("k", title: "a@b.co https://a.example/b :tada:")])
  #expect(try scratch.succeed("prefdoc keys new --columns title").has("| a@b.co https://a.example/b :<!-- -->tada: |"))
}

@Test func replacedValuesHideNoLostChoiceAndInventNoDefault() throws {
  let scratch = try releases(
    old: [choice("k", 1, 2) + ["Titles": ["Map", "List"]]], new: [choice("k", 4) + ["Titles": ["Map"]]])
  #expect(
    try scratch.succeed("prefdoc diff old new --format text").split(on: "\n") == [
      "- “k” no longer offers “List”. “k” stores other values, so an earlier choice may be lost.",
      "- Without effect on stored values: 1 default written differently.",
    ])
}

@Test func aSecondRowForAKeyIsCounted() throws {
  let scratch = try releases(old: [toggle("k")], new: [toggle("k"), toggle("k", title: "Again")])
  let notes = try scratch.succeed("prefdoc diff old new --format text")
  #expect(notes.hasPrefix("- Without effect on stored values: 1 row added.\n"))
}

@Test func anAcceptedConditionDoesNotCoverAnother() throws {
  func only(_ idiom: PlistValue) -> PlistValue { toggle("k") + ["SupportedUserInterfaceIdioms": [idiom]] }
  let scratch = try releases(old: [toggle("k")], new: [only("Phone")])
  try scratch.succeed("prefdoc diff old new --format json -o accepted.json")
  try scratch.write("new/Root.plist", page(only("Pad")))
  #expect(try scratch.run("prefdoc diff old new --baseline accepted.json --fail-on behavior").status == 1)
}

@Test func theOverviewTellsARenamedSettingFromThoseThatAreGone() throws {
  let scratch = try releases(old: ["a", "b", "c"].map { toggle($0) }, new: [toggle("z", title: "a")])
  try scratch.succeed("prefdoc build new --since old --format markdown")
  let overview = try #require(scratch.text("_site/markdown/README.md"))
  #expect(overview.has("“a” is now stored differently"))
  #expect(overview.has("“b” was removed."))
}

@Test func aNewLanguagesTranslationsAreListedWhenItIsNamed() throws {
  let scratch = try releases(old: [toggle("Lamp")], new: [toggle("Lamp")])
  try scratch.write("new/fr.lproj/Root.strings", "Lamp = Lampe;")
  #expect(try scratch.succeed("prefdoc diff old new --translations --lang fr").has("| Lampe |"))
  #expect(try scratch.succeed("prefdoc diff old new --format text") == "- Language added: French.\n")
}

@Test func enteringThePlistsOwnWordsIsNoChange() throws {
  let scratch = try releases(old: [toggle("Lamp")], new: [toggle("Lamp")])
  try scratch.write("old/en.lproj/Root.strings", "")
  try scratch.write("new/en.lproj/Root.strings", "Lamp = Lamp;")
  #expect(try !scratch.succeed("prefdoc diff old new --format text").has("Translations"))
}
