import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

@Test func tablesWithTooManyEntriesTogetherAreRefused() throws {
  let half = String(repeating: "k;", count: 1_000_001)
  let files: Files = ["Root.plist": page(toggle("k")), "de.lproj/Root.strings": half, "fr.lproj/Root.strings": half]
  let error = #expect(throws: Diagnostic.self) { try readBundle(files) }
  #expect(error?.description == "Settings.bundle: its tables together have more entries than the limit of 2,000,000")
}

@Test func aTextCountsTowardItsLimitAtEachUse() throws {
  func files(rowCount: Int) -> Files {
    let megabyte = String(repeating: "x", count: 1 << 20)
    return [
      "Root.plist": page(of: (0..<rowCount).map { toggle("k\($0)", title: "T") }),
      "de.lproj/Root.strings": "T = \(megabyte);",
    ]
  }
  #expect(try readBundle(files(rowCount: 64)).texts.count == 1)
  let error = #expect(throws: Diagnostic.self) { try readBundle(files(rowCount: 65)) }
  #expect(error?.message.hasPrefix("its pages show more text in ") == true)
  #expect(error?.kind == .limit)
}

@Test func aPagesOwnTitleCountsTowardTheLimitOnText() throws {
  var files: Files = ["de.lproj/Localizable.strings": "T = \(String(repeating: "x", count: 1 << 20));"]
  for number in 1...65 { files["Page\(number).plist"] = pane() + ["title": "T"] }
  let error = #expect(throws: Diagnostic.self) { try readBundle(files, name: "T.bundle") }
  #expect(error?.kind == .limit)
}

@Test func inheritedItemsDoNotMultiplyPages() throws {
  let row: PlistValue = ["cell": "PSLinkCell"]
  var top: PlistValue = pane(row, row)
  for _ in 0..<8 { top = pane(row, row) + ["cell": "PSLinkCell", "specifierAttributes": top] }
  #expect(try readBundle(["Root.plist": top], name: "T.bundle").pages.count == 1)
}

@Test func aLinkToAFolderIsFollowedHoweverManyFilesThereAre() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("T")), "Tables/Root.strings": "T = Titel;"])
  try scratch.shell("mkdir many; cd many; touch {1..3000}; for n in {1..2000}; do ln -s nowhere link$n; done")
  try scratch.shell("ln -s ../Tables Settings.bundle/de.lproj")
  let bundle = try #require(try Input(scratch.path).readAll().only)
  #expect(try bundle.outcome("T", in: "de") == "translated: Titel")
}
