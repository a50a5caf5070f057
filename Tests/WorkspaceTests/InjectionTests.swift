import Basics
import TestSupport
import Testing
import Workspace

private let begin = "<!-- prefdoc:begin -->"
private let end = "<!-- prefdoc:end -->"

private func injecting(_ part: String, into document: String) throws(Diagnostic) -> String {
  try Injection.keyTable.replacingMarkedPart(of: document.content, with: part.content, file: "README.md").text
}

@Test func injectionKeepsEveryOtherByte() throws {
  let before = "`\(begin)`\r\n~~~\r\n\(begin)\r\n~~~\r\n\(begin)"
  let after = end + "\u{FF}"
  #expect(try injecting("new\n", into: before + "old" + after) == before + "\r\n\r\nnew\r\n\r\n" + after)
}

@Test func markersInTheWrongOrderAreRefused() {
  let error = #expect(throws: Diagnostic.self) { try injecting("", into: end + begin) }
  #expect(
    error?.description
      == """
      README.md: has no \(begin) followed by \(end), so nothing was changed. Add these two lines where the text \
      should go.
      """
  )
}

@Test(arguments: ["| `\"\(end)\"` |\n", "| `` `\(begin) `` |\n", "\\\(end)\n", "````\n```\n\(end)\n````\n"])
func aMarkerThatThePartShowsEndsNothing(part: String) throws {
  let once = try injecting(part, into: begin + end)
  #expect(once == "\(begin)\n\n\(part)\n\(end)")
  #expect(try injecting(part, into: once) == once)
}

@Test(arguments: [end, begin, "```\n"])
func aPartThatTheNextRunWouldNotFindIsRefused(part: String) {
  let error = #expect(throws: Diagnostic.self) { try injecting(part, into: begin + end) }
  #expect(
    error?.message == "the generated text contains a prefdoc marker or an unclosed code block, so nothing was changed")
}
