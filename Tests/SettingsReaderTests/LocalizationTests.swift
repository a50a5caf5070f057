import PropertyLists
import SettingsGraph
import SettingsReader
import TestSupport
import Testing

@Test func foldersBecomeUniqueSafeTags() throws {
  let folders = ["German", "de", "pt_br", "zh_hans", "Base", "compare", "ar"]
  let bundle = try readBundle(
    Dictionary(
      uniqueKeysWithValues: folders.map { ("\($0).lproj/Root.strings", "") } + [("Root.plist", page())]
        as [(String, any FileContent)]))
  #expect(bundle.languages.map(\.tag) == ["en", "ar", "de", "de-x-2", "pt-BR", "und-x-compare", "zh-Hans"])
  #expect(bundle.languages.filter(\.isRightToLeft).map(\.nativeName) == ["العربية"])
}

@Test func fallbackIsByFileAndNeverByKey() throws {
  let bundle = try readBundle([
    "Root.plist": page(
      toggle("A_1"), toggle("B_2"), toggle("OK"), toggle("6 dB"), toggle("Plain words"), toggle("EMPTY_1")),
    "en.lproj/Root.strings": "A_1 = Alpha; B_2 = Beta; OK = OK;",
    "de.lproj/Root.strings": "A_1 = Eins; OK = OK; EMPTY_1 = \"\";",
    "de-AT.lproj/Other.strings": "", "fr.lproj/Other.strings": "",
  ])
  #expect(
    try ["A_1", "B_2", "OK", "6 dB", "EMPTY_1"].map { try bundle.outcome($0, in: "de") } == [
      "translated: Eins", "missing: B_2", "same: OK", "source: 6 dB", "translated: ",
    ])
  #expect(try ["de-AT", "fr"].map { try bundle.outcome("A_1", in: $0) } == ["fallback: Eins", "fallback: Alpha"])
  #expect(
    try ["Plain words", "EMPTY_1"].map { try bundle.outcome($0, in: "en") } == [
      "source: Plain words", "missing: EMPTY_1",
    ])
}

@Test func entriesThatTheDeviceNeverSeesAreDropped() throws {
  let cut = try readBundle([
    "Root.plist": page(toggle("A"), toggle("B")), "de.lproj/Root.strings": "A = Eins;;\nB = Zwei; A = Nie;",
  ])
  #expect(try ["A", "B"].map { try cut.outcome($0, in: "de") } == ["translated: Eins", "dropped: B"])
  #expect(
    cut.cause(of: cut.texts[1].resolutions[1], text: cut.texts[1])
      == "de.lproj/Root.strings:1: a stray “;” ends the table early.")
  let hidden = try readBundle([
    "Root.plist": page(toggle("A")), "Root.strings": "A = Top;", "de.lproj/Root.strings": "A = Eins;",
  ])
  #expect(try hidden.outcome("A", in: "de") == "dropped: Top")
  #expect(hidden.translation(hidden.texts[0].resolutions[1]) == "Eins")
}

@Test func keysMatchByteForByte() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("Caf\u{E9}")), "de.lproj/Root.strings": "\"Cafe\u{301}\" = x;",
  ])
  #expect(try bundle.outcome("Café", in: "de") == "missing: Café")
}

@Test func eachSetOfRulesFindsItsTable() throws {
  let bare = { (rows: [PlistValue]) -> PlistValue in ["PreferenceSpecifiers": .list(rows)] }
  let files: Files = [
    "Root.plist": bare([toggle("A")]), "Root.inApp.plist": bare([child("Own"), child("Plain")]),
    "Own.plist": bare([toggle("B")]),
    "Plain.plist": bare([toggle("C")]), "de.lproj/Root.strings": "A = a; C = c;", "de.lproj/Own.strings": "B = b;",
  ]
  #expect(
    try ["A", "B", "C"].map { try readBundle(files).outcome($0, in: "de") } == [
      "unlocalized: A", "translated: b", "translated: c",
    ])
  #expect(try readBundle(files, name: "InAppSettings.bundle").outcome("A", in: "de") == "translated: a")

  let tweak = try readBundle([
    "Root.plist": pane(switchCell("A"), switchCell("B"), switchCell("C"), switchCell("FROM_LIBRARY")),
    "de.lproj/Root.strings": "A = page;",
    "de.lproj/Localizable.strings": "A = no; B = usual;", "de.lproj/Misc.strings": "C = other;",
  ])
  #expect(
    try ["A", "B", "C", "FROM_LIBRARY"].map { try tweak.outcome($0, in: "de") } == [
      "translated: page", "translated: usual", "translated: other", "source: FROM_LIBRARY",
    ])
}

@Test func languagesWithTheirOwnFilesShareAPageAndItsAnchors() throws {
  let bundle = try readBundle([
    "en.lproj/Root.plist": page(group("Sound")), "de.lproj/Root.plist": page(group("Ton")), "fr.lproj/X.strings": "",
  ])
  #expect(
    bundle.pages[0].variants.map { bundle.files[$0[0]].path } == [
      "en.lproj/Root.plist", "de.lproj/Root.plist", "en.lproj/Root.plist",
    ])
  #expect(try bundle.row("Ton").anchor == "group-sound")
}

@Test func sortedChoicesFollowEachLanguage() throws {
  let bundle = try readBundle([
    "Root.plist": page(choice("c", 1, 2) + ["DisplaySortedByTitle": true]),
    "de.lproj/Root.strings": "\"Choice 1\" = Zoo; \"Choice 2\" = \"Äpfel\";",
    "sv.lproj/Root.strings": "\"Choice 1\" = Zoo; \"Choice 2\" = \"Äpplen\";",
  ])
  #expect(try bundle.row("c").choiceOrders == [[0, 1], [1, 0], [0, 1]])
}

@Test func theConfigurationExcusesTexts() throws {
  var options = ReadingOptions()
  (options.untranslated, options.developmentLanguage) = (["Tide*"], "de")
  let bundle = try readBundle(
    ["Root.plist": page(toggle("Tideline Pro"), toggle("Hilfe")), "en.lproj/Root.strings": ""], options: options)
  #expect(
    try ["Tideline Pro", "Hilfe"].map { try bundle.outcome($0, in: "en") } == [
      "source: Tideline Pro", "missing: Hilfe",
    ])
}
