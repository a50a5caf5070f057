import Basics
import TestSupport
import Testing

private func makeBundle() throws -> Scratch {
  let rows = page(
    choice("mouse", 0, 2) + ["Platform": "iOS"], choice("mouse", 2, 3) + ["Platform": "visionOS"], toggle("lamp"))
  return try Scratch(["Settings.bundle/Root.plist": rows])
}

@Test func aDefaultThatAlternativesDisagreeOnIsNotRegistered() throws {
  let result = try makeBundle().run("prefdoc keys --format plist")
  #expect(result.output.has("<key>lamp</key>") && !result.output.has("<key>mouse</key>"))
  #expect(result.errors.has("the default of “mouse” depends on the custom plist entry Platform, so it is left out"))
}

@Test func thePlanNamesTheKeyThatTellsAlternativesApart() throws {
  let plan = try makeBundle().succeed("prefdoc plan --format csv")
  for platforms in ["iOS", "visionOS", "iOS or visionOS"] {
    #expect(plan.has("Use a build that shows the row (Platform is \(platforms))"))
  }
  #expect(!plan.has("Likely to fail"))
}
