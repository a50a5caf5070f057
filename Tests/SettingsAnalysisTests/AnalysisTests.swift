import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import TestSupport
import Testing

private let devices = Device.builtIn.filter { $0.id == "iphone" || $0.id == "ipad" }
private let onPad: PlistValue = ["SupportedUserInterfaceIdioms": ["Pad"]]

@Test func conditionsAreInheritedOnlyWhereEveryRouteHasThem() throws {
  let bundle = try readBundle([
    "Root.plist": page(child("A") + onPad, child("Open")), "A.plist": page(child("Deep"), child("Shared")),
    "Open.plist": page(child("Shared")),
    "Deep.plist": page(toggle("deep"), child("A")), "Shared.plist": page(toggle("shared")),
  ])
  let availability = Availability(bundle, devices: devices)
  #expect(try availability.answers(for: bundle.place("deep")) == [.no, .yes])
  #expect(try availability.words(forAny: [bundle.place("deep")]) == ["iPad only"])
  #expect(try availability.answers(for: bundle.place("shared")) == [.yes, .yes])
  #expect(try availability.words(forAny: [bundle.place("shared")]) == [])
}

@Test func registeredDefaultsWalkWhatTheDeviceShows() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("a"), child("More"), toggle("pad") + onPad, field("none")),
    "More.plist": page(toggle("a", default: false), slider("s"), child("Root")),
    "Root.inApp.plist": page(toggle("inApp")), "Root~ipad.plist": page(toggle("wide")),
    "Unlinked.plist": page(toggle("unlinked")),
  ])
  let (phone, pad) = (RegisteredDefaults(bundle, device: devices[0]), RegisteredDefaults(bundle, device: devices[1]))
  #expect(phone.values.map { "\($0.id.key)=\($0.value.literal)" } == ["a=false", "s=0"] && phone.conflicts.count == 1)
  #expect(pad.values.map(\.id.key) == ["wide"])
}

@Test func coverageCountsEachTextOnceAndRanksCopiesLow() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("a", title: "One"), toggle("b", title: "One"), toggle("Two"), child("Licenses")),
    "Licenses.plist": page(group("Kit")),
    "de.lproj/Root.strings": "One = Eins;", "tt.lproj/Root.strings": "One = One; Two = Two; Licenses = Licenses;",
  ])
  let coverage = Coverage(bundle)
  #expect([coverage.totals[1].total, coverage.totals[1][.missing], coverage.totals[2][.same]] == [3, 2, 3])
  #expect(coverage.ranking == [2, 1])
}

@Test func coverageLinesUpLanguagesThatHaveTheirOwnFiles() throws {
  let bundle = try readBundle([
    "en.lproj/Root.plist": page(toggle("a", title: "One"), toggle("b", title: "Two")),
    "de.lproj/Root.plist": page(toggle("a", title: "Eins")),
  ])
  let coverage = Coverage(bundle)
  #expect(
    coverage.texts.map { coverage.resolution(of: $0, in: 1) }.map { "\($0.state) \($0.shown)" } == [
      "translated Eins", "missing ",
    ])
}

@Test func slipsInTranslationsAreFlagged() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("A"), toggle("B"), toggle("%d left")), "en.lproj/Root.strings": "A = Save; B = Save;",
    "de.lproj/Root.strings": "A = Sichern; B = Speichern; \"%d left\" = \"noch \";",
  ])
  let slips = TranslationChecks(bundle, texts: Coverage(bundle).texts).slips(in: 1)
  #expect(slips[0] == ["The same source text is also translated as “Speichern”."])
  #expect(slips[2] == ["It has no format specifier where the source has %d.", "It ends with a space."])
}

@Test func pseudoLanguagesLengthenAndMirror() throws {
  var bundle = try readBundle(["Root.plist": page(toggle("Save %d now"), toggle("5%"))])
  bundle.addPseudoLanguages()
  #expect(try bundle.outcome("Save %d now", in: "en-XA") == "translated: [Šávé %d ñöw ẋẋẋ]")
  #expect(try bundle.outcome("5%", in: "ar-XB") == "source: 5%" && bundle.languages[2].isRightToLeft)
}
