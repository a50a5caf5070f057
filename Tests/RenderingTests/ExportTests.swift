import Basics
import PropertyLists
import SettingsAnalysis
import SettingsExports
import SettingsGraph
import SettingsReports
import TestSupport
import Testing

@Test(arguments: [
  ("a | b", #"`a \| b` | a \| b"#),
  ("`tick", #"`` `tick `` | \`tick"#),
  ("snake_case *x*", #"`snake_case *x*` | snake_case \*x\*"#),
  ("one\ntwo", "`one two` | one<br/>two"),
  ("<b>&amp;", #"`<b>&amp;` | \<b\>\&amp;"#),
])
func markdownTablesSurviveAnyText(text: String, cells: String) throws {
  let export = KeysExport(KeySelection(try readBundle(["Root.plist": page(toggle(text))])))
  let table = try export.markdown(columns: [.key, .title], with: try builtInTemplates())
  #expect(table.bytesToPaste.text == "| Key | Title |\n|---|---|\n| \(cells) |\n")
}

@Test(arguments: [("=A1", "'=A1"), (" @x", "' @x"), ("-1", "-1"), (#"say "a,b""#, #""say ""a,b""""#)])
func spreadsheetsRunNoFormula(key: String, field: String) throws {
  let export = KeysExport(KeySelection(try readBundle(["Root.plist": page(toggle(key))])))
  #expect(export.csv(columns: [.key]).bytes == "\u{FEFF}key\r\n\(field)\r\n".content)
}

@Test func stringsCanBeNarrowedAndHandedOff() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("A_1"), toggle("B_1")),
    "en.lproj/Root.strings": "A_1 = One;\n/* Keep it short. */ B_1 = \"<Two>\";",
    "de.lproj/Root.strings": "A_1 = Eins;",
  ])
  let german = try bundle.languageID("de")
  let gaps = StringsExport(bundle, languages: [german], selections: [.missing])

  let table = try gaps.markdown(with: try builtInTemplates()).bytesToPaste.text
  #expect(table.hasSuffix("|---|\n| Root.plist | `B_1` | \\<Two\\> | **missing:** B_1 |\n"))

  let xliff = gaps.xliff(for: german).bytes.text
  #expect(xliff.has("<source>&lt;Two&gt;</source>"))
  #expect(xliff.has("Keep it short."))
  #expect(!xliff.has("<target"))
  #expect(!xliff.has("A_1"))
}

@Test func releaseNotesGiveLabelsAndTypedValues() throws {
  let old = try readBundle(["Root.plist": page(choice("c", 1, 2), toggle("t"))])
  let new = try readBundle(["Root.plist": page(choice("c", 2, 1), toggle("t", title: "T"))])
  let options = ReleaseNotes.Options(headingLevel: 3)
  let notes = ReleaseNotes(
    BundleDiff(from: old, to: new), language: new.languages[.development], speaker: .english, options: options)

  let markdown = try notes.markdown(with: try builtInTemplates()).bytes.text
  #expect(markdown.hasPrefix("### Settings changes\n\n“c” now defaults to “Choice 2”.\n\n#### "))
  #expect(markdown.has("| c | `c` | Default changed | Choice 1 (`1`) | Choice 2 (`2`) |"))
  #expect(markdown.has("1 title reworded"))
}

private let pagesInACycle: Files = [
  "Root.plist": page(child("A") + ["Title": "\"A\""], child("Gone")),
  "A.plist": page(toggle("t"), child("Root")),
]

@Test func theGraphPrintsAsATree() throws {
  let expected = """
    Settings: 2 pages
    └── Settings (Root.plist), lacks “Gone”
        └── "A" (A.plist), 1 setting, also opens Settings

    """
  #expect(GraphExport(try readBundle(pagesInACycle)).tree.bytes.text == expected)
}

@Test func theGraphPrintsAsAFlowchart() throws {
  let expected = """
    flowchart LR
      p0["Settings"]
      p1["#34;A#34;"]
      p1 --> p0
      p0 --> p1

    """
  #expect(GraphExport(try readBundle(pagesInACycle)).mermaid.bytes.text == expected)
}
