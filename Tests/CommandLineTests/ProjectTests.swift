import Basics
import TestSupport
import Testing

private func makeProject() throws -> Scratch {
  let target = ProjectFile.Target(
    "Lamp", sources: ["App/Lamp.swift"], resources: ["App/Settings.bundle"],
    settings: ["GENERATE_INFOPLIST_FILE": "YES", "PRODUCT_BUNDLE_IDENTIFIER": "com.example.lamp"])
  return try Scratch([
    "repo/Lamp.xcodeproj/project.pbxproj": ProjectFile(target),
    "repo/App/Settings.bundle/Root.plist": page(
      toggle("glow"), toggle("auto_dim", title: "Dim"), field("pin") + ["IsSecure": true]),
    "repo/App/Lamp.swift": """
    func privateFunction(defaults: UserDefaults) {
      defaults.register(defaults: ["glow": false, "pin": "private-pin", "token": "private-token"])
      defaults.bool(forKey: "glow")
      defaults.string(forKey: "pin")
      defaults.bool(forKey: "autodim")
    }
    """,
  ])
}

@Test func aFolderAnArchiveARevisionAndABundleWithItsProjectGiveTheSame() throws {
  let scratch = try makeProject()
  try scratch.commit(tag: "v1")
  try scratch.succeed("tar -C repo -czf repo.tgz . && tar -czf download.tgz repo")
  for command in ["keys", "graph"] {
    let ofFolder = try scratch.succeed("prefdoc \(command) repo --format json")
    #expect(ofFolder.has(command == "keys" ? "App/Lamp.swift" : "com.example.lamp"))
    for input in ["repo.tgz", "download.tgz", "v1:repo"]
      + ["repo", "repo/Lamp.xcodeproj"].map({ "repo/App/Settings.bundle --project " + $0 })
    {
      #expect(try scratch.succeed("prefdoc \(command) \(input) --format json") == ofFolder, "\(input)")
    }
  }
}

@Test(arguments: ["repo --no-code", "repo/App/Settings.bundle"])
func sourceIsReadOnlyWhereItIsGivenAndWanted(input: String) throws {
  #expect(!(try makeProject().succeed("prefdoc keys \(input) --format json").has("Lamp.swift")))
}

@Test func theCommandLineUndoesAConfiguredNoCode() throws {
  let scratch = try makeProject()
  try scratch.write("prefdoc.json", #"{"input": "repo", "noCode": true}"#)
  #expect(!(try scratch.succeed("prefdoc lint").has("unread-key")))
  #expect(try scratch.succeed("prefdoc lint --code").has("unread-key"))
}

@Test func aCommandThatNeedsNoSourceDoesNotReadIt() throws {
  let scratch = try makeProject()
  try scratch.write("repo/App/Lamp.swift", "/* torn")
  for command in ["graph repo", "strings repo", "keys repo", "keys repo --format plist"] {
    #expect(!(try scratch.run("prefdoc \(command)").errors.has("Lamp.swift")), "\(command)")
  }
  #expect(
    try scratch.run("prefdoc lint repo").errors.has("repo/App/Lamp.swift:1: warning: this comment is never closed"))
}

@Test func aSiteHoldsNothingPrivateUnlessAsked() throws {
  let scratch = try makeProject()
  try scratch.succeed("prefdoc build repo -o plain && prefdoc build repo --code-keys -o full")
  #expect(try scratch.run("grep -rlE 'private-|privateFunction|autodim' plain").output == "")
  #expect(try scratch.run("grep -rlE 'private-pin|privateFunction' full").output == "")
  #expect(scratch.text("full/en/keys.html")?.has("private-token") == true)
}

@Test func aSiteInsideTheProjectIsNoSource() throws {
  let scratch = try makeProject()
  try scratch.succeed("prefdoc build repo -o repo/docs")
  #expect(try scratch.succeed("prefdoc lint repo").has("[unread-key]"))
}

@Test(arguments: ["https://example.com/", "javascript:alert(1)//{path}", "https://example.com/{path}) [x]("])
func aSourceURLMustBeAnAddressWithAPath(template: String) throws {
  let result = try makeProject().run("prefdoc build repo --source-url '\(template)'")
  #expect(result.status == 2)
  #expect(result.errors.has("--source-url"))
}

@Test func aRuleThatIsNewerThanTheBaselineIsShownAndFailsNothing() throws {
  let scratch = try makeProject()
  try scratch.write("released.json", #"{"formatVersion": 1, "findings": []}"#)
  let result = try scratch.run("prefdoc lint repo --baseline released.json --fail-on warning")
  #expect(result.status == 0)
  #expect(result.output.has("[unread-key]"))

  try scratch.succeed("prefdoc lint repo --no-code --format json -o renewed.json")
  #expect(try scratch.run("prefdoc lint repo --baseline renewed.json --fail-on warning").status == 1)
}

@Test func aReportWithPlacesInTheCodeIsReplacedByTheNext() throws {
  let scratch = try makeProject()
  try scratch.succeed("prefdoc lint repo -o report.txt")
  #expect(scratch.text("report.txt")?.has("    see repo/App/Lamp.swift:2\n") == true)
  #expect(try scratch.run("prefdoc lint repo --no-code -o report.txt").status == 0)
}

@Test func anUnknownAppIsMentionedOnce() throws {
  let scratch = try Scratch(["A/Settings.bundle/Root.plist": page(), "B/Settings.bundle/Root.plist": page()])
  let notes = try scratch.run("prefdoc build").errors.split(on: "\n").filter { $0.has("--app-") }
  let expected = "could not find the app’s name or bundle ID. Pass --app-name and --app-id."
  #expect(notes == ["A/Settings.bundle: note: " + expected])
  #expect(!(try scratch.run("prefdoc build --app-name A --app-id a").errors.has("note:")))
}

@Test func aFixtureIsReadWhenItIsChosen() throws {
  let scratch = try Scratch.withBundle(["AppTests/Settings.bundle/Root.plist": page(toggle("fixture"))])
  #expect(try scratch.succeed("prefdoc keys --columns key").has("`k`"))
  #expect(try scratch.succeed("prefdoc keys --columns key --bundle AppTests/Settings.bundle").has("`fixture`"))
}

@Test func aReleaseWithoutItsProjectKeepsTheDevelopmentLanguage() throws {
  let scratch = try Scratch([
    "App/Info.plist": "{ CFBundleDevelopmentRegion = fr; }",
    "App/Settings.bundle/Root.plist": page(toggle("k", title: "Lampe")),
    "App/Settings.bundle/en.lproj/Root.strings": "Lampe = Lamp;",
  ])
  #expect(try scratch.run("prefdoc diff App/Settings.bundle App --fail-on any").status == 0)
}

@Test func initKeepsWhereTheSourceIsAndWhetherToReadIt() throws {
  let scratch = try makeProject()
  try scratch.succeed("prefdoc init repo/App/Settings.bundle --project repo --target Lamp --no-code")
  #expect(scratch.text("prefdoc.json")?.has(#""target": "Lamp""#) == true)
  #expect(!(try scratch.succeed("prefdoc lint").has("unread-key")))
  #expect(try scratch.succeed("prefdoc lint --code").has("unread-key"))
}

@Test(arguments: ["Lamp/Lamp.xcodeproj", "Lamp/Lamp.xcworkspace/"])
func aProjectFileStandsForItsFolder(input: String) throws {
  let scratch = try Scratch([
    "Lamp/Settings.bundle/Root.plist": page(toggle("k")), "Lamp/Lamp.xcodeproj/notes": "",
    "Lamp/Lamp.xcworkspace/contents.xcworkspacedata": "",
  ])
  #expect(try scratch.succeed("prefdoc keys \(input)") == scratch.succeed("prefdoc keys Lamp"))
  try scratch.succeed("prefdoc diff \(input) Lamp --fail-on any")
}

@Test func aProjectFileInARevisionStandsForThatRevisionsFolder() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("early")), "Lamp.xcodeproj/notes": ""])
  try scratch.commit(tag: "v1")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("late")))
  #expect(try scratch.succeed("prefdoc keys v1:Lamp.xcodeproj --columns key").has("early"))
  #expect(try scratch.run("prefdoc keys Mistyped.xcodeproj").status == 2)
}
