import Basics
import SettingsGraph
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
  let expected = "it has no bundle App/Settings.bundle; its only bundle, Prefs.bundle, is compared"
  #expect(counterpart.warnings.map(\.message) == [expected])
}
