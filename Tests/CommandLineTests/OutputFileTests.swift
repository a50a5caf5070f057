import Basics
import TestSupport
import Testing

let everyFormat = [
  "keys", "keys --format csv", "keys --format json", "keys --format plist",
  "strings", "strings --format csv", "strings --format json", "strings --format xliff --lang de",
  "graph", "graph --format json", "graph --format mermaid",
  "diff . .", "diff . . --format csv", "diff . . --format json",
  "diff . . --format text", "plan", "plan --format csv", "plan --format json",
  "lint", "lint --format json", "lint --format github", "lint --format sarif",
]

@Test(arguments: everyFormat)
func anOutputFileReplacesEarlierOutput(command: String) throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/fr.lproj/Root.strings": ""])
  try scratch.succeed("prefdoc \(command) -o out")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("other")))

  try scratch.succeed("prefdoc \(command) -o out")
  #expect(try scratch.run("prefdoc \(command) -o fresh && cmp fresh out").status == 0)
}

@Test(arguments: everyFormat)
func anOutputFileReplacesNothingElse(command: String) throws {
  let scratch = try Scratch.withBundle(["mine": "# My notes\n"])
  #expect(try scratch.run("prefdoc \(command) -o mine").status == 2)
  #expect(scratch.text("mine") == "# My notes\n")
}

@Test func aDocumentWithPastedOutputIsNotEarlierOutput() throws {
  let scratch = try Scratch.withBundle(["notes.md": "# Release 2\n\n"])
  try scratch.succeed("prefdoc diff . . >> notes.md")
  #expect(try scratch.run("prefdoc diff . . -o notes.md").status == 2)
  #expect(scratch.text("notes.md")?.hasPrefix("# Release 2\n\n## Settings") == true)
}

@Test(arguments: [
  "diff . .", "keys --format plist", "strings --format xliff --lang de", "strings --format csv", "build --single-file",
])
func outputThatSomeoneHasWorkedInIsKept(command: String) throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc \(command) -o out.html")
  var lines = try #require(scratch.text("out.html")).split(on: "\n", keepingEmpty: true)
  lines[1] = "mine" + lines[1]
  let edited = lines.joined(separator: "\n")
  try scratch.write("out.html", edited)

  #expect(try scratch.run("prefdoc \(command) -o out.html").status == 2)
  #expect(scratch.text("out.html") == edited)
}

@Test func aDigestTrailerSurvivesWindowsLineEnds() throws {
  let scratch = try Scratch.withBundle()
  try scratch.write("out", try scratch.succeed("prefdoc keys --format plist").replacing("\n", with: "\r\n"))
  #expect(try scratch.run("prefdoc keys --format plist -o out").status == 0)
}

@Test(arguments: ["/dev/stdout >> log", "/dev/fd/3 3>> log", "log >> log"])
func aStreamIsWrittenWhereItStands(destination: String) throws {
  let scratch = try Scratch.withBundle(["log": "earlier\n"])
  try scratch.succeed("prefdoc keys --columns key -o \(destination)")
  #expect(scratch.text("log") == "earlier\n| Key |\n|---|\n| `k` |\n")
}

@Test(arguments: [
  "keys --format plist -o out.html", "keys -o out.html --force", "keys --inject out.html",
  "strings --format csv -o out.html --force", "graph -o out.html", "diff old . -o out.html",
  "build --single-file -o out.html",
])
func anIncompleteResultReplacesNothing(command: String) throws {
  let markers = "<!-- prefdoc:begin --><!-- prefdoc:end -->"
  let scratch = try Scratch.withBundle(["out.html": command.has("--inject") ? markers : ""])
  let line = "prefdoc \(command) --bundle Settings.bundle"
  try scratch.write("old/Root.plist", page())
  try scratch.succeed(line)
  let whole = scratch.text("out.html")

  try scratch.write("Settings.bundle/Root.plist", "<<<<<<< HEAD\n")
  let result = try scratch.run(line)
  #expect(result.status == 3)
  #expect(result.errors.has("out.html: error: this file was not updated"))
  #expect(scratch.text("out.html") == whole)
}

@Test func anIncompleteResultMayMakeANewFile() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/Bad.plist": "{"])
  #expect(try scratch.run("prefdoc keys -o table.md").status == 3)
  #expect(scratch.text("table.md")?.has("`k`") == true)
}

@Test func anIncompleteSingleFileReplacesNoneInItsFolder() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc build --single-file")
  let whole = scratch.text("_site/index.html")

  try scratch.write("Settings.bundle/Root.plist", "<<<<<<< HEAD\n")
  #expect(try scratch.run("prefdoc build --single-file").status == 3)
  #expect(scratch.text("_site/index.html") == whole)
}

@Test func aLinkThatLeadsNowhereGetsItsFile() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("ln -s table.md link.md && prefdoc keys --columns key -o link.md && test -L link.md")
  #expect(scratch.text("table.md") == "| Key |\n|---|\n| `k` |\n")
}

/// Each of these has the title of the page or of its row somewhere.
private let formatsWithTitles = [
  "keys", "keys --format csv", "keys --format json", "strings", "strings --format csv", "strings --format json",
  "graph", "graph --format json", "graph --format mermaid", "plan", "plan --format csv", "plan --format json",
  "diff old .", "diff old . --format csv", "diff old . --format json", "diff old . --format text",
  "lint --all", "lint --format json", "lint --format github", "lint --format sarif",
]

@Test(arguments: formatsWithTitles) func oneWordThatWasTypedKeepsTheFile(format: String) throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(toggle("k", title: "Kiln")) + ["Title": "Kiln"], "old/Root.plist": page(),
  ])
  let command = "prefdoc \(format) --bundle Settings.bundle --app-name Kiln -o out"
  try scratch.succeed(command)
  let edited = try #require(scratch.text("out")).replacing("Kiln", with: "Mine", maxReplacements: 1)
  try scratch.write("out", edited)

  #expect(try scratch.run(command).status == 2)
  #expect(scratch.text("out") == edited)
  try scratch.succeed("\(command) --force && \(command)")
  #expect(scratch.text("out")?.has("Mine") == false)
}

@Test(arguments: ["keys", "keys --format csv", "plan --format csv", "strings --format json"])
func aTableWithoutItsDigestIsReplacedOnlyIfNoRowIsLost(command: String) throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc \(command) > grows && cp grows shrinks")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("k", title: "T"), toggle("other")))
  #expect(try scratch.run("prefdoc \(command) -o grows").status == 0)
  try scratch.write("Settings.bundle/Root.plist", page(toggle("other")))
  #expect(try scratch.run("prefdoc \(command) -o shrinks").status == 2)
  #expect(try scratch.run("prefdoc \(command) -o grows").status == 0)
}

@Test func anUneditedTableIsReplacedWhateverItsColumns() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc keys --columns key,title -o out && prefdoc keys --columns key,default -o out")
  #expect(scratch.text("out")?.hasPrefix("| Key | Default |") == true)
}

@Test func aBaselineWithoutItsDigestKeepsAReasonThatWasAdded() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(toggle("Lamp")), "Settings.bundle/fr.lproj/Root.strings": "",
  ])
  let report = try scratch.succeed("prefdoc lint --format json")
  try scratch.write("plain.json", report.replacing("has no entry", with: "lacks an entry"))
  try scratch.write("reasoned.json", report.replacing(#""rule":"#, with: #""reason": "Later", "rule":"#))
  #expect(try scratch.run("prefdoc lint --format json -o plain.json").status == 0)
  #expect(try scratch.run("prefdoc lint --format json -o reasoned.json").status == 2)
}

@Test(arguments: [("keys", "|", "  |  "), ("keys", "---", ":-----"), ("keys --format json", "\n", "")])
func aFormatterEditsNothing(command: String, layout: String, newLayout: String) throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc \(command) -o out")
  try scratch.write("out", try #require(scratch.text("out")).replacing(layout, with: newLayout))
  try scratch.write("Settings.bundle/Root.plist", page(toggle("other")))
  #expect(try scratch.run("prefdoc \(command) -o out").status == 0)
}

@Test(arguments: ["keys", "keys --format json"]) func aCheckAsksForNoDigestAndNoLineEnd(command: String) throws {
  let scratch = try Scratch.withBundle()
  try scratch.write("out", try scratch.succeed("prefdoc \(command)").replacing("\n", with: "\r\n"))
  #expect(try scratch.run("prefdoc \(command) -o out --check").status == 0)
}

@Test func aFileInTheDigestsPlaceStays() throws {
  let scratch = try Scratch.withBundle([".keys.csv.prefdoc": "Mine"])
  try scratch.succeed("prefdoc keys --format csv -o keys.csv")
  #expect(scratch.text(".keys.csv.prefdoc") == "Mine")
}
