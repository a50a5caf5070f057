import Basics
import PropertyLists
import TestSupport
import Testing

private func notes(old: [PlistValue], new: [PlistValue], with files: Files = [:], options: String = "") throws -> String
{
  let pages: Files = ["old/Root.plist": page(of: old), "new/Root.plist": page(of: new)]
  return try Scratch(pages.adding(files)).succeed("prefdoc diff old new --audience users --format text " + options)
}

@Test func newSettingsComeFirstAndWhatIsGoneLast() throws {
  let old = [toggle("bell", title: "Bell"), group("Heat"), choice("rack", 1, 2), toggle("fan", title: "Fan")]
  let new = [
    group("Heat"), choice("rack", 1, 3), toggle("fan", title: "Fan", default: false), toggle("s", title: "Steam"),
  ]
  let expected = """
    New settings
    - Steam (Settings › Kiln › Heat)

    Changed settings
    - Heat: “rack” now offers “Choice 3”.
    - Heat: “Fan” is now off by default.

    No longer available
    - Bell (Settings › Kiln)
    - Heat: “rack” no longer offers “Choice 2”.

    """
  #expect(try notes(old: old, new: new, options: "--app-name Kiln") == expected)
}

@Test func whatNoUserWouldNoticeIsNoNews() throws {
  let version: PlistValue = ["Type": "PSTitleValueSpecifier", "Title": "Version", "Key": "v", "DefaultValue": "2"]
  let titles: PlistValue = ["Titles": ["Top", "Low"]]
  let old = [toggle("old_key", title: "Lamp"), choice("rack", 1, 2) + titles, toggle("fan", default: "YES")]
  let new = [
    toggle("new_key", title: "Lamp"), choice("rack", "a", "b") + titles, toggle("fan"), version, toggle("debug"),
  ]
  let unlinked: Files = ["new/Lab.plist": page(toggle("lab"))]
  #expect(try notes(old: old, new: new, with: unlinked, options: "--ignore-keys debug") == "")
}

@Test func aSettingWhosePageLosesItsLinkIsGone() throws {
  let oven = page(toggle("fan", title: "Fan"))
  let text = try notes(old: [child("Oven")], new: [], with: ["old/Oven.plist": oven, "new/Oven.plist": oven])
  #expect(text == "No longer available\n- Fan (Settings › Oven)\n")
}

@Test func aSettingCanComeToADevice() throws {
  let text = try notes(old: [toggle("fan") + onlyOnPad], new: [toggle("fan")])
  #expect(text == "Changed settings\n- “fan” is now also available on iPhone.\n")
}

@Test func aNewTitleIsNewsOnlyWhereItIsAskedFor() throws {
  let (old, new) = ([toggle("k", title: "Fan")], [toggle("k", title: "Air")])
  #expect(try notes(old: old, new: new) == "")
  #expect(try notes(old: old, new: new, options: "--cosmetic").has("“Fan” is now called “Air”."))
}

@Test func notesNeverNameAnIdentifier() throws {
  let tables: Files = [
    "new/en.lproj/Root.strings": "FAN_TITLE = Fan; STEAM_TITLE = Steam;",
    "new/de.lproj/Root.strings": "STEAM_TITLE = Dampf;",
  ]
  let new = [
    group("RAW_HEADER"), toggle("a", title: "FAN_TITLE"), toggle("b", title: "STEAM_TITLE"),
    toggle("c", title: "RAW_TITLE"),
  ]
  let text = try notes(old: [], new: new, with: tables, options: "--lang de")
  #expect(text == "Neue Einstellungen\n- Fan (Einstellungen)\n- Dampf (Einstellungen)\n")
}

@Test func textFitsTheStoreAndKeepsEverySection() throws {
  let many = (1...300).map { number in toggle("k\(number)", title: "Überhitzungsschutz \(number)") }
  let text = try notes(old: [toggle("bell", title: "Bell")], new: many)
  let namedCount = text.split(on: "\n").count { line in line.has("Überhitzungsschutz") }
  #expect((3900...4000).contains(text.utf8.count))
  #expect(text.hasSuffix("- And \(300 - namedCount) more\n\nNo longer available\n- Bell (Settings)\n"))
}

@Test func theChangelogHasVersionsAndLeavesOutQuietReleases() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("lamp"))])
  try scratch.commit(tag: "v1.0")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("lamp"), toggle("fan")))
  try scratch.commit(tag: "v1.1")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("lamp"), toggle("fan_key", title: "fan")))
  try scratch.commit(tag: "v1.2")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("lamp")))
  let headings = try scratch.succeed("prefdoc changelog --audience users").split(on: "\n").filter { line in
    line.hasPrefix("#")
  }
  #expect(
    headings.map { heading in heading.prefix(14) } == [
      "## Latest chan", "### No longer ", "## Version 1.1", "### New settin",
    ])
}

@Test func aSettingThatMovesUnderAnotherKeyIsNeitherNewNorGone() throws {
  let pages: Files = ["new/Oven.plist": page(choice("b", 1, 2) + ["Title": "Upvote on Save"])]
  let text = try notes(old: [toggle("a", title: "Upvote On Save")], new: [child("Oven")], with: pages)
  #expect(text == "Changed settings\n- Oven: “Upvote on Save” now offers “Choice 1” and “Choice 2”.\n")
}

@Test func aSettingThatCanNoLongerBeChangedIsGone() throws {
  let shown: PlistValue = ["Type": "PSTitleValueSpecifier", "Title": "Name", "Key": "Name", "DefaultValue": "x"]
  #expect(try notes(old: [field("Name")], new: [shown]) == "No longer available\n- Name (Settings)\n")
}

@Test func aPageWithAnotherFileNameHasMovedNothing() throws {
  let pages: Files = ["old/A.plist": page(toggle("k")), "new/B.plist": page(toggle("k"))]
  let title: PlistValue = ["Title": "Oven"]
  #expect(try notes(old: [child("A") + title], new: [child("B") + title], with: pages, options: "--cosmetic") == "")
}

@Test func aConditionOnTheSystemIsNoneOnTheDevice() throws {
  let row = #"Toggle("Swipe", isOn: $swipes)"#
  let property = #"@AppStorage("swipes") var swipes = true; @AppStorage("taps") var taps = true"#
  let other = #"Toggle("Tap", isOn: $taps)"#
  let scratch = try Scratch([
    "old/Settings.swift": screen("\(other)\n\(row)", declaring: property),
    "new/Settings.swift": screen("\(other)\nif #unavailable(iOS 26) { \(row) }", declaring: property),
  ])
  #expect(try scratch.succeed("prefdoc diff old new --format text").has("Before iOS 26"))
  #expect(try scratch.succeed("prefdoc diff old new --audience users") == "")
}
