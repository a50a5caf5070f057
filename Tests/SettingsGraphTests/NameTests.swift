import Basics
import SettingsGraph
import Testing

@Test func fileNamesSplitIntoVariants() {
  let variant = Variant(path: "de.lproj/sub/a.b~ipad.inApp.plist")
  #expect(variant.languageFolder == "de")
  #expect(variant.pageName == "sub/a.b")
  #expect(variant.device == "ipad")
  #expect(variant.isInApp)
}

@Test func onlyADevicesNameAfterATildeIsASuffix() {
  #expect(Variant(path: "my~page.plist").pageName == "my~page")
}

@Test(arguments: ["6 dB", "1.5x", "60 FPS", "—", "H.264"])
func numbersWithUnitsHaveNoWords(text: String) {
  #expect(!text.hasWords)
}

@Test(arguments: ["1 day", "OK", "A_1", "3日"])
func otherTextsHaveWords(text: String) {
  #expect(text.hasWords)
}

@Test(arguments: [("ALERT_TITLE", true), ("PromiseKit", false), ("H.264", false), ("_x", false), ("a_b c", false)])
func identifiersAreJoinedByUnderscores(text: String, isIdentifier: Bool) {
  #expect(text.isIdentifier == isIdentifier)
}

@Test(arguments: [
  ("de.lproj/Root.strings", "tweak/Resources/de.lproj/Root.strings"),
  ("../entry.plist", "tweak/entry.plist"),
  ("../../../Shared/Root.strings", "../Shared/Root.strings"),
])
func placesCountFromTheInputsTop(fromBundle: String, fromTop: String) {
  let location = BundleLocation(folder: "tweak/Resources", onlyPage: nil, displayPath: "v1:tweak/Resources")
  let place = location.place(of: fromBundle)
  #expect(place.file == fromTop)
  #expect(location.inBundle(place).file == fromBundle)
  #expect(location.displayed(place).file == "v1:" + fromTop)
}
