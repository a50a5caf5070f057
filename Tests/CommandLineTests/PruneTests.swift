import Basics
import PropertyLists
import TestSupport
import Testing

private let english = "Settings.bundle/en.lproj/Root.strings"
private let inUse = "Lamp = Lamp;\nHot = Hot;\n"
private let table = inUse + "Spare = Spare;\n"
private let lookup = #"let warning = localized("Hot")"#

private func target(_ name: String = "Kiln", sources: String...) -> ProjectFile.Target {
  ProjectFile.Target(name, sources: sources, resources: ["Settings.bundle"])
}

private func project(_ others: Files = [:], targets: ProjectFile = ProjectFile(target(sources: "App.swift"))) throws
  -> Scratch
{
  let usual: Files = [
    "Settings.bundle/Root.plist": page(toggle("Lamp")), english: table, "App.swift": "import UIKit",
    "Kiln.xcodeproj/project.pbxproj": targets,
  ]
  return try Scratch(usual.adding(others))
}

private let otherUsers: [String: Files] = [
  "Pro.swift": ["Pro.swift": lookup],
  "Mac.swift": ["Mac.swift": "#if os(macOS)\n\(lookup)\n#endif"],
  "Wide.m": ["Wide.m": utf16("\u{FEFF}id warning = Localized(@\"Hot\");")],
  "web/app.js": ["web/app.js": "localized('Hot')"],
  "Texts.inc": ["Texts.inc": #"@"Hot","#],
  "ABTests/Main.storyboard": ["ABTests/Main.storyboard": #"<attribute value="Hot"/>"#],
  "Pro.bundle/Root.plist": ["Pro.bundle/Root.plist": page(toggle("k", title: "Hot"))],
  "Tips.plist": ["Tips.plist": "(Hot)"],
]

@Test(arguments: otherUsers.keys.sorted()) func anEntryThatAnyFileUsesIsKept(file: String) throws {
  let scratch = try project(try #require(otherUsers[file]))
  #expect(try !scratch.run("prefdoc lint --bundle Settings.bundle").output.has("no page shows “Hot”"))
  let result = try scratch.run("prefdoc sync --bundle Settings.bundle --prune")
  #expect(result.status == 0)
  #expect(
    result.errors.has(
      "Nothing uses “Spare”.\nNot pruned, because the project may use them elsewhere: “Hot” in \(file)."))
  #expect(scratch.text(english) == inUse)
}

@Test func withoutCodeAnotherBundlesPagesStillCount() throws {
  let scratch = try project(["Pro.bundle/Root.plist": page(toggle("Hot")), "App.swift": #""Spare""#])
  try scratch.succeed("prefdoc sync --bundle Settings.bundle --prune --no-code")
  #expect(scratch.text(english) == inUse)
}

@Test func aKeyThatAPageShowsFromAnotherTableIsSearchedForToo() throws {
  let more = page(toggle("Hot")) + ["StringsTable": "More"]
  let scratch = try project([
    "Settings.bundle/More.plist": more, "Settings.bundle/en.lproj/More.strings": "Hot = Hot;", "App.swift": lookup,
  ])
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == inUse)
}

private func keyedRow(_ type: PlistValue) -> PlistValue {
  ["Type": type, "Title": "Lamp", "Key": "heat", "IASKViewControllerClass": "HeatController"]
}

private let pagesThatShowTheValueHot: [String: PlistValue] = [
  "a pane’s default": page(keyedRow("PSChildPaneSpecifier") + ["DefaultValue": "Hot"]),
  "a button’s default": page(keyedRow("IASKButtonSpecifier") + ["DefaultValue": "Hot"]),
  "a choice": page(
    keyedRow("PSChildPaneSpecifier"), keyedRow("PSRadioGroupSpecifier") + ["Values": ["Hot"], "Titles": ["Lamp"]]),
  "a switch’s value": page(
    keyedRow("IASKButtonSpecifier"), keyedRow("PSToggleSwitchSpecifier") + ["TrueValue": "Hot"]),
]

@Test(arguments: pagesThatShowTheValueHot.keys.sorted()) func aValueThatARowLooksUpIsKept(origin: String) throws {
  let scratch = try project(["Settings.bundle/Root.plist": try #require(pagesThatShowTheValueHot[origin])])
  #expect(try !scratch.run("prefdoc lint").output.has("no page shows “Hot”"))
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == inUse)
}

@Test func aValueThatNoRowLooksUpIsNoUse() throws {
  let rows = page(keyedRow("PSChildPaneSpecifier"), toggle("other", title: "Lamp") + ["TrueValue": "Hot"])
  let scratch = try project(["Settings.bundle/Root.plist": rows])
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == "Lamp = Lamp;\n")
}

/// A project whose one target compiles whatever is in a folder, and links a local package.
private func modernProject(folder: String, package: String) -> String {
  """
  { rootObject = root; objects = {
    root = { mainGroup = main; targets = (app); packageReferences = (package); };
    main = { children = (folder); };
    folder = { isa = PBXFileSystemSynchronizedRootGroup; path = "\(folder)"; };
    package = { relativePath = "\(package)"; };
    app = { name = Kiln; fileSystemSynchronizedGroups = (folder); packageProductDependencies = (product); };
  }; }
  """
}

private let sourceInSkippedFolders: [String: Files] = [
  "listed": [
    "Kiln.xcodeproj/project.pbxproj": ProjectFile(target(sources: "Pods/Own/Hot.swift")), "Pods/Own/Hot.swift": lookup,
  ],
  "synchronized": [
    "Kiln.xcodeproj/project.pbxproj": modernProject(folder: "App", package: "App"),
    "App/Main.swift": "", "App/Build/Hot.swift": lookup,
  ],
  "without targets": ["Kiln.xcodeproj/project.pbxproj": ProjectFile(), "App/Build/Hot.swift": lookup],
]

@Test(arguments: sourceInSkippedFolders.keys.sorted()) func sourceInAFolderNamedLikeOutputIsSearched(kind: String)
  throws
{
  let scratch = try project(try #require(sourceInSkippedFolders[kind]))
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == inUse)
}

@Test func jsonCountsIfItShips() throws {
  let shipping = ProjectFile.Target("Kiln", resources: ["Settings.bundle", "menu.json"])
  let scratch = try project(["menu.json": #"["Hot"]"#, "report.json": #"["Spare"]"#], targets: ProjectFile(shipping))
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == inUse)
}

@Test(arguments: [("../Shared", "App"), ("App", "../Shared")])
func aFolderOrPackageOutsideTheInputStopsPruning(folder: String, package: String) throws {
  let scratch = try project([
    "Kiln.xcodeproj/project.pbxproj": modernProject(folder: folder, package: package), "App/Main.swift": "",
  ])
  try expectNothingPruned(
    in: scratch, by: "prefdoc sync --prune", because: "../Shared: error: the target Kiln includes")
}

private func expectNothingPruned(in scratch: Scratch, by command: String, because cause: String) throws {
  let result = try scratch.run(command)
  #expect(result.status == 1)
  #expect(result.errors.has(cause))
  #expect(result.errors.has("nothing is pruned"))
  #expect(scratch.text(english) == table)
}

@Test(arguments: ["Absent.swift", "Generated/Strings.swift", "../Beside/Texts.m", "/opt/Texts.m"])
func sourceOfAnyShippingTargetThatIsAbsentStopsPruning(path: String) throws {
  let scratch = try project(targets: ProjectFile(target(sources: "App.swift"), target("Pro", sources: path)))
  try expectNothingPruned(
    in: scratch, by: "prefdoc sync --prune", because: "\(path): error: the target Pro includes this")
}

@Test func anAbsentFileOfAnotherProductStopsNothing() throws {
  let tool = ProjectFile.Target("Tool", sources: ["Absent.swift"])
  let scratch = try project(["App.swift": lookup], targets: ProjectFile(target(sources: "App.swift"), tool))
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == inUse)
}

@Test(arguments: [
  ("prefdoc sync Settings.bundle --prune", "the input is only the bundle"),
  ("prefdoc sync Settings.bundle/Root.plist --prune --no-code", "a page that prefdoc could not read"),
  ("rm -r App.swift Kiln.xcodeproj; prefdoc sync --prune", "has no Swift or Objective-C source"),
  ("echo '<<<<<<< HEAD' > Kiln.xcodeproj/project.pbxproj; prefdoc sync --prune", "project.pbxproj:1:1: error"),
  ("ln -s ../elsewhere Shared; prefdoc sync --prune", "Shared: error: this symbolic link"),
  ("dd if=/dev/null of=Huge.m bs=1 seek=40000000; prefdoc sync --prune", "Huge.m: error: the file is larger"),
  (
    "mkdir Pro.bundle; echo '{' > Pro.bundle/Root.plist; prefdoc sync --bundle Settings.bundle --prune --no-code",
    "Pro.bundle/Root.plist:"
  ),
  ("mkdir App; mv App.swift App; prefdoc sync Settings.bundle --project App --prune", "above the input has an Xcode"),
])
func whatCannotBeSearchedStopsPruning(command: String, cause: String) throws {
  try expectNothingPruned(in: try project(), by: command, because: cause)
}

@Test func aBundleAloneIsPrunedWithItsProjectOrOnTheUsersWord() throws {
  let scratch = try project(["App.swift": lookup])
  try scratch.succeed("prefdoc sync Settings.bundle --prune --project .")
  #expect(scratch.text(english) == inUse)
  try scratch.succeed("prefdoc sync Settings.bundle --prune --no-code")
  #expect(scratch.text(english) == "Lamp = Lamp;\n")
}

@Test(arguments: ["/* Copyright the potters */\n", "// Copyright\n// the potters\n"])
func aFilesOpeningCommentStays(comment: String) throws {
  let scratch = try project([english: comment + "Spare = Spare;\n/* Gone */\nHot = Hot;\nLamp = Lamp;\n"])
  try scratch.succeed("prefdoc sync --prune")
  #expect(scratch.text(english) == comment + "Lamp = Lamp;\n")
}
