import Basics
import PropertyLists
import TestSupport
import Testing

/// In v1.10 the bundle has moved, a default has changed, and a key is new.
private func repositoryWithAMovedBundle() throws -> Scratch {
  let scratch = try Scratch.withBundle()
  try scratch.commit(tag: "v1.9")
  try scratch.shell("mkdir App && mv Settings.bundle App")
  try scratch.write("App/Settings.bundle/Root.plist", page(toggle("k", default: false), toggle("n")))
  try scratch.commit(tag: "v1.10")
  return scratch
}

@Test func historyFollowsTagsAndABundleThatMoved() throws {
  let scratch = try repositoryWithAMovedBundle()
  try scratch.succeed("prefdoc build App/Settings.bundle --tags 'v*' --format markdown")
  let keys = try #require(scratch.text("_site/markdown/en/keys.md"))
  #expect(keys.has("Default changed in v1.10<br/>Present in v1.9"))
  #expect(keys.has("New in v1.10"))
}

@Test(arguments: [("breaking", 0), ("behavior", 1)])
func failOnGoesBySeverity(threshold: String, status: Int) throws {
  let scratch = try repositoryWithAMovedBundle()
  #expect(try scratch.run("prefdoc diff v1.9:Settings.bundle App --fail-on \(threshold)").status == status)
}

@Test func anAbsentRevisionOrGitIsNamed() throws {
  let scratch = try repositoryWithAMovedBundle()
  #expect(try scratch.run("prefdoc build --since v3").errors.has("no revision “v3”"))
  // $1 is the program's folder, which has no git.
  #expect(try scratch.run("PATH=$1 prefdoc diff v1.9:Settings.bundle App").errors.has("git is needed"))
}

@Test func bareRevisionsCompareThisFolderAndLaterTagsAreNoHistory() throws {
  let scratch = try Scratch.withBundle()
  try scratch.commit(tag: "v1")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("k"), toggle("second")))
  try scratch.commit(tag: "v2")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("third")))
  try scratch.commit(tag: "v3")

  #expect(try scratch.succeed("prefdoc diff v1 v2").has("“second” is new."))
  try scratch.succeed("prefdoc build v2:Settings.bundle --tags 'v*'")
  let keys = try #require(scratch.text("_site/markdown/en/keys.md"))
  #expect(keys.has("New in v2"))
  #expect(!keys.has("v3"))
}

@Test(arguments: ["--tags v1", "--since v1:."])
func aNewBundleBorrowsNoOtherBundlesHistory(option: String) throws {
  let scratch = try Scratch(["App/Settings.bundle/Root.plist": page(toggle("k"))])
  try scratch.commit(tag: "v1")
  try scratch.write("Watch/Settings.bundle/Root.plist", page(toggle("k")))

  #expect(try scratch.run("prefdoc build \(option)").errors.has("Watch/Settings.bundle is absent from v1"))
  #expect(try scratch.succeed("ls _site/*/en/changes.html") == "_site/app-settings.bundle/en/changes.html\n")
  #expect(try scratch.run("prefdoc build Watch --tags v1").status == 2)
}

@Test func releaseNotesSayWhatBecameOfChoices() throws {
  let scratch = try Scratch([
    "old/Root.plist": page(choice("less", 1, 2), choice("swapped", 1, 2)),
    "new/Root.plist": page(choice("less", 1), choice("swapped", 1, 2) + ["Values": [2, 1]]),
  ])
  let notes = try scratch.succeed("prefdoc diff old new")
  #expect(notes.has("| Offered Choice 2 (`2`) | No longer offered |"))
  #expect(notes.has("| Choice 1 (`1`), Choice 2 (`2`) | Choice 2 (`1`), Choice 1 (`2`) |"))
}
