import Basics
import TestSupport
import Testing

@Test(arguments: [
  ("{\"a\": 1,\n}", "f:2:1: JSON allows no comma before }"), ("{\n  // note\n}", "f:2:3: JSON has no comments"),
  ("{“a”: 1}", "f:1:2: expected a name in straight double quotes, found ““”"),
  ("[1] 2", "f:1:5: there is more text after the JSON value"),
  ("\"C:\\x\"", "f:1:4: unknown escape; write a backslash as \\\\"),
])
func jsonErrorsSayWhereAndWhy(source: String, message: String) {
  let error = #expect(throws: Diagnostic.self) { try JSON(parsing: source.content, file: "f") }
  #expect(error?.description == message)
}

@Test func jsonSurvivesWritingAndCannotCloseAScript() throws {
  let value: JSON = ["text": "</script>\n\"\u{1}😀", "numbers": [1.5, -2.0], "none": String?.none]
  #expect(try JSON(parsing: value.document, file: "") == value)
  #expect(try JSON(parsing: value.compact, file: "") == value)
  #expect(!value.compact.text.has("<"))
  #expect(try JSON(parsing: utf16("\u{FEFF}\"\\ud83d\\ude00\""), file: "") == .string("😀"))
}

@Test func pathsStayInside() {
  #expect("a/./b/../c".confined == "a/c")
  #expect("a/../../c".confined == nil)
  #expect("/etc".confined == nil)
  #expect("a/b/x".path(from: "a/c/d") == "../../b/x")
  #expect("ab/c".relative(to: "a") == nil)
}

@Test func patternsMatchWholeTexts() {
  #expect("debug_menu".matches(glob: "debug_*") && "a.b.c".matches(glob: "*.b.*"))
  #expect(!"my_debug_menu".matches(glob: "debug_*") && !"ab".matches(glob: "ab*b"))
}

@Test func misspellingsGetTheNearestName() {
  #expect(nearestName(to: "biuld", among: ["lint", "build"]) == "build")
  #expect(nearestName(to: "publish", among: ["lint", "build"]) == nil)
  #expect(counted(1404, "gap") == "1,404 gaps")
}

/// Anchors and manifests hold digests, so these values are a promise.
@Test func digestsNeverChange() {
  #expect(
    ["", "a#b?", "more than eight bytes"].map { $0.hexDigest() } == [
      "ee805ebcd2c3ed5a", "989b94e9f37fcebe", "50509a4d5b1c1a75",
    ])
}
