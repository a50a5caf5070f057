import Basics
import PropertyLists
import TestSupport
import Testing

private let english = #"NIGHT = "Night Mode"; COUNT = "%d trays"; CAST = AirPlay;"#
private let german = "NIGHT = Nachtmodus;\nCOUNT = \"%d Bleche\";\nCAST = Airplay;\n"
private let rows = page(toggle("NIGHT"), toggle("COUNT"), toggle("CAST"))

private func releases(old: Files = [:], new: Files) throws -> Scratch {
  let usual: Files = ["Root.plist": rows, "en.lproj/Root.strings": english, "de.lproj/Root.strings": german]
  let scratch = try Scratch([:])
  for (folder, files) in [("old", old), ("new", new)] {
    for (path, content) in usual.adding(files) { try scratch.write(folder + "/" + path, content) }
  }
  return scratch
}

private func german(replacing old: String, with new: String) -> Files {
  ["de.lproj/Root.strings": german.replacing(old, with: new)]
}

extension Scratch {
  /// Such as "de lost NIGHT".
  fileprivate func regressions() throws -> [String] {
    let report = try JSON(parsing: try succeed("prefdoc diff old new --format json").content, file: "diff")
    return (report["translations"]?.elements ?? []).flatMap { language in
      (language["regressions"]?.elements ?? []).map { record in
        [language["language"], record["kind"], record["source"]].compactMap { $0?.string }.joined(separator: " ")
      }
    }
  }
}

@Test(arguments: [
  ("NIGHT = Nachtmodus;", "", "de lost NIGHT"),
  ("Nachtmodus", #""""#, "de lost NIGHT"),
  ("Nachtmodus", #""Night Mode""#, "de reverted NIGHT"),
  ("Nachtmodus", #""night mode""#, "de reverted NIGHT"),
  ("%d Bleche", "%@ Bleche", "de format COUNT"),
  ("Nachtmodus", #""Darstellung für die Nacht""#, "de longer NIGHT"),
])
func aTranslationThatGotWorseIsNamed(old: String, new: String, expected: String) throws {
  let scratch = try releases(new: german(replacing: old, with: new))
  #expect(try scratch.regressions() == [expected])
  #expect(try scratch.run("prefdoc diff old new --fail-on translation").status == (expected.has("longer") ? 0 : 1))
  #expect(try scratch.run("prefdoc diff old new --fail-on any").status == 0)
}

@Test(arguments: [("Nachtmodus", "Nachtansicht"), ("Airplay", "AirPlay")])
func aCorrectionIsNoRegression(old: String, new: String) throws {
  #expect(try releases(new: german(replacing: old, with: new)).regressions() == [])
}

@Test func aCopyMayGoOrGiveWayToATranslation() throws {
  let files: Files = ["Root.plist": page(toggle("Fan"), toggle("Tab"))]
  let scratch = try releases(
    old: files.adding(["de.lproj/Root.strings": "Fan = Fan; Tab = Tab;"]),
    new: files.adding(["de.lproj/Root.strings": "Fan = Ventilator;"]))
  #expect(try scratch.regressions() == [])
}

@Test func aTextThatIsNoLongerShownLosesNothing() throws {
  let new = german(replacing: "NIGHT = Nachtmodus;", with: "").adding(["Root.plist": page(toggle("COUNT"))])
  #expect(try releases(new: new).regressions() == [])
}

@Test func aKeyThatAnotherTableNowUsesTooIsNewThere() throws {
  let new: Files = [
    "Root.plist": page(toggle("NIGHT"), child("More")),
    "More.plist": ["StringsTable": "More", "PreferenceSpecifiers": [toggle("dark", title: "NIGHT")]] as PlistValue,
  ]
  #expect(try releases(new: new).regressions() == [])
}

@Test func aTextWithANewKeyLosesTheTranslationsUnderItsOldOne() throws {
  let scratch = try releases(new: [
    "Root.plist": page(toggle("NIGHT", title: "DARK")), "en.lproj/Root.strings": #"DARK = "Night Mode";"#,
  ])
  #expect(try scratch.regressions() == ["de lost DARK"])
  #expect(try scratch.run("prefdoc diff old new --fail-on translation --translations --lang en").status == 1)
}

@Test func anOriginalThatGainsAnArgumentBreaksItsTranslation() throws {
  let scratch = try releases(new: ["en.lproj/Root.strings": english.replacing("Night Mode", with: "Night in %@")])
  #expect(try scratch.regressions() == ["de format NIGHT"])
}

@Test func aDamagedTableIsAnnotatedAtItsFault() throws {
  let scratch = try releases(new: german(replacing: "Bleche\";", with: "Bleche\""))
  #expect(try scratch.regressions().contains("de lost NIGHT"))
  let annotations = try scratch.succeed("prefdoc diff old new --format github")
  #expect(annotations.hasPrefix("::warning file=new/de.lproj/Root.strings,line="))
  #expect(annotations.split(on: "\n").count == 1)
  #expect(annotations.has("title=translation-lost::German, “Night Mode”: Lost. Before: “Nachtmodus”."))
}

@Test func aLanguageThatGoesIsLostAndOneThatIsRenamedIsNot() throws {
  let scratch = try releases(new: [:])
  try scratch.succeed("mv new/de.lproj new/de-DE.lproj")
  #expect(try scratch.regressions() == [])
  try scratch.succeed("rm -r new/de-DE.lproj")
  #expect(try scratch.regressions() == ["de lost NIGHT", "de lost COUNT"])
}

@Test func aLostOriginalIsNamedOnce() throws {
  let files: Files = ["Root.plist": page(toggle("NIGHT_MODE")), "de.lproj/Root.strings": "NIGHT_MODE = Nacht;"]
  let scratch = try releases(old: files.adding(["en.lproj/Root.strings": "NIGHT_MODE = Night;"]), new: files)
  #expect(try scratch.regressions() == ["en lost NIGHT_MODE"])
}

@Test func aBaselineAcceptsARegressionUntilItChangesAgain() throws {
  let scratch = try releases(new: german(replacing: "%d Bleche", with: "Bleche"))
  try scratch.succeed("prefdoc diff old new --format json -o accepted.json")
  let check = "prefdoc diff old new --baseline accepted.json --fail-on breaking,translation"
  #expect(try scratch.succeed(check).has("| Other format specifiers | `COUNT` | %d trays | %d Bleche | Bleche |"))
  try scratch.write("new/de.lproj/Root.strings", german.replacing("%d", with: "%@"))
  #expect(try scratch.run(check).errors.has("Failed --fail-on translation, because of changes to “COUNT” in de."))
}

@Test func aTextThatManyLanguagesLoseIsOneLine() throws {
  var old: Files = [:]
  var new: Files = [:]
  for tag in ["da", "fi", "nl", "sv"] {
    old["\(tag).lproj/Root.strings"] = "NIGHT = Natt;"
    new["\(tag).lproj/Root.strings"] = ""
  }
  let scratch = try releases(old: old, new: new)
  #expect(try scratch.succeed("prefdoc diff old new").has("| Danish, Dutch, Finnish and Swedish | Lost | `NIGHT` |"))
  #expect(
    try scratch.succeed("prefdoc diff old new --translations").has("| Dutch | Lost | `NIGHT` | Night Mode | Natt |"))
}

@Test func aLanguagesLongListEndsInACount() throws {
  let keys = (1...30).map { number in "KEY_\(number)" }
  let files: Files = ["Root.plist": page(of: keys.map { toggle($0) })]
  let entries = keys.map { key in "\(key) = Wort;" }.joined()
  let scratch = try releases(old: files.adding(["de.lproj/Root.strings": entries]), new: files)
  #expect(try scratch.succeed("prefdoc diff old new").has("And 5 more. `--translations` lists all."))
}

@Test func listedTranslationsHaveTheirOriginalAndPlace() throws {
  let scratch = try releases(new: german(replacing: "Nachtmodus", with: "Nacht"))
  let notes = try scratch.succeed("prefdoc diff old new --translations --app-name Oven")
  #expect(notes.has("| `NIGHT` | Night Mode | Nachtmodus | Nacht | Oven |"))
  let text = try scratch.succeed("prefdoc diff old new --translations --app-name Oven --format text")
  #expect(text.has("- German, “Night Mode” (Oven). Before: “Nachtmodus”. Now: “Nacht”.\n"))
}

@Test func aScreensCatalogIsCheckedToo() throws {
  func app(in folder: String, _ languages: [String: JSON]) -> Files {
    [
      "\(folder)/App/SettingsView.swift": screen(
        #"Toggle("Lamp", isOn: $lamp)"#, declaring: #"@AppStorage("lamp") var lamp = true"#),
      "\(folder)/App/Localizable.xcstrings": catalog(["Lamp": languages, "Other": ["de": unit("Andere")]]),
    ]
  }
  let scratch = try Scratch(app(in: "old", ["de": unit("Lampe")]).adding(app(in: "new", [:])))
  #expect(try scratch.regressions() == ["de lost Lamp"])
}
