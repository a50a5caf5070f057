import Basics
import PropertyLists
import TestSupport
import Testing

private func project(_ rows: PlistValue..., before old: [PlistValue] = [], besides others: Files = [:]) throws
  -> Scratch
{
  try Scratch(others.adding(["new/Root.plist": page(of: rows), "old/Root.plist": page(of: old)]))
}

extension Scratch {
  fileprivate func plan(_ options: String = "") throws -> String {
    try succeed("prefdoc plan new --app-name Oven --app-version 2.10 \(options)")
  }

  fileprivate func cases(_ options: String = "") throws -> [JSON] {
    try JSON(parsing: try plan("--format json \(options)").content, file: "plan")["cases"]?.elements ?? []
  }

  fileprivate func ids(_ options: String = "") throws -> [String] {
    try cases(options).compactMap { $0["id"]?.string }
  }
}

@Test(arguments: ["markdown", "csv"])
func aRunInstallsTheAppOnce(format: String) throws {
  let plan = try project(toggle("lamp"), toggle("fan")).plan("--format \(format)")
  #expect(plan.ranges(of: "Delete the app").count == 1)
}

@Test func allDefaultsAreCheckedBeforeAnythingChanges() throws {
  let scratch = try project(toggle("lamp"), toggle("fan"))
  #expect(try scratch.ids().prefix(3) == ["lamp/fresh-install", "fan/fresh-install", "lamp/value/false"])
  #expect(try scratch.cases()[1]["steps"]?.strings.first == "Delete the app, install 2.10 and open it")
}

@Test func aRowThatNeedsAnotherSettingWaitsForThatDefault() throws {
  let view = screen(
    #"if lamp { Toggle("Dim", isOn: $dim) }; Toggle("Lamp", isOn: $lamp)"#,
    declaring: "@AppStorage(\"lamp\") var lamp = false\n@AppStorage(\"dim\") var dim = false")
  let scratch = try Scratch(["new/App/SettingsView.swift": view])
  #expect(try scratch.ids().prefix(2) == ["lamp/fresh-install", "dim/fresh-install"])
}

@Test func upgradeCasesShareAnUpgradeUnlessTheyAreOfOneSetting() throws {
  let shared = try project(choice("rack", 1), before: [choice("rack", 1, 2), toggle("fan")]).plan("--since old")
  #expect(shared.ranges(of: "over it").count == 1)
  #expect(shared.has("For “rack”, choose “Choice 2”.\n3. "))
  #expect(shared.has("Change “fan”.\n4. Install 2.10 over it"))

  let twoLost = try project(choice("rack", 1), before: [choice("rack", 1, 2, 3)])
  #expect(try twoLost.plan("--since old --depth smoke").ranges(of: "over it").count == 1)
  let twice = try twoLost.plan("--since old")
  #expect(twice.has("## Upgrade (1 of 2)") && twice.has("## Upgrade (2 of 2)"))
}

@Test func aSmokeTestTriesOneValueThatIsNotTheDefault() throws {
  let rows = [
    toggle("lamp"), toggle("fan", default: false), choice("rack", 1, 2, 3), slider("heat"), field("name"),
    field("pin") + ["IsSecure": true], choice("only", 1), toggle("wide") + onlyOnPad,
  ]
  let ids = try Scratch(["new/Root.plist": page(of: rows)]).ids("--depth smoke")
  #expect(
    ids.filter { !$0.has("fresh-install") } == [
      "lamp/value/false", "fan/value/true", "rack/value/2", "heat/value/1.0", "name/value/Test", "pin/value/filled",
      "wide/value/false",
    ])
  #expect(ids.count { $0.has("fresh-install") } == rows.count)
}

@Test func aSmokeTestKeepsTheUpgradeAndHasAValueForEachDevice() throws {
  let onlyOnPhone: PlistValue = ["SupportedUserInterfaceIdioms": ["Phone"]]
  let scratch = try project(
    choice("rack", 1, 2) + onlyOnPad, choice("rack", 1, 3) + onlyOnPhone, before: [toggle("gone")])
  let ids = try scratch.ids("--depth smoke --since old")
  #expect(ids == ["rack/fresh-install", "rack/value/2", "rack/value/3", "gone/upgrade/removed"])
}

@Test func aDeviceWithAnotherDefaultGetsItsOwnSmokeValue() throws {
  let onlyOnPhone: PlistValue = ["SupportedUserInterfaceIdioms": ["Phone"]]
  let scratch = try project(toggle("dock") + onlyOnPhone, toggle("dock", default: false) + onlyOnPad)
  #expect(
    try scratch.ids("--depth smoke").filter { $0.has("/value/") }.sorted() == ["dock/value/false", "dock/value/true"])
}

@Test func aRowThatAnEarlierCaseMayGrayOutSaysSoAndAViewsStateIsNotSaidToLast() throws {
  let view = screen(
    #"Toggle("Lamp", isOn: $lamp); Toggle("Dim", isOn: $dim).disabled(!lamp)"#,
    declaring: "@AppStorage(\"lamp\") var lamp = true\n@State var dim = false")
  let cases = try Scratch(["new/App/SettingsView.swift": view]).cases("--depth smoke").suffix(2)
  #expect(cases.map { $0["steps"]?.strings.contains { $0.has("grayed out") } } == [false, true])
  #expect(cases.last?["expected"]?.string == "The switch is on.")
}

@Test func anEarlierReleaseIsNamedByThePartOfItsPathThatHasAVersion() throws {
  let scratch = try project(toggle("lamp"), besides: ["v1.4/Resources/iOS/Root.plist": page(toggle("fan"))])
  #expect(try scratch.plan("--since v1.4/Resources/iOS").has("install v1.4 and open it"))
}

@Test func aNoteStandsWithItsCases() throws {
  let note = "## lamp\n\nLights the [oven](key:fan).\n\n- Open the door\n"
  let scratch = try project(toggle("lamp"), toggle("fan"), besides: ["notes/keys.md": note])
  #expect(try scratch.plan("--notes notes").has("#### lamp (`lamp`)\n\n> Lights the oven.\n>\n>   - Open the door\n"))
  let notes = try scratch.cases("--notes notes").map { $0["note"]?.string }
  #expect(notes.compacted() == Array(repeating: "Lights the oven. Open the door", count: 3))
}

@Test func aNoteForAKeyThatIsGoneIsNamed() throws {
  let scratch = try project(toggle("lamp"), besides: ["notes/keys.md": "## lmap\n\nLights it.\n"])
  #expect(try scratch.run("prefdoc plan new --notes notes").errors.has("no row stores “lmap”"))
}

@Test func aCaseSaysWhatTheRowShowsAndStores() throws {
  let expected = try project(choice("rack", 1, 2)).cases().compactMap { $0["expected"]?.string }
  #expect(expected.prefix(2) == ["The row shows “Choice 1”.", "“Choice 2” is selected. It stores 2."])
}

@Test func theVersionInASheetIsNoNumber() throws {
  #expect(
    try project(toggle("lamp")).plan("--format csv --app-id com.example.oven").has(",Oven,com.example.oven,v2.10\r"))
}
