import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

private let switches: [(file: PlistValue, isOn: Bool)] = [
  (page(toggle("k", default: false) + ["TrueValue": false, "FalseValue": true]), true),
  (page(toggle("k", default: "YES")), true),
  (page(toggle("k", default: "in") + ["TrueValue": "cm", "FalseValue": "in"]), false),
  (pane(switchCell("k") + ["negate": "1"]), false),
]

@Test(arguments: switches)
func switchesFollowTheirOwnValues(file: PlistValue, isOn: Bool) throws {
  let row = try readBundle(["Root.plist": file]).row("k")
  #expect(row.control.toggle?.isOn(row.defaultValue) == isOn)
}

@Test func aSwitchStoresTheTypeOfItsValues() throws {
  let bundle = try readBundle(["Root.plist": page(toggle("unit") + ["TrueValue": "cm", "FalseValue": "in"])])
  #expect(try bundle.row("unit").storedKinds == [.string])
}

@Test func onlyRowsThatStoreAreSettings() throws {
  let bundle = try readBundle([
    "Root.plist": page(
      group("G") + ["Key": "name"],
      ["Type": "IASKButtonSpecifier", "Key": "action"],
      ["Type": "Future", "Key": "kept", "Secret": 1],
      ["Type": "IASKListGroupSpecifier", "Key": "list", "ItemSpecifier": child("Item")],
      "not a row"),
    "Item.plist": page(field("part")),
  ])
  #expect(bundle.allRows.compactMap { bundle[$0].setting?.key } == ["kept", "list"])
  #expect(try bundle.row("kept").source.otherKeys.map(\.key) == ["Secret"])
  #expect(bundle.allRows.count == 6)
}

@Test func theFirstPageKeepsItsSettingsWhenAnItemOpensIt() throws {
  let list: PlistValue = ["Type": "IASKListGroupSpecifier", "Key": "list", "ItemSpecifier": child("Root")]
  #expect(try readBundle(["Root.plist": page(list)]).row("list").store == .app)
}

@Test func childPagesInheritTheAppGroup() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("own"), child("A")),
    "A.plist": page(child("B")) + ["ApplicationGroupContainerIdentifier": "group.x"],
    "B.plist": page(toggle("shared")),
  ])
  #expect(try bundle.row("own").store == .app)
  #expect(try bundle.row("shared").store == .group("group.x"))
}

@Test func preferenceRowsKeepTheirOwnDomain() throws {
  let bundle = try readBundle([
    "Root.plist": pane(switchCell("own"), ["cell": "PSSwitchCell", "key": "loose"]),
    "Shared.plist": pane(["cell": "PSSwitchCell", "key": "filled"]) + ["specifierAttributes": ["defaults": "all"]],
  ])
  #expect(try bundle.row("own").store == .named("com.example.tweak"))
  #expect(try bundle.row("loose").store == .unknown)
  #expect(try bundle.row("filled").store == .named("all"))
}

@Test func aColorLibraryKeepsItsKeyInADictionary() throws {
  let color: PlistValue = [
    "cell": "PSLinkCell",
    "cellClass": "PFSimpleLiteColorCell",
    "libcolorpicker": ["defaults": "d", "key": "tint", "fallback": "#fff"],
  ]
  let row = try readBundle(["Root.plist": pane(color)]).row("tint")
  #expect(row.cell == .color)
  #expect(row.store == .named("d"))
  #expect(row.defaultValue == "#fff")
}

@Test func rowsAndHeadersCountAlignmentDifferently() throws {
  let header: PlistValue = ["cell": "PSGroupCell", "label": "G", "alignment": 1]
  let text: PlistValue = ["cell": "PSStaticTextCell", "label": "T", "alignment": 1]
  let bundle = try readBundle(["Root.plist": pane(header, text)])
  #expect(try bundle.row("G").appearance.alignment == .center)
  #expect(try bundle.row("T").appearance.alignment == .start)
}

private let titleDisplays: [(keys: PlistValue, expected: Appearance.TitleDisplay)] = [
  (["cell": "PSSwitchCell"], .label),
  (["cell": "PSSliderCell"], .hidden),
  (["cell": "PSSliderCell", "cellClass": "LabeledSliderCell"], .byCellClass),
  (["cellClass": "HBStepperTableCell"], .repurposed),
]

@Test(arguments: titleDisplays)
func theCellDecidesWhatBecomesOfItsTitle(keys: PlistValue, expected: Appearance.TitleDisplay) throws {
  let bundle = try readBundle(["Root.plist": pane(keys + ["label": "T"])])
  #expect(try bundle.row("T").appearance.titleDisplay == expected)
}

@Test func conditionsComeFromTheRowAndFromSwitchesAboveIt() throws {
  let main = switchCell("main") + ["nestedEntryCount": 1]
  let dependent = switchCell("a") + ["minVer": 11.0, "requiredCapabilities": ["gps"]]
  let bundle = try readBundle(["Root.plist": pane(main, dependent, switchCell("free"))])
  let expected: [Condition] = [
    .capability("gps"),
    .systemVersion(from: SystemVersion(11), to: nil),
    .switchOn(SwitchReference(anchor: "key-main", key: "main", title: "main")),
  ]
  #expect(try bundle.row("a").conditions == expected)
  #expect(try bundle.row("free").conditions == [])
}

@Test func conditionsComeFromTheConfiguration() throws {
  var options = ReadingOptions()
  options.conditionKeys = [.init(key: "Skip", capability: "target", isExcluded: true)]
  options.hiddenRows = [.init(RowPattern(key: "debug*"), reason: "Debug builds", devices: nil)]
  let bundle = try readBundle(["Root.plist": pane(switchCell("debugLog") + ["Skip": ["lite"]])], options: options)
  let expected: [Condition] = [
    .capabilityValue("target", ["lite"], isExcluded: true),
    .hiddenByCode(reason: "Debug builds", devices: nil),
  ]
  #expect(try bundle.row("debugLog").conditions == expected)
}

@Test func aDamagedPageStopsNothing() throws {
  let bundle = try readBundle(["Root.plist": page(toggle("kept"), child("Bad")), "Bad.plist": "<plist>\n<oops>"])
  #expect(bundle.isIncomplete)
  #expect(bundle.inventory.failures.map(\.description) == ["Bad.plist:2:1: <oops> is no property-list tag"])
  #expect(try bundle.row("Bad").link?.page == bundle.page(named: "Bad"))
}
