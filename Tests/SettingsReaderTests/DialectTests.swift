import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

@Test func switchesFollowTheirOwnValues() throws {
  let bundle = try readBundle([
    "Root.plist": page(
      toggle("inverted", default: false) + ["TrueValue": false, "FalseValue": true], toggle("text", default: "YES"),
      toggle("unit", default: "in") + ["TrueValue": "cm", "FalseValue": "in"]),
    "Tweak.plist": pane(switchCell("negated") + ["negate": "1"]),
  ])
  #expect(
    try ["inverted", "text", "unit", "negated"].map(bundle.row).map { $0.toggle.isOn($0.defaultValue) } == [
      true, true, false, false,
    ])
  #expect(try bundle.row("unit").typeName == "String")
}

@Test func onlyRowsThatStoreAreSettings() throws {
  let bundle = try readBundle([
    "Root.plist": page(
      group("G") + ["Key": "name"], ["Type": "IASKButtonSpecifier", "Key": "action"],
      ["Type": "Future", "Key": "kept", "Secret": 1],
      ["Type": "IASKListGroupSpecifier", "Key": "list", "ItemSpecifier": child("Item")], "not a row"),
    "Item.plist": page(field("part")),
  ])
  #expect(bundle.allRows.compactMap { bundle[$0].setting?.key } == ["kept", "list"])
  #expect(try bundle.row("kept").properties["Secret"] == 1)
  #expect(bundle.files[bundle.pages[0].files[0]].rows.count == 5)
}

@Test func childPagesInheritTheAppGroup() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("own"), child("A")),
    "A.plist": page(child("B")) + ["ApplicationGroupContainerIdentifier": "group.x"], "B.plist": page(toggle("shared")),
  ])
  #expect(try [bundle.row("own").store, bundle.row("shared").store] == [.app, .group("group.x")])
}

@Test func preferenceRowsKeepTheirOwnDomain() throws {
  let color: PlistValue = [
    "cell": "PSLinkCell", "cellClass": "PFSimpleLiteColorCell",
    "libcolorpicker": ["defaults": "d", "key": "tint", "fallback": "#fff"],
  ]
  let bundle = try readBundle(
    [
      "Root.plist": pane(switchCell("a"), ["cell": "PSSwitchCell", "key": "loose"], color),
      "Shared.plist": pane(["cell": "PSSwitchCell", "key": "filled"]) + ["specifierAttributes": ["defaults": "all"]],
    ], name: "Tweak")
  #expect(
    try ["a", "loose", "tint", "filled"].map { try bundle.row($0).store } == [
      .named("com.example.tweak"), .unknown, .named("d"), .named("all"),
    ])
  #expect(try bundle.row("tint").cell == .color && bundle.row("tint").defaultValue == "#fff")
}

@Test func rowsAndHeadersCountAlignmentDifferently() throws {
  let bundle = try readBundle([
    "Root.plist": pane(
      ["cell": "PSGroupCell", "label": "G", "alignment": 1], ["cell": "PSStaticTextCell", "label": "T", "alignment": 1])
  ])
  #expect(try [bundle.row("G").appearance.alignment, bundle.row("T").appearance.alignment] == [.center, .start])
}

@Test func conditionsComeFromRowsNeighborsAndTheConfiguration() throws {
  var options = ReadingOptions()
  options.conditionKeys = [.init(key: "Skip", capability: "target", isExcluded: true)]
  options.hiddenRows = [(.init(key: "debug*"), .hiddenByCode(reason: "Debug builds", devices: nil))]
  let bundle = try readBundle(
    [
      "Root.plist": pane(
        switchCell("main") + ["nestedEntryCount": 1],
        switchCell("a") + ["minVer": 11.0, "requiredCapabilities": ["gps"]], switchCell("debugB") + ["Skip": ["lite"]])
    ], options: options)
  #expect(try bundle.row("a").conditions.map(\.words) == ["Needs GPS", "iOS 11 or later", "While “main” is on"])
  #expect(try bundle.row("debugB").conditions.map(\.words) == ["Not where target is lite", "Debug builds"])
}

@Test func aDamagedPageStopsNothing() throws {
  let bundle = try readBundle(["Root.plist": page(toggle("kept"), child("Bad")), "Bad.plist": "<plist>\n<oops>"])
  #expect(bundle.isIncomplete && bundle.failures.map { $0.error.position?.line } == [2])
  #expect(try bundle.row("Bad").link == .page(1, .declared))
}
