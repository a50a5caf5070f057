import Basics
import TestSupport
import Testing

@Test(arguments: [
  ("{\"a\": 1,\n}", "f:2:1: JSON allows no comma before }"),
  ("{\n  // note\n}", "f:2:3: JSON has no comments"),
  ("{“a”: 1}", "f:1:2: expected a name in straight double quotes, found ““”"),
  ("[1] 2", "f:1:5: there is more text after the JSON value"),
  ("\"C:\\x\"", "f:1:4: unknown escape; write a backslash as \\\\"),
])
func jsonErrorsSayWhereAndWhy(source: String, message: String) {
  let error = #expect(throws: Diagnostic.self) { try JSON(parsing: source.content, file: "f") }
  #expect(error?.description == message)
}

private let awkward: JSON = ["text": "</script>\n\"\u{1}😀", "numbers": [1.5, -2.0], "none": String?.none]

@Test func jsonSurvivesWriting() throws {
  #expect(try JSON(parsing: awkward.document, file: "") == awkward)
  #expect(try JSON(parsing: awkward.compact, file: "") == awkward)
}

@Test func compactJSONCannotCloseAScript() {
  #expect(!awkward.compact.text.has("<"))
}

@Test func jsonMayBeUTF16AndEscapeSurrogatePairs() throws {
  #expect(try JSON(parsing: utf16("\u{FEFF}\"\\ud83d\\ude00\""), file: "") == .string("😀"))
}
