import Basics
import PropertyLists
import TestSupport
import Testing

private let german = "Settings.bundle/de.lproj/Root.strings"

private func kiln(note: String = "Hot.") throws -> Scratch {
  try Scratch([
    "Settings.bundle/Root.plist": page(toggle("LAMP"), toggle("FAN"), toggle("NOTE")),
    "Settings.bundle/en.lproj/Root.strings": "LAMP = Lamp; FAN = Fan; NOTE = \"\(note)\";",
    german: "LAMP = Lampe;\n",
  ])
}

extension Scratch {
  /// What the language's table has for the key.
  fileprivate func entry(_ key: String, in language: String = "de") -> String? {
    let table = text("Settings.bundle/\(language).lproj/Root.strings") ?? ""
    return StringsFile(parsing: table.content, file: "").entries.last { $0.key == key }?.value
  }

  /// Writes `out`, an export in which a translator has filled in or changed the key's translation.
  fileprivate func deliver(_ export: String, with key: String, as translation: String) throws {
    guard export.hasPrefix("<") else {
      let records = export.split(on: "\n").map { record in
        var fields = record.split(on: ",", keepingEmpty: true)
        if fields[3] == key { fields[6] = translation }
        return fields.joined(separator: ",")
      }
      return try write("out", records.joined(separator: "\n") + "\n")
    }
    let unit = try Regex("(?s)(id=\"\(key)\".*?</source>)(?:\\s*<target.*?</target>)?", as: (Substring, Substring).self)
    let edited = export.replacing(unit) { match in "\(match.1)<target>\(translation)</target>" }
    try write("out", edited)
  }

  fileprivate func importing(_ unit: String, language: String = "de", options: String = "") throws -> ShellResult {
    try write("in.xliff", "<xliff><file target-language='\(language)'><body>\(unit)</body></file></xliff>")
    return try run("prefdoc import in.xliff \(options)")
  }
}

private let formats = ["xliff", "csv"]

@Test(arguments: formats, ["LAMP = Leuchte;", "FAN = Wind;"])
func whatNobodyTouchedUndoesNoChange(format: String, newerTable: String) throws {
  let scratch = try kiln()
  try scratch.succeed("prefdoc strings --lang de --format \(format) -o out")
  try scratch.write(german, newerTable)
  let result = try scratch.run("prefdoc import out --force")
  #expect(result.status == 0)
  #expect(result.errors.has("that the translator did not edit: “LAMP”."))
  #expect(scratch.text(german) == newerTable)
}

@Test(arguments: formats) func anExportRestoresALanguageThatHasNoTable(format: String) throws {
  let scratch = try kiln()
  try scratch.succeed("prefdoc strings --lang de --format \(format) -o out && rm \(german) && prefdoc import out")
  #expect(scratch.entry("LAMP") == "Lampe")
}

@Test(arguments: formats, ["LAMP", "FAN"]) func twoChangesToOneEntryNeedForce(format: String, key: String) throws {
  let scratch = try kiln()
  try scratch.deliver(try scratch.succeed("prefdoc strings --lang de --format \(format)"), with: key, as: "Theirs")
  try scratch.write(german, "\(key) = Ours;")
  let refused = try scratch.run("prefdoc import out")
  #expect(refused.status == 1)
  #expect(refused.errors.has("“Theirs” would replace “Ours”"))
  #expect(scratch.entry(key) == "Ours")

  #expect(try scratch.run("prefdoc import out --force").errors.has("“\(key)” was “Ours”, and is now “Theirs”."))
  #expect(scratch.entry(key) == "Theirs")
}

@Test(arguments: formats) func aNewLanguageMayComeBackInParts(format: String) throws {
  let scratch = try kiln()
  let export = try scratch.succeed("prefdoc strings --lang fr --format \(format)")
  for (key, translation) in [("LAMP", "Lampe"), ("FAN", "Ventilateur")] {
    try scratch.deliver(export, with: key, as: translation)
    try scratch.succeed("prefdoc import out")
  }
  #expect(["LAMP", "FAN"].map { scratch.entry($0, in: "fr") } == ["Lampe", "Ventilateur"])
}

@Test func aRecordOfAnotherLanguageRefusesNothing() throws {
  let scratch = try kiln()
  let export = try scratch.succeed("prefdoc strings --lang fr --format xliff")
  try scratch.deliver(
    export.replacing(#"target-language="fr""#, with: #"target-language="de-DE""#), with: "LAMP", as: "Licht")
  try scratch.succeed("prefdoc import out")
  #expect(scratch.entry("LAMP") == "Licht")
}

@Test func aSuggestionForOlderWordsIsRefused() throws {
  let scratch = try kiln()
  try scratch.write("remarks.csv", "language,source,shown,suggestion\nde,LAMP,Laterne,Funzel\n")
  #expect(try scratch.run("prefdoc import remarks.csv").status == 1)
  #expect(scratch.entry("LAMP") == "Lampe")
}

@Test func anAccentThatAToolHasSplitOffIsNoChange() throws {
  let scratch = try kiln()
  try scratch.write(german, "LAMP = \"L\u{E4}mpchen\";")
  try scratch.write("remarks.csv", "language,source,shown,suggestion\nde,LAMP,La\u{308}mpchen,Funzel\n")
  try scratch.succeed("prefdoc import remarks.csv")
  #expect(scratch.entry("LAMP") == "Funzel")
}

@Test(arguments: [
  ("<target>Lamp</target>", 1, "Lampe"),
  ("<target>LAMP</target>", 1, "Lampe"),
  ("<target state='x-own'>Lamp </target>", 1, "Lampe"),
  ("<target state='needs-l10n'>Lamp</target>", 0, "Lampe"),
  ("<target state='needs-review-translation'>\n  Lamp\n</target>", 0, "Lampe"),
  ("<target state='translated' state-qualifier='rejected-spelling'>Lampee</target>", 0, "Lampe"),
  ("<target state='final'>Lamp</target>", 0, "Lamp"),
])
func onlyAFinishedCopyOfTheSourceReplacesATranslation(target: String, status: Int, outcome: String) throws {
  let scratch = try kiln()
  #expect(try scratch.importing("<trans-unit id='LAMP'><source>Lamp</source>\(target)</trans-unit>").status == status)
  #expect(scratch.entry("LAMP") == outcome)
}

@Test func aCopyDoesNotHideTheTranslationThatARegionInherits() throws {
  let scratch = try kiln()
  let copy = "<trans-unit id='LAMP'><source>Lamp</source><target>Lamp</target></trans-unit>"
  #expect(
    try scratch.importing(copy, language: "de-AT").errors.has("only repeats the source, and would replace “Lampe”"))
  #expect(try scratch.importing(copy, language: "de-AT", options: "--force").status == 0)
}

/// The original is as a table spells it. The source and the target are as the delivery does.
private let spellings: [(original: String, source: String, target: String, outcome: String)] = [
  (#"Hot.\nTap \"Stop\"."#, #"Hot.\nTap \"Stop\"."#, #"Heiß.\n\"Stopp\" \u00e4 a\\n"#, "Heiß.\n\"Stopp\" ä a\\n"),
  (#"C:\\new"#, #"C:\new"#, #"C:\neu"#, #"C:\neu"#),
  (#"Too  hot\n"#, "Too\u{A0}hot", "Zu heiß", "Zu heiß"),
  ("Hot.", "\n    Hot.\n  ", "\n    Viel zu\n    heiß.\n  ", "Viel zu heiß."),
  ("Hot.", "Hot.", "Zwei\nZeilen", "Zwei\nZeilen"),
  ("Hot.", "Hot.", " Heiß ", " Heiß "),
  ("Hot.", "Hot.", "\n   Heiß.", "Heiß."),
  ("Hot.", "Hot.", "今日は暑い\n   日です", "今日は暑い日です"),
  (#"Hot:\n  - stop"#, "\n    Hot:\n    - stop\n  ", "\n    Heiß:\n    - Stopp\n  ", "Heiß:\n  - Stopp"),
  (#"Hot\nStop"#, "Hot\n    Stop", "\n    Heiß\n    Stopp\n  ", "Heiß\nStopp"),
  (#"Hot.\n\nStop."#, "Hot.\n\n  Stop.", "Viel zu\n  heiß.\n\n  Bitte\n  stoppen.", "Viel zu heiß.\n\nBitte stoppen."),
  (#"Hot\nStop"#, "Hot\nStop", "Viel zu\n  heiß\nStopp", "Viel zu heiß\nStopp"),
  (#"\nHot."#, "\n  Hot.\n", "\n  Heiß.\n", "\nHeiß."),
  (#"Hot:\n  - stop"#, "Hot:\n  - stop", "Heiß:\n  - Stopp", "Heiß:\n  - Stopp"),
  (#"Hot.\nStop."#, #"Hot.\nStop."#, "\n  Zu\n  heiß.\\nStopp.\n", "Zu heiß.\nStopp."),
]

@Test(arguments: spellings)
func aToolsSpellingDoesNotReachTheTable(original: String, source: String, target: String, outcome: String) throws {
  for identity in ["id='NOTE'", "id='7'"] {
    let scratch = try kiln(note: original)
    let unit = "<trans-unit \(identity)><source>\(source)</source><target>\(target)</target></trans-unit>"
    #expect(try scratch.importing(unit).status == 0)
    #expect(scratch.entry("NOTE") == outcome)
  }
}

@Test func preservedSpaceStays() throws {
  let scratch = try kiln()
  let unit = "<trans-unit id='FAN'><source>Fan</source><target>Kalter\n  Wind</target></trans-unit>"
  #expect(try scratch.importing("<group xml:space='preserve'>\(unit)</group>").status == 0)
  #expect(scratch.entry("FAN") == "Kalter\n  Wind")
}

@Test func aPrinterThatIgnoresPreservedSpaceShowsInTheSource() throws {
  let scratch = try kiln()
  let texts = "<source>\n  Fan\n</source><target>\n  Wind\n</target>"
  #expect(try scratch.importing("<trans-unit id='FAN' xml:space='preserve'>\(texts)</trans-unit>").status == 0)
  #expect(scratch.entry("FAN") == "Wind")
}

@Test(arguments: [("state='translated'", "Heiß. Stopp."), ("subState='tool:rejected'", nil)] as [(String, String?)])
func segmentsOnLinesOfTheirOwnAreJoinedUnlessOneIsRejected(state: String, outcome: String?) throws {
  let scratch = try kiln(note: "Hot. Stop.")
  let unit = """
    <unit id='NOTE'>
      <segment \(state)><source>Hot.</source><target>\n    Heiß.\n  </target></segment>
      <ignorable><source> </source></ignorable>
      <segment><source>Stop.</source><target>\n    Stopp.\n  </target></segment>
    </unit>
    """
  #expect(try scratch.importing(unit).status == 0)
  #expect(scratch.entry("NOTE") == outcome)
}

@Test(arguments: [("yes", "Lamp"), ("no", "Lampe")])
func anApprovalStandsInForAState(approved: String, outcome: String) throws {
  let scratch = try kiln()
  let unit = "<trans-unit id='LAMP' approved='\(approved)'><source>Lamp</source><target>Lamp</target></trans-unit>"
  #expect(try scratch.importing(unit).status == 0)
  #expect(scratch.entry("LAMP") == outcome)
}

@Test(arguments: formats) func aDeliveryThatIsTakenAsAnotherLanguageHasNoRecord(format: String) throws {
  let scratch = try kiln()
  try scratch.deliver(try scratch.succeed("prefdoc strings --lang fr --format \(format)"), with: "LAMP", as: "Licht")
  try scratch.succeed("prefdoc import out --lang de")
  #expect(scratch.entry("LAMP") == "Licht")
}

@Test(arguments: [("Hot\nStop", "Zu\n  heiß\n  Stopp"), ("Hot.\nStop.", "Viel zu\n  heiß. Stopp.")])
func lineBreaksThatCannotBeToldFromWrappingAreRefused(original: String, target: String) throws {
  let scratch = try kiln(note: original)
  let unit = "<trans-unit id='NOTE'><source>\(original)</source><target>\(target)</target></trans-unit>"
  #expect(try scratch.importing(unit).errors.has("its line breaks are unclear"))
  #expect(scratch.entry("NOTE") == nil)
}

@Test func aRefusalShowsWhereLongTextsDiffer() throws {
  let start = String(repeating: "Let the kiln cool. ", count: 8)
  let scratch = try kiln(note: start + #"Wait\ntwo days."#)
  let result = try scratch.importing(
    "<trans-unit id='NOTE'><source>\(start)Wait one day.</source><target>Warten</target></trans-unit>")
  #expect(result.errors.has(#"kiln cool. Wait one day.”, and the text is now “… the kiln cool. Wait\ntwo days.”"#))
}
