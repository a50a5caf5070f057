import Basics
import PropertyLists
import SettingsGraph
import SettingsLint
import TestSupport
import Testing

/// "severity rule" for each finding of these rules.
private func findings(of rules: String..., in bundle: SettingsBundle) -> [String] {
  let wanted = Linter().findings(in: bundle).filter { rules.contains($0.ruleName) }
  return wanted.map { "\($0.severity) \($0.ruleName)" }
}

private let inAppPages: Files = [
  "App/Settings.bundle/Root.plist": page(toggle("lamp", title: "LAMP_TITLE")),
  "App/Settings.bundle/Root.inApp.plist": page(toggle("lamp", title: "LAMP_TITLE", default: false), ["Key": "drawn"]),
  "App/Settings.bundle/en.lproj/Root.strings": "",
]

@Test(arguments: [("let pages = OwnReader()", true), ("let pages = IASKSettingsReader()", false)])
func anInAppPageIsJudgedOnlyIfInAppSettingsKitShowsIt(source: String, isReadByCode: Bool) throws {
  let bundle = try readProject(inAppPages.adding(["App/Pages.swift": source]))
  let expected = isReadByCode ? ["note", "note"] : ["error", "warning"]
  #expect(
    findings(of: "missing-type", "conflicting-default", in: bundle)
      == ["\(expected[0]) missing-type", "\(expected[1]) conflicting-default"])
  // Settings shows this text too.
  #expect(findings(of: "raw-key-shown", in: bundle) == ["warning raw-key-shown"])
}

@Test func anotherTargetsUseOfInAppSettingsKitDoesNotCount() throws {
  let project = ProjectFile(
    .init("Phone", sources: ["App/Phone.swift"], resources: ["App/Settings.bundle"]),
    .init("TV", sources: ["App/TV.swift"]))
  let sources: Files = [
    "App.xcodeproj/project.pbxproj": project, "App/Phone.swift": "", "App/TV.swift": "import InAppSettingsKit",
  ]
  #expect(findings(of: "missing-type", in: try readProject(inAppPages.adding(sources))) == ["note missing-type"])
}

@Test func withoutSourceAnInAppPageIsJudged() throws {
  #expect(findings(of: "missing-type", in: try readProject(inAppPages)) == ["error missing-type"])
}

@Test(
  arguments: [
    ("Pane/Resources", "", "warning"),
    ("Pane/Resources", #"row.name = localize([row propertyForKey:@"label"]);"#, "note"),
    ("layout/Library/Application Support/Dusk.bundle", "", "note"),
  ])
func aTweakMayLookItsTextsUpItself(tables: String, source: String, severity: String) throws {
  let bundle = try readProject([
    "Pane/Resources/Root.plist": pane(switchCell("dark") + ["label": "DARK_MODE"]),
    "Pane/Controller.m": source,
    "\(tables)/en.lproj/Root.strings": "DARK_MODE = Dark;",
    "\(tables)/de.lproj/Root.strings": "",
  ])
  #expect(findings(of: "raw-key-shown", in: bundle) == ["\(severity) raw-key-shown"])
}

private func twoRows(differingIn key: String) -> PlistValue {
  let rows = [("URL", "a"), ("Alphabet", "b")].map { value, text in
    field("k") + ["DefaultValue": .string(text)] + .dictionary(PlistDictionary(pairs: [(key, .string(value))]))
  }
  return page(of: rows)
}

@Test(arguments: [("Platform", 0), ("KeyboardType", 2)])
func rowsThatDifferInAKeyOfTheProjectsOwnAreNoRivals(key: String, findingCount: Int) throws {
  let bundle = try readProject(["App/Settings.bundle/Root.plist": twoRows(differingIn: key)])
  #expect(findings(of: "conflicting-default", "duplicate-key", in: bundle).count == findingCount)
}

@Test func aBundleAloneShowsBothOfSuchRows() throws {
  let all = Linter().findings(in: try readBundle(["Root.plist": twoRows(differingIn: "Platform")]))
  #expect(all.map(\.ruleName) == ["duplicate-key"])
  #expect(all.first?.fix?.has("uses Platform to pick one row") == true)
}

@Test func aTweaksRowsWithIdentifiersOfTheirOwnAreNoRivals() throws {
  let rows = pane(switchCell("k") + ["id": "classic"], switchCell("k") + ["id": "modern"])
  #expect(findings(of: "duplicate-key", in: try readBundle(["Root.plist": rows], name: "T.bundle")) == [])
}

@Test func anUnknownKeyHoldsATextIfTheTableHasItsValue() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("lamp") + ["help": "LAMP_HELP", "Platform": "iOS"]),
    "en.lproj/Root.strings": #"LAMP_HELP = "Lights it.";"#,
    "de.lproj/Root.strings": "",
  ])
  #expect(try bundle.row("lamp").texts(.help).map(\.source) == ["LAMP_HELP"])
  #expect(findings(of: "raw-key-shown", in: bundle) == ["note raw-key-shown"])
}

@Test(arguments: [("Lamp = Lampe;", 1), ("Door = Tuer;", 0)])
func settingsCannotSeeATableOfTheApp(entries: String, findingCount: Int) throws {
  let bundle = try readProject([
    "App/Settings.bundle/Root.plist": page(toggle("k", title: "Lamp")) + ["StringsTable": "Localizable"],
    "App/de.lproj/Localizable.strings": entries,
  ])
  #expect(findings(of: "table-not-found", in: bundle).count == findingCount)
}

@Test(arguments: [("lamp", 1), ("horn", 2)])
func aCopyOfAPaneInTheLayoutFolderIsNoSecondBundle(keyInLayout: String, bundleCount: Int) throws {
  let bundles = try readBundles([
    "Pane/Resources/Root.plist": pane(switchCell("lamp")),
    "layout/Library/PreferenceBundles/Dusk.bundle/Root.plist": pane(switchCell(keyInLayout)),
  ])
  #expect(bundles.count == bundleCount)
}
