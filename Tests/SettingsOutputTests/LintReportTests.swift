import Basics
import PropertyLists
import SettingsOutput
import TestSupport
import Testing

func lintReport(_ files: Files) throws -> LintReport {
  LintReport(of: [try readBundle(files)])
}

@Test func manyFindingsOfOneCauseAreAFewLines() throws {
  let rows = (0..<1404).map { toggle("Text \($0)") }
  let english = (0..<1404).map { "\"Text \($0)\";" }.joined()
  let report = try lintReport([
    "Root.plist": page(of: rows), "de.lproj/Root.strings": "", "en.lproj/Root.strings": english,
  ])

  let lines = report.text(listsAll: false, isColored: false).bytes.text.split(on: "\n")
  #expect(lines.count == 6)
  #expect(lines[0] == "Settings.bundle/de.lproj/Root.strings: note: “Text 0” has no entry in de [missing-translation]")
  #expect(report.text(listsAll: true, isColored: false).bytes.text.split(on: "\n").count == 1406)
}

@Test func annotationsCannotInjectCommands() throws {
  let lines = try lintReport(["Root.plist": page(), "a,b\n::x.plist": "{"]).github.bytes.text.split(on: "\n")
  #expect(lines.count == 2)
  #expect(lines[0].hasPrefix("::error file=Settings.bundle/a%2Cb%0A%3A%3Ax.plist,line=1,col=2,title=plist-syntax::"))
}
