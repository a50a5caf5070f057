import Basics
import TestSupport
import Testing

@Test func renewingABaselineKeepsItsFindings() throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(["Key": "untyped"]),
    "prefdoc.json": #"{"lint": {"baseline": "known.json"}}"#,
  ])
  for _ in 1...2 { try scratch.succeed("prefdoc lint --format json --fail-on never -o known.json") }
  #expect(try scratch.run("prefdoc lint").status == 0)
}

@Test func lintOfOnePageCallsNoStringUnused() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/More.plist": page(toggle("m"))])
  #expect(try !scratch.run("prefdoc lint Settings.bundle/More.plist").output.has("unused-string"))
  #expect(try scratch.run("rm Settings.bundle/Root.plist; prefdoc lint").output.has("unused-string"))
}

@Test func aMissingBaselineIsAnErrorWhereverTheReportGoes() throws {
  let result = try Scratch.withBundle().run("prefdoc lint --baseline absent.json -o report.txt")
  #expect(result.status == 2)
  #expect(result.errors == "prefdoc: error: absent.json: cannot be read: No such file or directory")
}

@Test(arguments: ["github", "sarif"]) func servicesGetPathsFromTheRepositorysTop(format: String) throws {
  let scratch = try Scratch(["ios/Settings.bundle/Root.plist": "{"])
  let output = try scratch.run("git init --quiet && cd ios && prefdoc lint --format \(format)").output
  #expect(output.has("=ios/Settings.bundle/Root.plist") || output.has("\"ios/Settings.bundle/Root.plist"))
}

@Test(arguments: [(".", "ios"), ("ios", ".")])
func aBaselineHoldsInAHigherOrLowerFolder(writtenIn: String, usedIn: String) throws {
  let scratch = try Scratch(["ios/Settings.bundle/Root.plist": page(["Key": "untyped"])])
  try scratch.succeed("(cd \(writtenIn) && prefdoc lint --format json --fail-on never) > known.json")
  #expect(try scratch.run("top=$PWD; cd \(usedIn) && prefdoc lint --baseline \"$top/known.json\"").status == 0)
}

@Test func aBaselineCoversNoOtherBundleOfTheSameName() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(["Key": "untyped"]), "mini/Settings.bundle/Root.plist": page(toggle("k")),
  ])
  try scratch.succeed("prefdoc lint --format json --fail-on never -o known.json")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("k")))
  try scratch.write("mini/Settings.bundle/Root.plist", page(["Key": "untyped"]))
  #expect(try scratch.run("prefdoc lint --baseline known.json").status == 1)
}

@Test func anAnnotationNamesSourceFromTheRepositorysTop() throws {
  let scratch = try Scratch([
    "ios/Settings.bundle/Root.plist": page(toggle("k")),
    "ios/App.swift": #"let isOn = UserDefaults.standard.bool(forKey: "k")"#,
  ])
  #expect(
    try scratch.run("git init --quiet && cd ios && prefdoc lint --format github").output.has("See ios/App.swift:1."))
}
