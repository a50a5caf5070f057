import Basics
import PropertyLists
import TestSupport
import Testing

private func makeReleases(_ old: PlistValue, _ new: PlistValue) throws -> Scratch {
  try Scratch(["old/Settings.bundle/Root.plist": old, "new/Settings.bundle/Root.plist": new])
}

private let version: PlistValue = [
  "Type": "PSTitleValueSpecifier", "Title": "Version", "Key": "version", "DefaultValue": "1.0",
]

@Test(
  arguments: [
    page(version + ["DefaultValue": "1.1"]),
    page(version + ["Key": "built_version"]),
    page(version + onlyOnPad),
    page(),
  ])
func whatHappensToARowThatPeopleCannotChangeIsCosmetic(later: PlistValue) throws {
  let scratch = try makeReleases(page(version), later)
  #expect(try scratch.run("prefdoc diff old new --fail-on behavior").status == 0)
  #expect(try scratch.run("prefdoc diff old new --fail-on any").status == 1)
  #expect(try !scratch.succeed("prefdoc diff old new --format text").has("“Version”"))
}

@Test(arguments: [(choice("heat", "1", "2"), "String"), (choice("heat", 1, "2"), "Integer or String")])
func aChoiceThatBecameATextIsStillOffered(later: PlistValue, type: String) throws {
  let scratch = try makeReleases(page(choice("heat", 1, 2)), page(later))
  let notes = try scratch.succeed("prefdoc diff old new --format text")
  #expect(notes.has("The type of “heat” changed from Integer to \(type)."))
  let plan = try scratch.succeed("prefdoc plan new --since old")
  #expect(plan.has("the same choice now stores") && !plan.has("no longer offered"))
}
