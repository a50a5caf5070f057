import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

extension SettingsBundle {
  /// "Page by evidence", or nil if the row opens no page.
  fileprivate func target(of name: String) throws -> String? {
    guard case .page(let page, let evidence) = try row(name).link else { return nil }
    return "\(pages[page].name) by \(evidence.rawValue)"
  }
}

@Test(arguments: [
  ("a.b/c.js", "a.b/c.js.plist", "a.b/c.js"),
  ("Ends.plist", "Ends.plist", "Ends"),
  ("CASE", "case~ipad.plist", "case"),
])
func fileNamesAreTakenAsWritten(written: String, file: String, pageName: String) throws {
  let bundle = try readBundle(["Root.plist": page(child(written)), file: page()])
  #expect(try bundle.target(of: written) == "\(pageName) by declared")
}

@Test func linksToNoPageSayWhy() throws {
  let toCode = child("Code") + ["IASKSegueIdentifier": "segue"]
  let bundle = try readBundle(["Root.plist": page(child("../Out"), child("Gone"), toCode), "Code.plist": page()])
  #expect(try bundle.row("../Out").link == .outside("../Out"))
  #expect(try bundle.row("Gone").link == .missing("Gone"))
  #expect(try bundle.row("Code").link == .code("segue"))
}

@Test func theTreeTakesTheShortestRouteThroughCycles() throws {
  let bundle = try readBundle([
    "Root.plist": page(child("A"), child("B")),
    "A.plist": page(child("B"), child("C")),
    "B.plist": page(child("Root")),
    "C.plist": page(),
    "Alone.plist": page(),
  ])
  #expect(bundle.pages.map(\.name) == ["Root", "A", "C", "B", "Alone"])
  #expect(bundle.pages.map(\.depth) == [0, 1, 2, 1, 0])
  #expect(bundle.pages.map(\.openedFrom.count) == [1, 1, 1, 2, 0])
  let route = bundle.route(to: try #require(bundle.page(named: "C")))
  #expect(route.pages.map { bundle.pages[$0].name } == ["Root", "A", "C"])
}

@Test func preferenceLinksAreGuessedOnlyOnGoodEvidence() throws {
  let root = pane(
    linkCell("value", detail: "X") + ["sub": "sub/hello"],
    linkCell("class", detail: "ABColorsListController"),
    linkCell("More Options!", detail: "Y"),
    linkCell("longer name", detail: "ABToolbarColorsController"),
    linkCell("name in the middle", detail: "ABColorsPickerController"),
    linkCell("back to the first page", detail: "ABRootListController"),
    linkCell("another bundle", detail: "CDColorsController") + ["bundle": "Other"])
  let bundle = try readBundle(
    ["Root.plist": root, "sub/hello.plist": pane(), "Colors.plist": pane(), "MoreOptions.plist": pane()],
    name: "Resources")
  #expect(try bundle.target(of: "value") == "sub/hello by row-value")
  #expect(try bundle.target(of: "class") == "Colors by class-name")
  #expect(try bundle.target(of: "More Options!") == "MoreOptions by label")
  for label in ["longer name", "name in the middle", "back to the first page", "another bundle"] {
    #expect(try bundle.target(of: label) == nil)
  }
}

@Test func theConfigurationOverridesAGuess() throws {
  var options = ReadingOptions()
  options.links = [.init(RowPattern(title: "A"), opens: "B"), .init(RowPattern(detail: "*BController"), opens: nil)]
  let root = pane(linkCell("A", detail: "X"), linkCell("B", detail: "XBController"))
  let bundle = try readBundle(["Root.plist": root, "A.plist": pane(), "B.plist": pane()], options: options)
  #expect(try bundle.target(of: "A") == "B by configured")
  #expect(try bundle.row("B").link == .code("XBController"))
}

private let controllers = [
  "One.m": """
  @implementation One
  // loadSpecifiersFromPlistName:@"Root"
  - (id)a { [One class]; return [self loadSpecifiersFromPlistName:@"Wanted" target:self]; }
  """,
  "One.x": """
  %subclass One : Base
  + (NSString *)hb_specifierPlist {
    return @"Wanted";
  }
  %end
  """,
  "One.swift": """
  class One: PSListController {
    class func x() {}
    func y() { loadSpecifiers(fromPlistName: "Wanted", target: self) }
  }
  """,
]

@Test(arguments: controllers.keys.sorted())
func controllersSayWhichPageTheyLoad(file: String) throws {
  let project: Files = [
    "prefs/Resources/Root.plist": pane(linkCell("Decoy", detail: "One")),
    "prefs/Resources/Wanted.plist": pane(switchCell("a")),
    "prefs/Resources/Decoy.plist": pane(switchCell("b")),
    "prefs/" + file: try #require(controllers[file]),
  ]
  #expect(try readBundle(project, name: "Tweak").target(of: "Decoy") == "Wanted by source")
}

@Test func licensePagesAreToldFromHelpPages() throws {
  let longText = String(repeating: "Words. ", count: 60)
  let bundle = try readBundle([
    "Root.plist": page(child("List"), child("Help")),
    "List.plist": page(child("Kit")),
    "Kit.plist": page(group("") + ["FooterText": "Copyright \(longText)"]),
    "Help.plist": page(group("") + ["FooterText": "\(longText)"]),
  ])
  #expect(bundle.pages.filter(\.isLicense).map(\.name) == ["List", "Kit"])
}
