import Basics
import TestSupport
import Testing

@Test func buildsAreReproducible() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc build")
  try scratch.succeed(#"prefdoc build "$PWD" -o again"#)
  #expect(try scratch.run("diff -r _site again").status == 0)
}

@Test func checkFindsAStaleSiteAndLeavesIt() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc build && cp -r _site before")
  #expect(try scratch.run("prefdoc build --check").status == 0)

  try scratch.write("Settings.bundle/de.lproj/Root.strings", "T = Neu;")
  #expect(try scratch.run("prefdoc build --check").status == 1)
  #expect(try scratch.run("diff -r _site before").status == 0)
}

@Test func aFailedWriteLeavesTheSiteAsItWas() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc build && cp -r _site before")

  let result = try scratch.run("ulimit -f 4; prefdoc build --app-name Other")
  #expect(result.status == 2)
  #expect(result.errors.has("cannot be written"))
  #expect(try scratch.run("diff -r _site before").status == 0)
  #expect(try scratch.run("prefdoc build --app-name Other").status == 0)
}

@Test func severalBundlesMakeOneSiteAndOtherCommandsAsk() throws {
  let scratch = try Scratch.withBundle([
    "prefs/Resources/Root.plist": pane(switchCell("tweak")),
    "notes/prefs-resources/index.md": "Only the tweak’s.",
  ])
  #expect(try scratch.run("prefdoc keys").errors.hasSuffix("--bundle PATH:\n  Settings.bundle\n  prefs/Resources"))
  #expect(try scratch.succeed("prefdoc keys --bundle prefs/Resources").has("`tweak`"))

  try scratch.succeed("prefdoc build --notes notes")
  #expect(try scratch.succeed("grep -l 'Only the' _site/*/index.html") == "_site/prefs-resources/index.html\n")
}

@Test func aSingleFileDoesNotTakeTheSitesPlaceUnasked() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc build --single-file && prefdoc build --single-file && prefdoc build")

  #expect(try scratch.run("prefdoc build --single-file").status == 2)
  #expect(scratch.text("_site/de/keys.html") != nil)
  #expect(try scratch.run("prefdoc build --single-file -o _site").errors.has(" removed."))
}

@Test func aRefusedSingleFileNamesNoOptionThatBuildLacks() throws {
  let result = try Scratch.withBundle(["mine.html": "Mine"]).run("prefdoc build --single-file -o mine.html")
  #expect(result.status == 2)
  #expect(result.errors.hasSuffix("Choose another name."))
}

@Test func initOverwritesNothingAndItsSkeletonBuildsCleanly() throws {
  let scratch = try Scratch.withBundle(["notes/index.md": "Mine."])
  try scratch.succeed("prefdoc init")
  #expect(scratch.text("notes/index.md") == "Mine.")
  #expect(scratch.text("notes/keys.md")?.has("## `k`") == true)

  #expect(try scratch.run("prefdoc build --quiet") == ShellResult(status: 0, output: "", errors: ""))
  #expect(try !scratch.run("prefdoc build").errors.has("warning:"))
  #expect(scratch.text("_site/index.html")?.has("Mine.") == true)
}
