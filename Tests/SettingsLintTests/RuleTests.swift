import Basics
import Inputs
import PropertyLists
import SettingsGraph
import SettingsLint
import SettingsReader
import TestSupport
import Testing

extension RuleExample: CustomTestStringConvertible {
  package var testDescription: String { "\(rule): \(message)" }
}

@Test func everyRuleHasAnExample() {
  #expect(Set(RuleExample.all.map(\.rule)) == Set(LintRule.all.map(\.name)))
}

@Test(arguments: RuleExample.all)
func aRuleFindsItsFaultAndNoOtherRuleCriesWolf(example: RuleExample) throws {
  let isProject = example.files.keys.contains { $0.isInside("App") }
  let all = Linter().findings(in: try isProject ? readProject(example.files) : readBundle(example.files))
  let findings = all.filter { $0.ruleName == example.rule || $0.severity != .note }
  #expect(findings.map(\.ruleName) == [example.rule])
  #expect(findings.first?.message == example.message)
  #expect(findings.first?.place?.file == example.file)
  #expect(findings.first?.position == example.position)
}

private let validBundles: [String: Files] = [
  "a nested row without a key": [
    "Root.plist": page(["Type": "IASKListGroupSpecifier", "Key": "k", "AddSpecifier": ["Type": "PSTextFieldSpecifier"]])
  ],
  "an image of the app": ["Root.plist": page(toggle("t") + ["IASKCellImage": "star"])],
  "another default on another device": [
    "Root.plist": page(toggle("t")), "Root~ipad.plist": page(toggle("t", default: false)),
  ],
  "numbered specifiers, and percent signs in prose": [
    "Root.plist": page(toggle("%1$@ of %2$d"), toggle("50% done")),
    "de.lproj/Root.strings": #""%1$@ of %2$d" = "%2$ld: %1$@"; "50% done" = "%50 bitti";"#,
  ],
  "an entry repeated as it is, and a region that falls back": [
    "Root.plist": page(toggle("a")), "de.lproj/Root.strings": "a = x; a = x;", "de-AT.lproj/Other.strings": "",
  ],
  "a table in another bundle": ["Root.plist": page(toggle("A_B") + ["BundleTable": "Elsewhere"])],
  "a sign that makes another text": [
    "Root.plist": page(toggle("Model >5")), "de.lproj/Root.strings": #""Model 5" = "Modell 5";"#,
  ],
  "a word that another page's table has too": [
    "Root.plist": page(toggle("On"), child("More")), "de.lproj/Root.strings": "On = An;",
    "More.plist": pageWithoutTable(group("On"), group("Legal"), group("Thanks")),
  ],
  "a word that stands in a table of no page": [
    "Root.plist": pageWithoutTable(group("None"), group("Legal"), group("Thanks")),
    "de.lproj/Alerts.strings": "None = Keine;",
  ],
  "choices that the app supplies": [
    "Root.inApp.plist": page(["Type": "PSMultiValueSpecifier", "Key": "k", "DefaultValue": 1])
  ],
  "a key that resembles one without effect": ["Root.plist": page(toggle("t") + ["Licenses": ["MIT"]])],
  "a whole number on a slider": ["Root.plist": page(slider("s") + ["DefaultValue": 1])],
  "one key for different devices": [
    "Root.plist": pane(
      switchCell("s") + ["requiredCapabilities": ["gps"]], switchCell("s") + ["requiredCapabilities": [["gps": 0]]])
  ],
  "a text for a Boolean in OpenStep": [
    "Root.plist": "{ items = ({ cell = PSSwitchCell; key = k; defaults = d; default = 1; }); }"
  ],
]

@Test(arguments: validBundles.keys.sorted())
func validBundlesAreQuiet(name: String) throws {
  let findings = Linter().findings(in: try readBundle(try #require(validBundles[name])))
  #expect(findings.filter { $0.severity != .note } == [])
}

@Test func rulesCanBeRegradedOrSwitchedOff() throws {
  let bundle = try readBundle(["Root.plist": page(["Title": "No type"]), "Unlinked.plist": page(toggle("k"))])
  let findings = Linter(grades: ["missing-type": .off, "unlinked-page": .severity(.error)]).findings(in: bundle)
  #expect(findings.map(\.ruleName) == ["unlinked-page"])
  #expect(findings.map(\.severity) == [.error])
}

@Test func placesCountFromTheInputsTopAndATableRelatesToItsRow() throws {
  let project: Files = [
    "App/Settings.bundle/Root.plist": page(group("Light"), toggle("Lamp")),
    "App/Settings.bundle/de.lproj/Root.strings": "Light = Licht;",
    "App/Settings.bundle/en.lproj/Root.strings": "Light; Lamp;",
  ]
  let finding = try #require(Linter().findings(in: try readBundle(project, name: "Project")).only)
  #expect(finding.place?.file == "App/Settings.bundle/de.lproj/Root.strings")
  #expect(finding.related.map(\.file) == ["App/Settings.bundle/Root.plist"])
  #expect(finding.related.map(\.rowIndex) == [1])
}

@Test func anUnreadableFolderGetsAdviceOfItsOwn() throws {
  let folder = TreeEntry("de.lproj", .unreadableFolder(cause: "Permission denied"))
  let tree = MemoryTree(["Root.plist": page(toggle("k"))], otherEntries: [folder])
  let bundle = try Input(tree: tree, location: "", name: "Settings.bundle").readAll()[0]
  #expect(Linter().findings(in: bundle).map(\.fix) == ["Make it readable."])
}

@Test func aPageThatCannotBeReadMayOpenAnyOther() throws {
  let findings = Linter().findings(in: try readBundle(["Root.plist": "{", "More.plist": page(toggle("k"))]))
  #expect(findings.map(\.ruleName) == ["plist-syntax"])
}

@Test func aTweaksRawKeyNamesTheWayToDeclareItsOwnFallback() throws {
  let files: Files = [
    "Root.plist": pane(switchCell("k") + ["label": "DARK_MODE"]),
    "en.lproj/Root.strings": "DARK_MODE = Dark;", "de.lproj/Root.strings": "",
  ]
  let findings = Linter().findings(in: try readBundle(files, name: "T.bundle"))
  #expect(findings.first { $0.ruleName == "raw-key-shown" }?.fix?.has("fallsBackPerText") == true)
}

@Test(
  arguments: [
    ("Light", #"10\u00A0MB"#, "u00A0"), ("Light", #"10\\u00A0MB"#, #"\u00A0"#), ("Light", #"\\\"Licht"#, #"\""#),
    ("Light", #"Das\nLicht\U00A0"#, nil), ("Light", "Ubuntu2404", nil), ("Menu2024", "Das Menu2024", nil),
    (#"In C:\\Users"#, #"In C:\\nutzer"#, nil),
  ] as [(String, String, String?)])
func anEscapeIsShownOnlyWhereTheDeviceDoesNotReadIt(original: String, translation: String, letters: String?) throws {
  let bundle = try readBundle([
    "Root.plist": page(group("A_B")), "en.lproj/Root.strings": "A_B = \"\(original)\";",
    "de.lproj/Root.strings": "A_B = \"\(translation)\";",
  ])
  let finding = Linter().findings(in: bundle).first { $0.ruleName == "escape-shown" }
  #expect(finding?.message == letters.map { "the translation of “A_B” shows “\($0)” as letters" })
}
