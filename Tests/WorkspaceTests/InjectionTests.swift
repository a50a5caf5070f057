import Basics
import TestSupport
import Testing
import Workspace

private let begin = "<!-- prefdoc:begin -->"
private let end = "<!-- prefdoc:end -->"

private func injecting(_ part: String, into document: String) throws(Diagnostic) -> String {
  try Injection.replacingMarkedPart(of: document.content, with: part.content, file: "README.md").text
}

@Test func injectionKeepsEveryOtherByte() throws {
  let before = "`\(begin)`\r\n~~~\r\n\(begin)\r\n~~~\r\n\(begin)"
  let after = end + "\u{FF}"
  #expect(try injecting("new\n", into: before + "old" + after) == before + "\r\n\r\nnew\r\n\r\n" + after)
}

@Test func markersInTheWrongOrderAreRefused() {
  let error = #expect(throws: Diagnostic.self) { try injecting("", into: end + begin) }
  #expect(error?.description == "README.md: has no \(begin) followed by \(end), so nothing is changed.")
}
