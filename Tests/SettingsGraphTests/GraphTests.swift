import PropertyLists
import SettingsGraph
import TestSupport
import Testing

private func answers(_ condition: Condition, on ids: String...) -> [Answer] {
  ids.compactMap { id in Device.builtIn.first { $0.id == id }?.answer(condition) }
}

@Test func devicesAnswerYesNoOrUnknown() {
  #expect(
    answers(.capability("camera"), on: "iphone-2g", "ipod-touch-1g", "simulator", "iphone") == [
      .yes, .no, .no, .unknown,
    ])
  #expect(answers(.capabilityValue("ipad", ["0"]), on: "iphone", "ipad", "iphone-2g") == [.yes, .no, .yes])
  #expect(answers(.capability("touch-id"), on: "iphone", "iphone-touch-id", "ipad") == [.no, .yes, .unknown])
  #expect(answers(.anyOf([[.capability("gps")], [.capability("made-up")]]), on: "iphone", "ipad") == [.yes, .unknown])
}

@Test func versionsAreComparedAsFarAsTheyAreKnown() {
  #expect(
    answers(
      .coreFoundation(from: 1240, to: 1751.108, includesUpper: false), on: "iphone-2g", "iphone-ios-12", "iphone-ios-14"
    ) == [.no, .yes, .no])
  #expect(
    answers(.coreFoundation(from: 2500, to: nil, includesUpper: false), on: "iphone-touch-id", "iphone") == [
      .no, .unknown,
    ])
  #expect(
    answers(
      .systemVersion(from: SystemVersion(text: "9.0"), to: SystemVersion(text: "14.0")), on: "iphone-ios-14", "iphone")
      == [.yes, .no])
}

@Test func conditionsReadAsPlainWords() {
  let conditions: [Condition] = [
    .idioms(["Pad"]), .capabilityValue("ipad", [0]), .capability("PearlIDCapability"),
    .coreFoundation(from: 1240, to: 1443, includesUpper: false),
  ]
  #expect(conditions.map(\.words) == ["iPad only", "Not on iPad", "Needs Face ID", "iOS 9 or later, before iOS 11"])
}

@Test func fileNamesSplitIntoVariants() {
  let variant = Variant(path: "de.lproj/sub/a.b~ipad.inApp.plist")
  #expect((variant.pageName, variant.device, variant.isInApp, variant.folder) == ("sub/a.b", "ipad", true, "de"))
  #expect(Variant(path: "my~page.plist").pageName == "my~page")
}

@Test func textsWithoutWordsNeedNoTranslation() {
  #expect(!["6 dB", "1.5x", "60 FPS", "—", "H.264"].contains { $0.hasWords })
  #expect(["1 day", "OK", "A_1", "3日"].allSatisfy { $0.hasWords })
  #expect("ALERT_TITLE".isIdentifier && !["PromiseKit", "H.264", "_x", "a_b c"].contains { $0.isIdentifier })
}

/// People bookmark these, so the values are a promise.
@Test func addressesSurviveReorderingAndNeverCollide() throws {
  let rows = [
    group("Sound & Light"), toggle("a_b"), toggle("a b"), toggle("a_b"), child("keys"), child("Keys"), child("sub/é"),
  ]
  let others: Files = [
    "keys.plist": page(), "Keys.plist": page(), "sub/é.plist": page(), "Root~ipad.plist": page(toggle("a_b")),
  ]
  let bundle = try readBundle(others.merging(["Root.plist": page() + ["PreferenceSpecifiers": .list(rows)]]) { $1 })
  #expect(
    bundle.allRows.map { bundle[$0].anchor } == [
      "group-sound-light-049466", "key-a_b", "key-a-b-1b4f42", "key-a_b-2", "link-keys", "link-keys-2",
      "link-sub-ef4386", "key-a_b--ipad",
    ])
  #expect(
    bundle.pages.map(\.path) == [
      "pages/root.html", "pages/keys-d20ede.html", "pages/keys.html", "pages/sub-4b41f5.html",
    ])
  let reordered = try readBundle(["Root.plist": page(rows[2], rows[0])])
  #expect(try reordered.row("a b").anchor == bundle.row("a b").anchor)
}
