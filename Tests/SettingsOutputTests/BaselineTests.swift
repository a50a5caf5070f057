import Basics
import PropertyLists
import SettingsOutput
import TestSupport
import Testing

/// The messages of the findings in `later` that a baseline of `earlier` does not cover.
private func newFindings(in later: Files, since earlier: Files) throws -> [String] {
  let baseline = try Baseline(try lintReport(earlier).json.bytes, file: "baseline.json")
  return baseline.subtracted(from: try lintReport(later).items).map(\.finding.message)
}

@Test func aBaselineCoversItsFindingsWhereverTheyMove() throws {
  let earlier = page(toggle("a"), toggle("a"), ["Key": "untyped"])
  let later = page(toggle("z"), ["Key": "untyped"], toggle("a"), toggle("a"))
  #expect(try newFindings(in: ["Root.plist": later], since: ["Root.plist": earlier]) == [])
}

@Test func aKnownFindingCoversOnlyOne() throws {
  let earlier = page(toggle("a"), toggle("a"))
  let later = page(toggle("a"), toggle("a"), toggle("a"))
  #expect(try newFindings(in: ["Root.plist": later], since: ["Root.plist": earlier]).count == 1)
}

@Test func aBaselineKnowsRowsWithoutANameWhereverTheyMove() throws {
  let nameless: PlistValue = ["Type": "PSSliderSpecifier"]
  #expect(try newFindings(in: ["Root.plist": page(toggle("z"), nameless)], since: ["Root.plist": page(nameless)]) == [])
}
