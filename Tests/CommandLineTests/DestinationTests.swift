import Basics
import TestSupport
import Testing

@Test(arguments: [
  "keys", "keys --format csv", "keys --format plist", "strings --format json", "strings --format xliff --lang de",
  "graph", "graph --format mermaid", "diff . .", "lint", "lint --format sarif",
])
func anOutputFileReplacesEarlierOutputAndNothingElse(command: String) throws {
  let scratch = try Scratch.withBundle(["mine": "# My notes\n"])
  #expect(try scratch.run("prefdoc \(command) -o mine").status == 2 && scratch.text("mine") == "# My notes\n")
  try scratch.run("prefdoc \(command) -o out")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("other")))
  #expect(try scratch.run("prefdoc \(command) -o out && prefdoc \(command) | cmp - out").status == 0)
}

@Test func aDocumentWithPastedOutputIsNotEarlierOutput() throws {
  let scratch = try Scratch.withBundle(["notes.md": "# Release 2\n\n"])
  let result = try scratch.run("prefdoc diff . . >> notes.md; prefdoc diff . . -o notes.md")
  #expect(result.status == 2 && scratch.text("notes.md")?.hasPrefix("# Release 2\n\n## Settings") == true)
}

@Test func aRefusedSingleFileNamesNoOptionThatBuildLacks() throws {
  let result = try Scratch.withBundle(["mine.html": "Mine"]).run("prefdoc build --single-file -o mine.html")
  #expect(result.status == 2 && result.errors.hasSuffix("Choose another name."), "\(result)")
}

@Test func aTypedDestinationWinsOverAConfiguredInjection() throws {
  let scratch = try Scratch.withBundle(["prefdoc.json": #"{"keys": {"inject": "absent.md"}}"#])
  #expect(
    try scratch.run("prefdoc keys --format csv && prefdoc keys -o table.md && cat table.md").output.has("| `k` |"))
  #expect(try scratch.run("prefdoc keys --inject a.md -o b.md").errors.has("Give one"))
}

@Test(arguments: [
  "diff . . -o out", "keys --format plist -o out", "strings --format xliff --lang de -o out",
  "strings --format csv -o out", "build --single-file -o out.html",
])
func outputThatSomeoneHasWorkedInIsKept(command: String) throws {
  let scratch = try Scratch.withBundle()
  try scratch.run("prefdoc \(command) && sed '3s/$/ mine/' out* > edited && echo mine >> edited && cat edited > out*")
  #expect(try scratch.run("prefdoc \(command)").status == 2)
  #expect(try scratch.run("cmp edited out*").status == 0)
}

@Test func aSealSurvivesWindowsLineEnds() throws {
  let scratch = try Scratch.withBundle()
  try scratch.run(#"prefdoc keys --format plist | awk '{ printf "%s\r\n", $0 }' > out"#)
  #expect(try scratch.run("prefdoc keys --format plist -o out").status == 0)
}

@Test func aSingleFileDoesNotTakeTheSitesPlaceUnasked() throws {
  let scratch = try Scratch.withBundle()
  #expect(try scratch.run("prefdoc build --single-file && prefdoc build --single-file && prefdoc build").status == 0)
  #expect(try scratch.run("prefdoc build --single-file").status == 2 && scratch.text("_site/de/keys.html") != nil)
  #expect(try scratch.run("prefdoc build --single-file -o _site").errors.has(" removed."))
}

@Test func aConfiguredFileIsForTheConfiguredInputAndFormat() throws {
  let scratch = try Scratch.withBundle([
    "prefdoc.json": #"{"input": "Settings.bundle", "keys": {"format": "plist", "output": "Defaults.plist"}}"#,
    "Other/Root.plist": page(toggle("other")), "README.md": "<!-- prefdoc:begin --><!-- prefdoc:end -->",
  ])
  #expect(try scratch.run("prefdoc keys Other").output.has("<key>other</key>"))
  #expect(try scratch.run("prefdoc keys --format markdown").output.has("| `k` |"))
  #expect(try scratch.run("prefdoc keys --inject README.md && cat README.md").output.has("| `k` |"))
  #expect(scratch.text("Defaults.plist") == nil)
  #expect(try scratch.run("prefdoc keys ./Settings.bundle/ && cat Defaults.plist").output.has("<key>k</key>"))
}
