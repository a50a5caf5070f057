import Basics
import PropertyLists
import TestSupport
import Testing

private let slider = TestSupport.slider("k", upTo: 9)
private let secureField: PlistValue = field("k") + ["IsSecure": true]

private func cases(of rows: [PlistValue], since old: [PlistValue]? = nil, _ options: String = "") throws -> [JSON] {
  let scratch = try Scratch(["new/Root.plist": page(of: rows), "old/Root.plist": page(of: old ?? [])])
  let since = old == nil ? "" : "--since old"
  let output = try scratch.succeed("prefdoc plan new --app-name Lamp --format json \(since) \(options)")
  return try JSON(parsing: output.content, file: "plan")["cases"]?.elements ?? []
}

extension [JSON] {
  fileprivate var ids: [String] { compactMap { $0["id"]?.string } }
  fileprivate var upgradeIDs: [String] { ids.filter { $0.has("/upgrade/") } }
}

@Test func eachControlIsTriedAtItsEnds() throws {
  #expect(try cases(of: [toggle("k")]).ids == ["k/fresh-install", "k/value/false", "k/value/true"])
  #expect(try cases(of: [slider]).ids == ["k/fresh-install", "k/value/9.0", "k/value/0.0"])
  #expect(try cases(of: [["Type": "PSTitleValueSpecifier", "Key": "k", "DefaultValue": "1"]]).ids == [])
}

@Test func ofManyChoicesOnlyTheFirstTheDefaultAndTheLastAreTried() throws {
  let list = choice("k", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13) + ["DefaultValue": 5]
  #expect(try cases(of: [list]).ids.dropFirst() == ["k/value/1", "k/value/13", "k/value/5"])
}

@Test func aCaseHasStepsAndArguments() throws {
  let off = try #require(try cases(of: [toggle("glow", title: "Glow")])[safe: 1])
  #expect(off["steps"]?.strings == ["Open Settings › Apps › Lamp", "Turn “Glow” off"])
  #expect(off["launchArguments"]?.strings == ["-glow", "<false/>"])
}

@Test func noArgumentSetsASecretOrACustomStore() throws {
  #expect(try cases(of: [secureField])[safe: 1]?["launchArguments"] == .null)
  let scratch = try Scratch.withBundle(["prefdoc.json": #"{"customStore": true}"#])
  #expect(try !scratch.succeed("prefdoc plan").has("-k "))
}

@Test func aConditionalRowIsTriedOnADeviceOfEachKind() throws {
  let steps = try cases(of: [toggle("k") + onlyOnPad]).suffix(2).map { $0["steps"]?.strings.first }
  #expect(
    steps == [
      "Use a device that meets “iPad only”, such as Wi-Fi iPad, iOS 26",
      "Use a device that does not meet “iPad only”, such as iPhone with Face ID, iOS 26",
    ])
  #expect(try cases(of: [toggle("k") + onlyOnPad], "--device iphone").ids == ["k/availability/hidden"])
}

@Test func twoRowsOfOneKeyShareTheirCases() throws {
  let ids = try cases(of: [choice("k", 1, 2), choice("k", 1, 3)]).ids
  #expect(ids == ["k/fresh-install", "k/value/2", "k/value/1", "k/value/3"])
}

@Test func anUpgradeIsTriedWhereAStoredValueCouldBreak() throws {
  let inverted: PlistValue = ["TrueValue": false, "FalseValue": true]
  #expect(try cases(of: [choice("k", 1)], since: [choice("k", 1, 2)]).upgradeIDs == ["k/upgrade/2"])
  #expect(try cases(of: [choice("k", "1")], since: [choice("k", 1)]).upgradeIDs == ["k/upgrade/1"])
  #expect(try cases(of: [slider + ["MaximumValue": 5]], since: [slider]).upgradeIDs == ["k/upgrade/9.0"])
  #expect(try cases(of: [toggle("k", default: false)], since: [toggle("k")]).upgradeIDs == ["k/upgrade/default"])
  #expect(
    try cases(of: [toggle("k") + inverted], since: [toggle("k")]).upgradeIDs == ["k/upgrade/true", "k/upgrade/false"])
  #expect(try cases(of: [], since: [toggle("k")]).ids == ["k/upgrade/removed"])
}

@Test func aReleaseNeedsOnlyALookAtWhatIsReworded() throws {
  let reworded = [toggle("same"), toggle("k", title: "New words")]
  #expect(try cases(of: reworded, since: [toggle("same"), toggle("k")]).ids == ["k/fresh-install"])
}

@Test func aCaseSaysWhereTheCodeDisagrees() throws {
  let scratch = try Scratch.withBundle(["Lamp.swift": #"struct Face { @AppStorage("k") var on = false }"#])
  #expect(try scratch.succeed("prefdoc plan").has("Likely to fail: the app starts with “Off” (`Lamp.swift:1`)."))
}

@Test func aPlanWithResultsIsNotReplaced() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc plan --format csv -o plan.csv && prefdoc plan --format csv -o plan.csv --app-name Lamp")
  try scratch.write("plan.csv", try #require(scratch.text("plan.csv")).replacing(",,,", with: ",passed,,"))
  #expect(try scratch.run("prefdoc plan --format csv -o plan.csv").status == 2)
}

@Test func aWatchBundleIsReachedInTheWatchApp() throws {
  let scratch = try Scratch(["Settings-Watch.bundle/Root.plist": page(toggle("k"))])
  #expect(try scratch.succeed("prefdoc plan --app-name Lamp").has("Watch app › My Watch › Lamp"))
}

@Test func aSharedCaseIsToldForTheRowThatTheDeviceShows() throws {
  let onlyOnPhone: PlistValue = ["SupportedUserInterfaceIdioms": ["Phone"]]
  let rows = [toggle("k", title: "Wide") + onlyOnPad, toggle("k", title: "Slim") + onlyOnPhone]
  let turningOn = try cases(of: rows, "--device iphone").first { $0["id"]?.string == "k/value/true" }
  #expect(turningOn?["steps"]?.strings.last == "Turn “Slim” on")
}

@Test func anInvertedSwitchOfTheSameKeyHasItsOwnCases() throws {
  let inverted: PlistValue = toggle("k", title: "Not") + ["TrueValue": false, "FalseValue": true]
  let turningOn = try cases(of: [toggle("k"), inverted]).first { $0["steps"]?.strings.last == "Turn “Not” on" }
  #expect(turningOn?["expected"]?.string == "The switch is on. It stores false.")
}

@Test func anUpgradeHasNoArgumentsAndNamesNoSecret() throws {
  let lostChoice = try cases(of: [choice("k", 1)], since: [choice("k", 1, 2)]).first { $0["kind"]?.string == "upgrade" }
  #expect(lostChoice?["launchArguments"] == .null)
  let secrets = try cases(of: [secureField + ["DefaultValue": "new"]], since: [secureField + ["DefaultValue": "hush"]])
  #expect(secrets.upgradeIDs == ["k/upgrade/default"])
  #expect(!secrets.contains { $0["expected"]?.string?.has("hush") == true })
}

@Test func aRemovedSettingIsTriedOnlyWhereItWasShown() throws {
  #expect(try cases(of: [], since: [toggle("k") + onlyOnPad], "--device iphone").ids == [])
  #expect(try cases(of: [], since: [toggle("k") + onlyOnPad], "--device ipad").ids == ["k/upgrade/removed"])
}

@Test func argumentsInASpreadsheetCanBePasted() throws {
  #expect(try Scratch.withBundle().succeed("prefdoc plan --format csv").has(#""""-k"" '<true/>'""#))
}

@Test func rivalDefaultsOnOnePageAreLikelyToFail() throws {
  let freshInstalls = try cases(of: [toggle("k"), toggle("k", default: false)]).filter {
    $0["kind"]?.string == "fresh-install"
  }
  #expect(freshInstalls.map { $0["isLikelyToFail"]?.bool } == [true, true])
}

@Test func noArgumentSetsAKeyThatCodeFillsIn() throws {
  #expect(try cases(of: [toggle("bar@MODE@Tint")]).last?["launchArguments"] == .null)
}

@Test func aPageThatNoRowOpensIsCalledSo() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/Spare.plist": page(toggle("spare"))])
  #expect(try scratch.succeed("prefdoc plan").has("if the app’s code leads there: no row opens `Spare.plist`"))
}

@Test func aSwitchDoesNotDependOnItsOwnKey() throws {
  let master = "{cell = PSSwitchCell; label = All; key = all; defaults = d; nestedEntryCount = 2;}"
  let dependent = "{cell = PSSwitchCell; label = One; key = one; defaults = d;}"
  let scratch = try Scratch(["T.bundle/Root.plist": "{items = (\(master), \(master), \(dependent));}"])
  let cases = try JSON(parsing: try scratch.succeed("prefdoc plan --format json").content, file: "plan")["cases"]
  let dependences = cases?.elements.ids.filter { $0.has("/availability/") }
  #expect(dependences == ["d:one/availability/all-on", "d:one/availability/all-off"])
}

@Test func aChangedTitleIsChecked() throws {
  let fresh = try cases(of: [toggle("k", title: "Lamp")], since: [toggle("k", title: "Light")]).first
  #expect(fresh?["expected"]?.string?.hasPrefix("The title is “Lamp”. The switch is on.") == true)
}
