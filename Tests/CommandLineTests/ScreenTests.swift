import Basics
import PropertyLists
import TestSupport
import Testing

private let properties = #"""
  @AppStorage("pump") var pump = true
  @AppStorage("liters") var liters = 2
  @AppStorage("hidden_counter") var launches = 0
  @State var isLoud = false
  """#

private let rows = #"""
  Toggle("Pump", isOn: $pump)
  if pump { Stepper("Liters", value: $liters, in: 1...9) }
  Toggle("Loud", isOn: $isLoud)
  Text("\(3) tanks")
  Text("\(4) tanks")
  """#

private let source = screen(rows, declaring: properties)
private let strings = catalog(["Pump": ["de": unit("Pumpe")], "%lld tanks": ["de": unit("%lld Tanks")]])
private let app: Files = ["App/Settings.swift": source, "App/Localizable.xcstrings": strings]
private let bundle: Files = ["App/Settings.bundle/Root.plist": page(toggle("valve", title: "Valve"))]

extension Scratch {
  fileprivate func json(_ command: String) throws -> JSON {
    try JSON(parsing: Bytes(try succeed("prefdoc \(command) --format json").utf8), file: "output")
  }

  /// "kind key" for each change, with the title where there is no key.
  fileprivate func changes(_ inputs: String) throws -> [String] {
    let report = try json("diff \(inputs)")
    let changes = ["changes", "rowChanges"].flatMap { name in report[name]?.elements ?? [] }
    return changes.map { change in
      "\(change["kind"]?.string ?? "") \(change["key"]?.string ?? change["title"]?.string ?? "")"
    }
  }
}

@Test func screensAreReadUnaskedOnlyWithoutABundle() throws {
  func keys(of scratch: Scratch, _ options: String = "") throws -> [String?] {
    try scratch.json("keys \(options)")["keys"]?.elements.map { key in key["key"]?.string } ?? []
  }
  #expect(try keys(of: Scratch(app)) == ["pump", "liters"])

  let both = try Scratch(app.adding(bundle))
  #expect(try keys(of: both) == ["valve"])
  #expect(try keys(of: both, "--screens") == ["valve", "pump", "liters"])
  #expect(try both.run("prefdoc build").errors.has("Pass --screens"))
  try both.succeed("prefdoc init")
  #expect(try keys(of: both) == ["valve", "pump", "liters"])
}

@Test func aProjectWithNeitherKeepsItsErrorAndAWrongViewGetsAHint() throws {
  let empty = try Scratch(["Tank.swift": "struct Tank {}"]).run("prefdoc keys")
  #expect(empty.status == 2 && empty.errors.has("found no settings bundle") && empty.errors.has("--screen"))

  let mistyped = try Scratch(app).run("prefdoc keys --screen SetingsView")
  #expect(mistyped.status == 2 && mistyped.errors.has("Did you mean SettingsView?"))
}

@Test func aKeyOfAScreenMayBeWrittenInObjectiveC() throws {
  let declarations = "@AppStorage(TNKPumpKey) var pump = true\n@AppStorage(VALVE_KEY) var valve = true"
  let toggles = #"Toggle("Pump", isOn: $pump); Toggle("Valve", isOn: $valve)"#
  let scratch = try Scratch([
    "App/Settings.swift": screen(toggles, declaring: declarations),
    "App/Keys.h": #"#define VALVE_KEY @"valve""#,
    "App/Keys.m": "#import \"Keys.h\"\nNSString * const TNKPumpKey = @\"pump\";",
  ])
  #expect(try scratch.json("keys")["keys"]?.elements.map { key in key["key"]?.string } == ["pump", "valve"])
}

@Test func aBundleWithoutPagesIsNoBundle() throws {
  let shell: PlistValue = ["StringsTable": "Root"]
  try Scratch(app.adding(["App/Settings.bundle/Root.plist": shell])).succeed("prefdoc keys | grep liters")
}

@Test func aSiteStartsAtTheAppAndHasNoKeyWithoutARow() throws {
  let scratch = try Scratch(app)
  try scratch.succeed("prefdoc build --app-name Tank")
  #expect(scratch.text("_site/de/pages/settingsview.html")?.has(">Tank › Settings › Pumpe<") == true)
  #expect(scratch.text("_site/en/keys.html")?.has("Not listed: 1 setting ") == true)
  #expect(try scratch.shell("grep -r -l -e hidden_counter -e 'Settings shows' -e 'Apps ›' _site || true").output == "")
}

@Test func thePlanSetsWhatARowWaitsForAndHasNoCommandWithoutAKey() throws {
  let cases = try Scratch(app).json("plan --app-name Tank")["cases"]?.elements ?? []
  let lowest = try #require(cases.first { testCase in testCase["id"]?.string == "liters/value/1" })
  #expect(lowest["steps"]?.strings == ["Open Tank › Settings", "Turn “Pump” on", "Set “Liters” to its lowest value"])
  #expect(lowest["launchArguments"]?.strings == ["-liters", "<integer>1</integer>"])

  let loud = cases.filter { testCase in testCase["title"]?.string == "Loud" }
  #expect(loud.count == 2)
  #expect(loud.allSatisfy { testCase in testCase["key"] == .null && testCase["launchArguments"] == .null })
}

@Test func translatorsGetEachFormatOnce() throws {
  let scratch = try Scratch(app)
  let xliff = try scratch.succeed("prefdoc strings --lang de --format xliff")
  #expect(xliff.has(#"original="App/Localizable.xcstrings""#))
  #expect(xliff.split(separator: "<source>%lld tanks</source>").count == 2)
  #expect(try scratch.succeed("prefdoc strings --lang de --format csv | grep -c '%lld Tanks'") == "1\n")
}

@Test func syncAndImportLeaveTheAppsTablesAlone() throws {
  let scratch = try Scratch(app)
  #expect(try scratch.run("prefdoc sync --prune").errors.has("does not edit the app’s own"))
  let imported = try scratch.run("prefdoc strings --lang de --format xliff -o de.xliff && prefdoc import de.xliff")
  #expect(imported.status == 2 && imported.errors.has("does not edit the app’s own"))
  #expect(scratch.text("App/Localizable.xcstrings") == strings.text)
}

@Test func aDamagedCatalogIsAnErrorWithItsLine() throws {
  let scratch = try Scratch(app.adding(bundle).adding(["App/Localizable.xcstrings": "{\n\"strings\" 1}"]))
  let keys = try scratch.run("prefdoc keys --screens")
  #expect(keys.status == 3 && keys.errors.has("App/Localizable.xcstrings:2:11: error"))
  #expect(try scratch.run("prefdoc lint --screens").output.has("[strings-syntax]"))
}

@Test func tidyingTheSourceIsNoChange() throws {
  let tidied = "\n\n" + source.replacing("SettingsView", with: "OptionsForm").replacing("isLoud", with: "makesNoise")
  let scratch = try Scratch(["old/Settings.swift": source, "new/Views/Options.swift": tidied])
  #expect(try scratch.changes("old new") == [])
}

@Test func settingsWithAndWithoutKeysAreCompared() throws {
  let next = source.replacing("pump = true", with: "pump = false").replacing(
    #"Toggle("Loud", isOn: $isLoud)"#, with: "")
  let scratch = try Scratch(["old/Settings.swift": source, "new/Settings.swift": next])
  #expect(try scratch.changes("old new") == ["removed Loud", "default-changed pump"])
}

@Test func fieldsOfOneValueAreComparedOneByOne() throws {
  let options = "struct Options: Codable { var heats = true; var stirs = false }\n"
  let toggles = #"Toggle("Heat", isOn: $options.heats); Toggle("Stir", isOn: $options.stirs)"#
  let old = options + screen(toggles, declaring: #"@AppStorage("options") var options = Options()"#)
  let scratch = try Scratch(["old/A.swift": old, "new/A.swift": old.replacing("stirs = false", with: "stirs = true")])
  #expect(try scratch.json("diff old new")["changes"]?.elements.map { change in change["field"]?.string } == ["stirs"])
  #expect(try scratch.json("keys old")["keys"]?.elements.map { key in key["rows"]?.elements.count } == [2])
  #expect(try scratch.json("lint old")["findings"]?.elements == [])
  #expect(try scratch.run("prefdoc plan old | grep -e -options").status == 1)
}

@Test func theChangelogStartsBeforeTheScreensAndFollowsTheirRenaming() throws {
  let scratch = try Scratch(["App/Tank.swift": "struct Tank {}"])
  try scratch.commit(tag: "v1")
  try scratch.write("App/Settings.swift", source.replacing("SettingsView", with: "OptionsView"))
  try scratch.commit(tag: "v2")
  try scratch.write("App/Settings.swift", source.replacing("liters = 2", with: "liters = 3"))
  try scratch.commit(tag: "v3")

  let releases = try scratch.json("changelog")["releases"]?.elements ?? []
  let kinds = releases.map { release in release["changes"]?.elements.compactMap { change in change["kind"]?.string } }
  #expect(kinds == [["default-changed"], ["added", "added", "added"]])
  #expect(try scratch.changes("v2 v3") == ["default-changed liters"])
  try scratch.shell("git archive --prefix=tank/ -o v2.tar v2")
  #expect(try scratch.changes("v2.tar v3") == ["default-changed liters"])
}

@Test func lintFindsOnlyDeclarationsThatDisagree() throws {
  func warnings(_ others: Files) throws -> [String?] {
    let findings = try Scratch(app.adding(others)).json("lint --screens")["findings"]?.elements ?? []
    let grave = findings.filter { finding in finding["severity"]?.string != "note" }
    return grave.map { finding in finding["rule"]?.string }
  }
  #expect(try warnings([:]) == [])
  #expect(
    try warnings(["App/Pump.swift": #"struct Pump { @AppStorage("pump") var isOn = false }"#]) == ["default-differs"])

  let row: PlistValue = ["Type": "PSToggleSwitchSpecifier", "Title": "Pump", "Key": "pump", "DefaultValue": false]
  #expect(try warnings(["App/Settings.bundle/Root.plist": page(row)]).contains("conflicting-default"))
}

@Test func thePlanSatisfiesEverythingThatARowWaitsFor() throws {
  let members =
    #"@AppStorage("pump") var pump = false; @AppStorage("mode") var mode = 1; @AppStorage("x") var x = true"#
  let top = #"""
    Toggle("Pump", isOn: $pump)
    if pump { Picker("Mode", selection: $mode) { Text("A").tag(1); Text("B").tag(2); Text("C").tag(3) } }
    if mode != 3 { NavigationLink("More") { MoreView() } }
    """#
  let more = screen(#"if mode == 2 { Toggle("X", isOn: $x) }"#, declaring: members, named: "MoreView")
  let scratch = try Scratch([
    "A.swift": screen(top, declaring: members) + more.replacing("\"Settings\"", with: "\"More\"")
  ])
  let cases = try scratch.json("plan --app-name Tank")["cases"]?.elements ?? []
  let steps = cases.first { testCase in testCase["id"]?.string == "x/value/true" }?["steps"]?.strings
  #expect(
    steps?.dropFirst() == ["Turn “Pump” on", "For “Mode”, choose “B”", "Open Tank › Settings › More", "Turn “X” on"])
}

@Test func aKeyThatCanNoLongerBeFollowedIsNotCalledRemoved() throws {
  let next = source.replacing(#"@AppStorage("pump")"#, with: #"@Persisted("pump")"#)
  let scratch = try Scratch(["old/Settings.swift": source, "new/Settings.swift": next])
  #expect(try scratch.json("diff old new --fail-on breaking")["unverifiedKeys"]?.strings == ["pump"])
  #expect(try scratch.json("diff new old --fail-on breaking")["unverifiedKeys"]?.strings == ["pump"])
}

@Test(arguments: [
  (#"Toggle("Loud", isOn: $isLoud)"#, ""),
  ("value: $liters, in: 1...9", "value: Binding(get: { liters * 10 }, set: { liters = $0 / 10 }), in: 10...90"),
])
func whatIsNotKnownToBeStoredBreaksNothing(before: String, after: String) throws {
  let scratch = try Scratch(["old/Settings.swift": source, "new/Settings.swift": source.replacing(before, with: after)])
  #expect(try scratch.changes("old new --fail-on breaking").count == 1)
}

@Test func aConvertedValueIsNotDrawnAsTheControlsOwn() throws {
  let stepper = #"Stepper("Size", value: Binding(get: { bytes / 1024 }, set: { bytes = $0 * 1024 }), in: 1...77)"#
  let scratch = try Scratch(["A.swift": screen(stepper, declaring: #"@AppStorage("bytes") var bytes = 2048"#)])
  try scratch.succeed("prefdoc build")
  let page = try #require(scratch.text("_site/en/pages/settingsview.html"))
  #expect(page.has(#"max="77""#) && !page.has(#"value="77""#))
  #expect(!page.has("data-format"))
}

@Test func damagedSourceOfAScreenIsNamedWithItsLine() throws {
  let top = try Scratch(["Settings.swift": source + "}"]).run("prefdoc graph")
  #expect(top.status == 2 && top.errors.has("Settings.swift:\(source.count(where: \.isNewline) + 1): a bracket"))

  let other = try Scratch(app.adding(["App/More.swift": "import SwiftUI\n}"]))
  for command in ["graph", "keys"] {
    let messages = try other.run("prefdoc \(command)").errors.split(on: "\n")
    #expect(messages.count { message in message.has("More.swift:2") } == 1)
  }
}

@Test(arguments: [("pump", true), ("!pump", false)])
func thePlanSaysThatAControlStartsDisabled(condition: String, isDisabled: Bool) throws {
  let toggles = "Toggle(\"Pump\", isOn: $pump); Toggle(\"Loud\", isOn: $isLoud).disabled(\(condition))"
  let plan = try Scratch(["A.swift": screen(toggles, declaring: properties)]).succeed("prefdoc plan")
  #expect(plan.has("a state in which “Loud” is enabled") == isDisabled)
}

@Test func aFindingAboutAPluralNamesItsOwnFileAndLine() throws {
  let plurals = "{\n\"%lld tanks\" = { NSStringLocalizedFormatKey = Tanks; };\n}"
  let scratch = try Scratch([
    "Settings.swift": source, "de.lproj/Localizable.strings": "Pump = Pumpe;",
    "de.lproj/Localizable.stringsdict": plurals,
  ])
  #expect(try scratch.run("prefdoc lint").output.has("de.lproj/Localizable.stringsdict:2:1: warning"))
}
