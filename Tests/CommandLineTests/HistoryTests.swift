import Basics
import PropertyLists
import TestSupport
import Testing

@Test func historyFollowsTagsAndABundleThatMoved() throws {
  let scratch = try Scratch.withBundle()
  try scratch.commit(tag: "v1.9")
  try scratch.shell("mkdir App && mv Settings.bundle App")
  try scratch.write("App/Settings.bundle/Root.plist", page(toggle("k", default: false), toggle("n")))
  try scratch.commit(tag: "v1.10")
  #expect(try scratch.run("prefdoc build App/Settings.bundle --tags 'v*' --format markdown").status == 0)
  #expect(
    scratch.text("_site/markdown/en/keys.md").map {
      $0.has("Default changed in v1.10<br>Present in v1.9") && $0.has("New in v1.10")
    } == true)
  #expect(
    try ["breaking", "behavior"].map { try scratch.run("prefdoc diff v1.9:Settings.bundle App --fail-on \($0)").status }
      == [0, 1])
  #expect(try scratch.run("prefdoc build --since v3").errors.has("no revision “v3”"))
  #expect(try scratch.run("PATH=$1 prefdoc diff v1.9:Settings.bundle App").errors.has("git is needed"))
}

@Test func bareRevisionsCompareThisFolderAndLaterTagsAreNoHistory() throws {
  let scratch = try Scratch.withBundle()
  try scratch.commit(tag: "v1")
  for (tag, rows) in [("v2", page(toggle("k"), toggle("second"))), ("v3", page(toggle("third")))] {
    try scratch.write("Settings.bundle/Root.plist", rows)
    try scratch.commit(tag: tag)
  }
  #expect(try scratch.run("prefdoc diff v1 v2").output.has("1 setting added."))
  let keys = try scratch.run("prefdoc build v2:Settings.bundle --tags 'v*' && cat _site/markdown/en/keys.md").output
  #expect(keys.has("New in v2") && !keys.has("v3"))
}

@Test(arguments: ["--tags v1", "--since v1:."])
func aNewBundleBorrowsNoOtherBundlesHistory(option: String) throws {
  let scratch = try Scratch(["App/Settings.bundle/Root.plist": page(toggle("k"))])
  try scratch.commit(tag: "v1")
  try scratch.write("Watch/Settings.bundle/Root.plist", page(toggle("k")))
  let result = try scratch.run("prefdoc build \(option) && ls _site/*/en/changes.html")
  #expect(
    result.output == "_site/app-settings.bundle/en/changes.html\n"
      && result.errors.has("Watch/Settings.bundle is absent from v1"), "\(result)")
  #expect(try scratch.run("prefdoc build Watch --tags v1").status == 2)
}
