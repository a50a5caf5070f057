import Basics
import PropertyLists
import SettingsLint
import TestSupport
import Testing

private let codeRules = ["unread-key", "default-differs", "unregistered-default"]

/// "severity rule" for each finding about the row, where the code runs the statement.
private func findings(about row: PlistValue, onPage name: String = "Root", code statement: String) throws -> [String] {
  let files: Files = [
    "App/Settings.bundle/Root.plist": page(),
    "App/Lamp.swift": "func run(d: UserDefaults) {\n  d.bool(forKey: \"known\")\n  \(statement)\n}",
  ]
  let withRow = files.adding(["App/Settings.bundle/\(name).plist": page(row, toggle("known", default: false))])
  let all = Linter().findings(in: try readProject(withRow))
  return all.filter { codeRules.contains($0.ruleName) }.map { "\($0.severity) \($0.ruleName)" }
}

private func text(_ value: PlistValue) -> PlistValue { field("k") + ["DefaultValue": value] }
private func registering(_ value: String, getter: String = "string") -> String {
  "d.register(defaults: [\"k\": \(value)]); d.\(getter)(forKey: \"k\")"
}

private let quietCases: [(PlistValue, String)] = [
  (toggle("k"), registering(#""YES""#)),
  (text("1"), registering("1.0")),
  (text("0101"), registering(#""101""#, getter: "integer")),
  (text("#FF00AA"), registering(#""ff00aa:1.00""#)),
  (slider("k") + ["DefaultValue": 0.30000001192092896], registering("0.3")),
  (field("k"), registering(#""anything""#)),
  (text("0"), #"d.integer(forKey: "k")"#),
  (toggle("k", default: "off") + ["TrueValue": "on", "FalseValue": "off"], #"d.string(forKey: "k")"#),
  (["Type": "PSTitleValueSpecifier", "Title": "Version", "Key": "k", "DefaultValue": "1.0"], ""),
  (toggle("AppleTextDirection"), ""),
]

@Test(arguments: quietCases)
func whatComesToTheSameIsNoFinding(row: PlistValue, statement: String) throws {
  #expect(try findings(about: row, code: statement) == [])
}

@Test func digitsThatAreReadAsTextAreComparedAsText() throws {
  #expect(try findings(about: text("0101"), code: registering(#""101""#)) == ["warning default-differs"])
}

@Test func anUnreadKeyGetsNoRuleAboutItsDefault() throws {
  #expect(try findings(about: toggle("k"), code: #"d.register(defaults: ["k": false])"#) == ["warning unread-key"])
}

@Test func anUnregisteredTextIsOnlyANote() throws {
  #expect(try findings(about: text("Ahoy"), code: #"d.string(forKey: "k")"#) == ["note unregistered-default"])
}

@Test func aFindingOnAPageThatNobodyReachesIsANote() throws {
  #expect(try findings(about: toggle("k"), onPage: "Stale", code: "") == ["note unread-key"])
}

@Test func noValueIsNoFaultWhereTheCodeNeverAsksForTheDefault() throws {
  let tint = choice("k", "light", "dark") + ["DefaultValue": "light"]
  #expect(try findings(about: tint, code: #"if d.string(forKey: "k") == "dark" { dim() }"#) == [])
  let asksForDefault = #"if d.string(forKey: "k") == "light" { light() }"#
  #expect(try findings(about: tint, code: asksForDefault) == ["warning unregistered-default"])
}

@Test func aZeroThatMeansAutomaticDiffersFromNoFallback() throws {
  let size = choice("k", 0, 12, 16) + ["DefaultValue": 0]
  #expect(try findings(about: size, code: #"let size = d.integer(forKey: "k"); use(size == 0 ? 14 : size)"#) == [])
  #expect(try findings(about: size, code: #"use(d.object(forKey: "k") ?? 14)"#) == ["warning default-differs"])
}

@Test func whereAFewFilesAreAbsentTheRulesAreNotesThatNameThem() throws {
  let target = ProjectFile.Target("App", sources: ["Lamp.swift", "Secrets.swift"], resources: ["Settings.bundle"])
  let bundle = try readProject([
    "App.xcodeproj/project.pbxproj": ProjectFile(target),
    "Settings.bundle/Root.plist": page(toggle("lamp"), toggle("forgotten")),
    "Lamp.swift": #"let isOn = UserDefaults.standard.bool(forKey: "lamp")"#,
  ])
  let found = Linter().findings(in: bundle).filter { codeRules.contains($0.ruleName) }
  #expect(found.map { "\($0.severity) \($0.ruleName)" } == ["note unread-key", "note unregistered-default"])
  #expect(found.allSatisfy { $0.message.has("the repository lacks Secrets.swift") })
}
