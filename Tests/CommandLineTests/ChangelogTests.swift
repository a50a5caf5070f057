import Basics
import TestSupport
import Testing

/// Each release adds a key with its own name.
private func makeRepository(releases: [String]) throws -> Scratch {
  let scratch = try Scratch()
  for count in 1...releases.count {
    try scratch.write("App/Settings.bundle/Root.plist", page(of: releases[..<count].map { toggle($0) }))
    try scratch.commit(tag: releases[count - 1])
  }
  return scratch
}

extension Scratch {
  /// The text changelog's lines, without dates.
  fileprivate func changelog(_ options: String = "", after setUp: String = "") throws -> [String] {
    let text = try succeed("\(setUp) prefdoc changelog --format text \(options)")
    return text.replacing(/\s\(\d{4}-\d\d-\d\d\)/, with: " (date)").split(on: "\n")
  }
}

@Test func releasesFollowAncestryWithPrereleasesFolded() throws {
  let scratch = try makeRepository(releases: ["v9", "2.0b1", "v2.0"])
  try scratch.write(
    "App/Settings.bundle/Root.plist", page(toggle("v9"), toggle("2.0b1"), toggle("v2.0"), toggle("next")))
  #expect(
    try scratch.changelog() == ["Unreleased", "- “next” is new.", "v2.0 (date)", "- “2.0b1” and “v2.0” are new."])
  #expect(try scratch.changelog("--prereleases").contains("2.0b1 (date)"))
}

@Test func aTagOnAnotherBranchIsLeftOutAndCounted() throws {
  let scratch = try makeRepository(releases: ["v1", "v2"])
  try scratch.succeed("git checkout --quiet -b side v1")
  try scratch.write("App/Settings.bundle/Root.plist", page(toggle("side")))
  try scratch.commit(tag: "v1.1")
  try scratch.succeed("git checkout --quiet v2")
  #expect(try scratch.changelog() == ["v2 (date)", "- “v2” is new."])
  #expect(
    try scratch.run("prefdoc changelog").errors == "note: left out 1 tag outside the release history of HEAD")
}

@Test func releasesWithoutChangesShareOneLine() throws {
  let scratch = try makeRepository(releases: ["v1"])
  for tag in ["v2", "v3"] {
    try scratch.write("README", tag)
    try scratch.commit(tag: tag)
  }
  #expect(try scratch.changelog() == ["No changes to settings in v3 and v2."])
}

@Test(arguments: ["", "App/Settings.bundle --project ."])
func anOldReleaseIsReadWithItsSource(input: String) throws {
  let scratch = try Scratch(["App/Settings.bundle/Root.plist": page(toggle("k"))])
  for (tag, value) in [("v1", "true"), ("v2", "false")] {
    try scratch.write("App/Lamp.swift", #"struct Face { @AppStorage("k") var on = \#(value) }"#)
    try scratch.commit(tag: tag)
  }
  #expect(try scratch.changelog(input) == ["v2 (date)", "- On a new install, “k” now starts with “Off”, not “On”."])
}

@Test func aFileThatChangesAndChangesBackIsReadInEachOfItsStates() throws {
  let scratch = try Scratch(["App/Settings.bundle/Root.plist": page(toggle("k"))])
  for (tag, value) in [("v1", "true"), ("v2", "true"), ("v3", "false"), ("v4", "true")] {
    try scratch.write("App/Lamp.swift", #"struct Face { @AppStorage("k") var on = \#(value) }"#)
    try scratch.write("README", tag)
    try scratch.commit(tag: tag)
  }
  let notes = try scratch.changelog()
  #expect(notes.prefix(2) == ["v4 (date)", "- On a new install, “k” now starts with “On”, not “Off”."])
  #expect(notes.dropFirst(2).prefix(2) == ["v3 (date)", "- On a new install, “k” now starts with “Off”, not “On”."])
  #expect(notes.dropFirst(4) == ["No changes to settings in v2."])
}

@Test func gitIsStartedOnlyOnceForTheFilesOfAllReleases() throws {
  let scratch = try makeRepository(releases: ["v1", "v2", "v3", "v4"])
  try scratch.succeed("GIT_TRACE=\"$PWD/.trace\" prefdoc changelog")
  #expect(try scratch.succeed("grep -c 'git cat-file' .trace").trimmed == "1")
}

@Test func theCallersGitDirectoryChangesNothing() throws {
  let scratch = try makeRepository(releases: ["v1", "v2"])
  #expect(try scratch.changelog(after: "GIT_DIR=/nowhere") == ["v2 (date)", "- “v2” is new."])
}

@Test func aTagFromBeforeTheBundleNeedsNoFilesContent() throws {
  let scratch = try Scratch(["Other.plist": "{ early = 1; }"])
  try scratch.commit(tag: "v0")
  try scratch.succeed("rm Other.plist")
  try scratch.write("App/Settings.bundle/Root.plist", page())
  try scratch.commit(tag: "v1")
  try scratch.succeed(
    "git config uploadpack.allowFilter true && git clone --quiet --filter=blob:none \"file://$PWD\" .partial")

  let missing = "git rev-list --all --objects --missing=print | grep -c '^?'"
  #expect(try scratch.succeed("cd .partial && prefdoc changelog --quiet && \(missing)") == "1\n")
}

@Test(arguments: ["changelog", "diff v1:App App", "diff v1 ."])
func aShallowCloneIsNamed(command: String) throws {
  let scratch = try makeRepository(releases: ["v1", "v2"])
  try scratch.succeed("git clone --quiet --depth 1 \"file://$PWD\" .shallow")
  #expect(try scratch.run("cd .shallow && prefdoc \(command)").errors.has("This clone is shallow"))
}

@Test func gitsOwnRefusalReachesTheUser() throws {
  let scratch = try makeRepository(releases: ["v1"])
  try scratch.write(".git/config", "[broken")
  #expect(try scratch.run("prefdoc changelog").errors.has("git says: fatal: bad config"))
}

@Test func aSubmoduleAndAnLFSPointerAreNamed() throws {
  let scratch = try Scratch(["App/Settings.bundle/Root.plist": "version https://git-lfs.github.com/spec/v1\n"])
  try scratch.commit(tag: "v1")
  #expect(try scratch.run("prefdoc keys v1:App").errors.has("only a Git LFS pointer"))

  let tree = try scratch.succeed("git update-index --add --cacheinfo 160000,$(git rev-parse v1),Kit && git write-tree")
  #expect(try scratch.run("prefdoc keys \(tree.trimmed):Kit/Settings.bundle").errors.has("Kit is a submodule"))
  let onlyKit = try scratch.succeed("git rm --quiet -r --cached App && git write-tree")
  #expect(try scratch.run("prefdoc keys \(onlyKit.trimmed)").errors.has("such as Kit"))
}

@Test func aShallowCloneLeavesTheFileAlone() throws {
  let scratch = try makeRepository(releases: ["v1", "v2", "v3"])
  try scratch.succeed("git clone --quiet --depth 2 \"file://$PWD\" .shallow")
  let document = "<!-- prefdoc:changes:begin -->\nAll three\n<!-- prefdoc:changes:end -->\n"
  try scratch.write(".shallow/CHANGELOG.md", document)
  #expect(try scratch.run("cd .shallow && prefdoc changelog --inject CHANGELOG.md").status == 2)
  #expect(scratch.text(".shallow/CHANGELOG.md") == document)
}

@Test func aReleaseThatCannotBeReadMakesTheChangelogIncomplete() throws {
  let scratch = try Scratch(["App/Settings.bundle/Root.plist": "{ PreferenceSpecifiers = ("])
  try scratch.commit(tag: "v1")
  try scratch.write("App/Settings.bundle/Root.plist", page(toggle("k")))
  try scratch.commit(tag: "v2")
  let outcome = try scratch.run("prefdoc changelog")
  #expect(outcome.status == 3)
  #expect(outcome.errors.has("v1:App/Settings.bundle/Root.plist"))
}

@Test func aNameBesideAPatternIsTakenAtItsWord() throws {
  let scratch = try makeRepository(releases: ["v1", "2.0b1", "v2"])
  #expect(try scratch.changelog("--tags 'v*,2.0b1'").contains("2.0b1 (date)"))
  #expect(try scratch.run("prefdoc changelog --tags 'v*,2.0b7'").errors.has("Did you mean 2.0b1?"))
}

@Test func theEncodingOfGitsLogChangesNothing() throws {
  let scratch = try makeRepository(releases: ["v1", "v2"])
  try scratch.succeed("git config i18n.logOutputEncoding UTF-16")
  #expect(try scratch.changelog() == ["v2 (date)", "- “v2” is new."])
}

extension Scratch {
  fileprivate func release(_ keys: String..., version: String, tag: String) throws {
    try write("App/Settings.bundle/Root.plist", page(of: keys.map { toggle($0) }))
    try write("App/Info.plist", "{ CFBundleName = Kiln; CFBundleShortVersionString = \"\(version)\"; }")
    try commit(tag: tag)
  }
}

@Test func releasesOnBranchesStandInTheOrderOfTheirVersions() throws {
  let scratch = try Scratch()
  try scratch.release("a", version: "1.0", tag: "1.0")
  try scratch.succeed("git checkout --quiet -b maintenance")
  try scratch.release("a", "b", version: "1.9", tag: "1.9")
  try scratch.release("a", "b", "c", version: "1.10", tag: "v1.10")
  try scratch.release("a", "never", version: "3.0", tag: "3.0")
  try scratch.succeed("git checkout --quiet 1.0")
  try scratch.release("a", "b", "c", "d", version: "2.0", tag: "2.0")
  #expect(
    try scratch.changelog() == [
      "2.0 (date)", "- “d” is new.", "v1.10 (date)", "- “c” is new.", "1.9 (date)", "- “b” is new.",
    ])
}

@Test func tagsWithAnotherPrefixAreAnotherProductsUnlessTheyAreNamed() throws {
  let scratch = try makeRepository(releases: ["1.0", "tv1.0", "v2.0"])
  #expect(try scratch.changelog() == ["v2.0 (date)", "- “tv1.0” and “v2.0” are new."])
  #expect(try scratch.run("prefdoc changelog").errors.has("left out 1 tag with another prefix, such as tv1.0"))
  #expect(try scratch.changelog("--tags '*,tv*'").contains("tv1.0 (date)"))
}

@Test func aFileThatIsTooLargeDoesNotSpoilThoseAfterIt() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("lamp"))])
  try scratch.succeed("head -c 34000000 /dev/zero > Settings.bundle/Huge.plist")
  try scratch.commit(tag: "v1")
  let result = try scratch.run("prefdoc keys v1:Settings.bundle --columns key")
  #expect(result.output.has("lamp"))
  #expect(result.errors.has("Huge.plist") && result.errors.has("limit"))
}

@Test func aDamagedObjectIsAnErrorAndNoEmptyFile() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("lamp"))])
  try scratch.commit(tag: "v1")
  let object = "$(git rev-parse v1:Settings.bundle/Root.plist | sed 's|..|.git/objects/&/|')"
  try scratch.succeed("chmod u+w \(object) && head -c 60 \(object) > .cut && cp .cut \(object)")
  let result = try scratch.run("prefdoc keys v1:Settings.bundle")
  #expect(result.status == 3)
  #expect(result.errors.has("the repository is damaged"))
}

@Test func aReleaseOfTranslationsAloneIsListedWhenTheyAreAskedFor() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(toggle("lamp")),
    "Settings.bundle/en.lproj/Root.strings": #""lamp" = "Lamp";"#,
    "Settings.bundle/de.lproj/Root.strings": #""lamp" = "Lampe";"#,
  ])
  try scratch.commit(tag: "v1")
  try scratch.write("Settings.bundle/de.lproj/Root.strings", #""lamp" = "Leuchte";"#)
  try scratch.commit(tag: "v2")
  #expect(try scratch.changelog().contains("No changes to settings in v2."))
  let listed = try scratch.changelog("--translations")
  #expect(listed.contains("v2 (date)"))
  #expect(listed.contains { line in line.has("Leuchte") })
}
