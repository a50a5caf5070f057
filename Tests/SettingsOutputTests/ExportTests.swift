import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording
import TestSupport
import Testing

@Test(arguments: [
  ("a | b", "`a \\| b` | a \\| b"), ("`tick", "`` `tick `` | \\`tick"),
  ("snake_case *x*", "`snake_case *x*` | snake_case \\*x\\*"),
  ("one\ntwo", "`one two` | one<br>two"), ("<b>&amp;", "`<b>&amp;` | \\<b\\>\\&amp;"),
])
func markdownTablesSurviveAnyText(text: String, cells: String) throws {
  let table = try KeysExport(try readBundle(["Root.plist": page(toggle(text))])).markdown(
    columns: [.key, .title], design: try builtInDesign())
  #expect(table.text == "| Key | Title |\n|---|---|\n| \(cells) |\n")
}

@Test func spreadsheetsRunNoFormula() throws {
  let bundle = try readBundle(["Root.plist": page(toggle("=A1"), toggle(" @x"), toggle("-1"), toggle("say \"a,b\""))])
  #expect(
    KeysExport(bundle).csv(columns: [.key]) == "\u{FEFF}key\r\n'=A1\r\n' @x\r\n-1\r\n\"say \"\"a,b\"\"\"\r\n".content)
}

@Test func stringsCanBeNarrowedAndHandedOff() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("A_1"), toggle("B_1")),
    "en.lproj/Root.strings": "A_1 = One;\n/* Keep it short. */ B_1 = \"<Two>\";",
    "de.lproj/Root.strings": "A_1 = Eins;",
  ])
  let gaps = StringsExport(bundle, languages: [1], states: [.missing])
  #expect(
    try gaps.markdown(design: try builtInDesign()).text.hasSuffix(
      "|---|\n| Root.plist | `B_1` | \\<Two\\> | **missing:** B_1 |\n"))
  let xliff = try gaps.xliff(for: 1, design: try builtInDesign()).text
  #expect(
    xliff.has("<source>&lt;Two&gt;</source>") && xliff.has("Keep it short.") && !xliff.has("<target")
      && !xliff.has("A_1"))
}

@Test func releaseNotesGiveLabelsAndTypedValues() throws {
  let (old, new) = (
    try readBundle(["Root.plist": page(choice("c", 1, 2), toggle("t"))]),
    try readBundle(["Root.plist": page(choice("c", 2, 1), toggle("t", title: "T"))])
  )
  var options = ChangesView.Options()
  options.headingLevel = 3
  let notes = try ChangesView(BundleDiff(from: old, to: new), language: new.languages[.development], options: options)
    .markdown(
      design: try builtInDesign()
    ).text
  #expect(notes.hasPrefix("### Settings changes\n\n1 default changed.\n\n#### "))
  #expect(notes.has("| c | `c` | Default changed | Choice 1 (`1`) | Choice 2 (`2`) |") && notes.has("1 title reworded"))
}

@Test func theGraphPrintsAsATreeAndAFlowchart() throws {
  let export = GraphExport(
    try readBundle([
      "Root.plist": page(child("A") + ["Title": "\"A\""], child("Gone")), "A.plist": page(toggle("t"), child("Root")),
    ]))
  #expect(
    export.tree
      == "Settings: 2 pages\n└── Settings (Root.plist), lacks “Gone”\n    └── \"A\" (A.plist), 1 setting, also opens Settings\n"
  )
  #expect(export.mermaid == "flowchart LR\n  p0[\"Settings\"]\n  p1[\"#34;A#34;\"]\n  p1 --> p0\n  p0 --> p1\n")
}

@Test func injectionKeepsEveryOtherByte() throws {
  let (before, after) = (
    "`<!-- prefdoc:begin -->`\r\n~~~\r\n<!-- prefdoc:begin -->\r\n~~~\r\n<!-- prefdoc:begin -->",
    "<!-- prefdoc:end -->\u{FF}"
  )
  #expect(
    try Injection.replacingMarkedPart(of: (before + "old" + after).content, with: "new\n".content, file: "f").text
      == before + "\r\n\r\nnew\r\n\r\n" + after)
  #expect(throws: Diagnostic.self) {
    try Injection.replacingMarkedPart(of: (after + before).content, with: [], file: "f")
  }
}

private func report(_ files: Files) throws -> LintReport {
  let bundle = try readBundle(files)
  return LintReport(bundle.lint().map { LintReport.Item($0, in: bundle) })
}

@Test func aBaselineCoversItsFindingsWhereverTheyMove() throws {
  let baseline = try Baseline(
    try report(["Root.plist": page(toggle("a"), toggle("a"), ["Key": "untyped"])]).json.document, file: "f")
  #expect(
    baseline.subtracted(
      from: try report(["Root.plist": page(toggle("z"), ["Key": "untyped"], toggle("a"), toggle("a"))]).items
    ).isEmpty)
  #expect(
    baseline.subtracted(from: try report(["Root.plist": page(toggle("a"), toggle("a"), toggle("a"))]).items).count == 1)
}

@Test func aBaselineKnowsRowsWithoutANameWhereverTheyMove() throws {
  let nameless: PlistValue = ["Type": "PSSliderSpecifier"]
  let baseline = try Baseline(try report(["Root.plist": page(nameless)]).json.document, file: "f")
  #expect(baseline.subtracted(from: try report(["Root.plist": page(toggle("z"), nameless)]).items).isEmpty)
}

@Test func manyFindingsOfOneCauseAreAFewLines() throws {
  let gaps = try report([
    "Root.plist": page() + ["PreferenceSpecifiers": .list((0..<1404).map { toggle("Text \($0)") })],
    "de.lproj/Root.strings": "",
  ])
  let lines = gaps.text(listsAll: false, isColored: false).split(on: "\n")
  #expect(
    lines.count == 6
      && lines[0] == "Settings.bundle/de.lproj/Root.strings: note: “Text 0” has no entry in de [missing-translation]")
  #expect(gaps.text(listsAll: true, isColored: false).split(on: "\n").count == 1406)
}

@Test func annotationsCannotInjectCommands() throws {
  let lines = try report(["Root.plist": page(), "a,b\n::x.plist": "{"]).github.split(on: "\n")
  #expect(
    lines.count == 2
      && lines[0].hasPrefix("::error file=Settings.bundle/a%2Cb%0A%3A%3Ax.plist,line=1,col=2,title=plist-syntax::"))
}
