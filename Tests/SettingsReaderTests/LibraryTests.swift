import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

// What InAppSettingsKit and the libraries of tweaks do otherwise than Settings.

@Test func aLinkRowCanCarryItsPage() throws {
  let cards: PlistValue = linkCell("Cards", detail: "PSListController") + ["items": [switchCell("badge")]]
  let bundle = try readBundle(
    ["Root.plist": pane(cards), "de.lproj/Root.strings": "badge = Zeichen;"], name: "T.bundle")
  #expect(bundle.pages.map(\.name) == ["Root", "Root/Cards"])
  #expect(try bundle.row("Cards").link?.page == bundle.pageID(of: try bundle.rowID("badge")))
  #expect(try bundle.outcome("badge", in: "de") == "translated: Zeichen")
}

private func carrying(_ key: String, label: String) -> PlistValue {
  linkCell(label, detail: "PSListController") + ["items": [switchCell(key)]]
}

@Test(arguments: [["A-2", "A", "A"], [".", ".."]])
func eachCarriedPageHasANameOfItsOwn(labels: [String]) throws {
  let rows = labels.indices.map { carrying("key\($0)", label: labels[$0]) }
  let bundle = try readBundle(["Root.plist": ["items": .list(rows)] as PlistValue], name: "T.bundle")
  #expect(bundle.pages.count == labels.count + 1)
  #expect(!bundle.pages.contains { $0.isUnlinked })
}

@Test func aCarriedPageIsForTheDeviceOfItsFile() throws {
  let bundle = try readBundle(
    ["Root.plist": pane(carrying("phone", label: "A")), "Root~ipad.plist": pane(carrying("pad", label: "A"))],
    name: "T.bundle")
  let shownFiles = bundle.page(of: try bundle.rowID("pad")).shownFiles[.development]
  #expect(shownFiles.map { bundle.files[$0].condition } == [.otherIdiomsThan(["Pad"]), .idioms(["Pad"])])
}

@Test func anAppListRowStoresItsChoiceAndKeepsItsAnchor() throws {
  let picker: PlistValue = [
    "cell": "PSLinkCell", "label": "App", "bundle": "AppList", "items": [switchCell("noRow")],
    "ALSettingsKey": "chosen",
    "ALSettingsPath": "/var/mobile/Library/Preferences/com.example.lamp.plist",
  ]
  let bundle = try readBundle(["Root.plist": pane(picker)], name: "T.bundle")
  #expect(bundle.pages.count == 1)
  #expect(try bundle.row("chosen").store == .named("com.example.lamp"))
  #expect(try bundle.row("chosen").anchor == "link-app")
}

@Test(arguments: [("Root.plist", false), ("Root.inApp.plist", true)])
func inAppSettingsKitIgnoresTheGroupAndMatchesStrictly(file: String, isInApp: Bool) throws {
  let list: PlistValue = choice("k", "0", "1") + ["DefaultValue": 1]
  let row = try readBundle([file: page(list) + ["ApplicationGroupContainerIdentifier": "group.g"]]).row("k")
  #expect(row.store == (isInApp ? .app : .group("group.g")))
  #expect(row.choiceIndex(of: row.defaultValue) == (isInApp ? nil : 1))
}

@Test(arguments: [("Kit", "Licht"), ("Kit:Other", "Leuchte"), (":Other", "Leuchte")])
func bundleTableNamesATableOnlyAfterAColon(value: String, shown: String) throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("Lamp") + ["BundleTable": .string(value)]),
    "de.lproj/Root.strings": "Lamp = Licht;", "de.lproj/Other.strings": "Lamp = Leuchte;",
  ])
  #expect(try bundle.outcome("Lamp", in: "de") == "translated: \(shown)")
}

@Test func aPageOfTheBundleBesideIsFoundWithItsOwnTable() throws {
  let bundles = try readBundles([
    "InAppSettings.bundle/Root.plist": page(child("Shared")),
    "InAppSettings.bundle/de.lproj/Root.strings": "Fan = Falsch;",
    "Settings.bundle/Root.plist": page(), "Settings.bundle/Shared.plist": page(toggle("Fan")),
    "Settings.bundle/de.lproj/Root.strings": "Fan = Wind;",
  ])
  #expect(bundles[0].files.map(\.path) == ["Root.plist", "../Settings.bundle/Shared.plist"])
  #expect(try bundles[0].outcome("Fan", in: "de") == "translated: Wind")
}

@Test func aPageOfTheBundleBesideKeepsItsTableWhereOthersAreConfigured() throws {
  let scratch = try Scratch(["de.lproj/Other.strings": ""])
  var options = ReadingOptions()
  options.tableFolders = [scratch.path]
  let bundles = try readBundles(
    [
      "InAppSettings.bundle/Root.plist": page(child("Shared")),
      "Settings.bundle/Shared.plist": page(toggle("Fan")),
      "Settings.bundle/de.lproj/Root.strings": "Fan = Wind;",
    ], options: options)
  #expect(try bundles[0].outcome("Fan", in: "de") == "translated: Wind")
}

@Test func noImageOnAPageOfTheBundleBesideIsMissing() throws {
  let list: PlistValue = ["Type": "IASKListGroupSpecifier", "ItemSpecifier": toggle("item") + ["Icon": "item.png"]]
  let bundles = try readBundles([
    "InAppSettings.bundle/Root.plist": page(child("Shared")),
    "Settings.bundle/Shared.plist": page(toggle("Fan") + ["Icon": "fan.png"], list),
  ])
  #expect(bundles[0].imageReferences.map(\.belongsInBundle) == [false, false])
}

@Test func aWebViewsFileIsALocalizedAddress() throws {
  let web: PlistValue =
    child("https://a.example") + ["Title": "Web", "IASKViewControllerClass": "IASKAppSettingsWebViewController"]
  let bundle = try readBundle([
    "Root.plist": page(web), "de.lproj/Root.strings": #""https://a.example" = "https://b.example";"#,
  ])
  #expect(try bundle.outcome("https://a.example", in: "de") == "translated: https://b.example")
}

@Test func whatIsNotOnRecordForAnEarlyDeviceIsUnknown() throws {
  let phone = try #require(Device.builtIn.first { $0.id == "iphone-2g" })
  #expect(phone.answer(.capability("wifi")) == .unknown)
  #expect(phone.answer(.capabilityValue("telephony", [["maximumGeneration": 2.5]])) == .yes)
}
