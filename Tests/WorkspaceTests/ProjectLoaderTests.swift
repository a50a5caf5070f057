import Basics
import Inputs
import SettingsGraph
import SettingsReader
import TestSupport
import Testing
import Workspace

private let appAndWatch: Files = [
  "App/Settings.bundle/Root.plist": page(toggle("app")),
  "Watch/Settings-Watch.bundle/Root.plist": page(toggle("watch")),
]

extension Project {
  fileprivate var paths: [String] { bundles.map(\.location.pathInInput) }
}

@Test func aProjectHoldsEveryBundleOfItsInput() throws {
  let scratch = try Scratch(appAndWatch)
  #expect(try ProjectLoader().load(scratch.path).paths == ["App/Settings.bundle", "Watch/Settings-Watch.bundle"])
}

@Test func placesCountFromTheTopOfTheInput() throws {
  let scratch = try Scratch(appAndWatch)
  let bundle = try ProjectLoader().load(scratch.path).bundles[0]
  #expect(bundle.place(of: try bundle.rowID("app")).file == "App/Settings.bundle/Root.plist")
}

@Test(arguments: ["App/Settings.bundle", "./App/Settings.bundle/", "Settings.bundle"])
func aBundleIsChosenByItsPathOrItsEnding(path: String) throws {
  let scratch = try Scratch(appAndWatch)
  #expect(try ProjectLoader(choice: .init(path)).load(scratch.path).paths == ["App/Settings.bundle"])
}

@Test func aChoiceThatIsNeededListsTheBundles() throws {
  let scratch = try Scratch(appAndWatch)
  let error = #expect(throws: Diagnostic.self) { try ProjectLoader().load(scratch.path, wantsOneBundle: true) }
  #expect(error?.message == "holds 2 bundles")
  #expect(error?.related.map(\.file) == ["App/Settings.bundle", "Watch/Settings-Watch.bundle"])
}

@Test func aChoiceForAnotherInputIsIgnored() throws {
  let scratch = try Scratch(appAndWatch)
  #expect(try ProjectLoader(choice: .init("Other.bundle", fallback: .takeAll)).load(scratch.path).bundles.count == 2)
  #expect(throws: Diagnostic.self) { try ProjectLoader(choice: .init("Other.bundle")).load(scratch.path) }
}

@Test func aReleasesOnlyBundleIsItsCounterpartWithAWarning() throws {
  let new = try Scratch(appAndWatch)
  let old = try Scratch(["Prefs.bundle/Root.plist": page(toggle("app"))])
  let bundle = try ProjectLoader().load(new.path).bundles[0]

  let counterpart = try ProjectLoader().loadCounterpart(of: bundle, in: old.path)
  #expect(counterpart.paths == ["Prefs.bundle"])
  let expected = "there is no bundle App/Settings.bundle here, so the comparison uses the only bundle, Prefs.bundle"
  #expect(counterpart.warnings.map(\.message) == [expected])
}

private func load(_ files: Files, unreadable folder: String, by loader: ProjectLoader = ProjectLoader()) throws
  -> Project
{
  let tree = MemoryTree(files, otherEntries: [TreeEntry(folder, .unreadableFolder(cause: "Permission denied"))])
  return try loader.load(Input(tree: tree, location: "repo", name: "repo"), named: "repo")
}

@Test func anUnreadableBundleIsAnError() {
  let error = #expect(throws: Diagnostic.self) { try load(appAndWatch, unreadable: "TV/Settings.bundle") }
  #expect(error?.description == "repo/TV/Settings.bundle: the folder cannot be read: Permission denied")
}

@Test func anUnreadableBundleThatIsNotChosenIsAWarning() throws {
  let loader = ProjectLoader(choice: .init("App/Settings.bundle"))
  #expect(try load(appAndWatch, unreadable: "TV/Settings.bundle", by: loader).warnings.count == 1)
}

@Test func anotherUnreadableFolderIsAWarning() throws {
  let warnings = try load(appAndWatch, unreadable: "TV").warnings
  #expect(
    warnings.map(\.description) == ["repo/TV: the folder cannot be read: Permission denied; it may contain a bundle"])
}

@Test func anUnreadableFolderIsNamedWhereNoBundleIsFound() {
  let error = #expect(throws: Diagnostic.self) { try load([:], unreadable: "App") }
  #expect(error?.description == "repo/App: the folder cannot be read: Permission denied")
}

@Test(arguments: [ProjectLoader.Choice("TV/Settings.bundle"), ProjectLoader.Choice("Other.bundle", fallback: .takeAll)])
func aChoiceThatFitsNoReadableBundleLeavesAnUnreadableOneAnError(choice: ProjectLoader.Choice) {
  let error = #expect(throws: Diagnostic.self) {
    try load(appAndWatch, unreadable: "TV/Settings.bundle", by: ProjectLoader(choice: choice))
  }
  #expect(error?.description == "repo/TV/Settings.bundle: the folder cannot be read: Permission denied")
}
