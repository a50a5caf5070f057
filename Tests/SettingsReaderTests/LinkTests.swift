import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

extension SettingsBundle {
  fileprivate func target(of name: String) throws -> String {
    guard case .page(let page, let evidence) = try row(name).link else { return "none" }
    return "\(pages[page].name) by \(evidence.rawValue)"
  }
}

@Test func fileNamesAreTakenAsWritten() throws {
  let bundle = try readBundle([
    "Root.plist": page(
      child("a.b/c.js"), child("Ends.plist"), child("CASE"), child("../Out"), child("Gone"),
      child("Code") + ["IASKSegueIdentifier": "segue"]),
    "a.b/c.js.plist": page(), "Ends.plist": page(), "case~ipad.plist": page(), "Code.plist": page(),
  ])
  #expect(
    try ["a.b/c.js", "Ends.plist", "CASE"].map(bundle.target) == [
      "a.b/c.js by declared", "Ends by declared", "case by declared",
    ])
  #expect(
    try ["../Out", "Gone", "Code"].map { try bundle.row($0).link } == [
      .outside("../Out"), .missing("Gone"), .code("segue"),
    ])
}

@Test func theTreeTakesTheShortestRouteThroughCycles() throws {
  let bundle = try readBundle([
    "Root.plist": page(child("A"), child("B")), "A.plist": page(child("B"), child("C")), "B.plist": page(child("Root")),
    "C.plist": page(), "Alone.plist": page(),
  ])
  #expect(
    bundle.pages.map { "\($0.name) \($0.depth) \($0.openedFrom.count)" } == [
      "Root 0 1", "A 1 1", "C 2 1", "B 1 2", "Alone 0 0",
    ])
  #expect(bundle.path(to: 2, in: 0) == "Settings › A › C")
}

@Test func preferenceLinksAreGuessedOnlyOnGoodEvidence() throws {
  let root = pane(
    linkCell("one", detail: "X") + ["sub": "sub/hello"], linkCell("two", detail: "ABColorsListController"),
    linkCell("More Options!", detail: "Y"),
    linkCell("longer", detail: "ABToolbarColorsController"), linkCell("inside", detail: "ABColorsPickerController"),
    linkCell("back", detail: "ABRootListController"),
    linkCell("other", detail: "CDColorsController") + ["bundle": "Other"])
  let bundle = try readBundle(
    ["Root.plist": root, "sub/hello.plist": pane(), "Colors.plist": pane(), "MoreOptions.plist": pane()],
    name: "Resources")
  #expect(
    try ["one", "two", "More Options!"].map(bundle.target) == [
      "sub/hello by row-value", "Colors by class-name", "MoreOptions by label",
    ])
  #expect(try ["longer", "inside", "back", "other"].map(bundle.target) == Array(repeating: "none", count: 4))
}

@Test func theConfigurationOverridesAGuess() throws {
  var options = ReadingOptions()
  options.links = [(.init(title: "A"), "B"), (.init(detail: "*BController"), nil)]
  let bundle = try readBundle(
    [
      "Root.plist": pane(linkCell("A", detail: "X"), linkCell("B", detail: "XBController")), "A.plist": pane(),
      "B.plist": pane(),
    ], options: options)
  #expect(try ["A", "B"].map(bundle.target) == ["B by configured", "none"])
}

@Test(arguments: [
  (
    "C.m",
    "@implementation One\n// loadSpecifiersFromPlistName:@\"Root\"\n- (id)a { [One class]; return [self loadSpecifiersFromPlistName:@\"Wanted\" target:self]; }"
  ),
  ("C.x", "%subclass One : Base\n+ (NSString *)hb_specifierPlist {\n return @\"Wanted\";\n}\n%end"),
  (
    "C.swift",
    "class One: PSListController {\n class func x() {}\n func y() { loadSpecifiers(fromPlistName: \"Wanted\", target: self) } }"
  ),
])
func controllersSayWhichPageTheyLoad(file: String, source: String) throws {
  let bundle = try readBundle(
    [
      "prefs/Resources/Root.plist": pane(linkCell("Decoy", detail: "One")),
      "prefs/Resources/Wanted.plist": pane(switchCell("a")),
      "prefs/Resources/Decoy.plist": pane(switchCell("b")), "prefs/" + file: source,
    ], name: "Tweak")
  #expect(try bundle.target(of: "Decoy") == "Wanted by source")
}

@Test func licensePagesAreToldFromHelpPages() throws {
  let long = String(repeating: "Words. ", count: 60)
  let bundle = try readBundle([
    "Root.plist": page(child("List"), child("Help")), "List.plist": page(child("Kit")),
    "Kit.plist": page(group("") + ["FooterText": "Copyright \(long)"]),
    "Help.plist": page(group("") + ["FooterText": "\(long)"]),
  ])
  #expect(bundle.pages.filter(\.isLicense).map(\.name) == ["List", "Kit"])
}
