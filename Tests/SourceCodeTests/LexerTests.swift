import Basics
import Testing

@testable import SourceCode

private func file(_ source: String, _ language: SourceLanguage, conditions: CompilationConditions = .init())
  -> SourceFile
{
  SourceFile(Bytes(source.utf8), path: "File", language: language, conditions: conditions)
}

extension SourceFile {
  fileprivate var strings: [String] { tokens.indices.filter { tokens[$0].kind == .string }.map(source.text) }
  fileprivate var declaredNames: [String] { (declarations + macros).map { source.text(at: $0.nameToken) } }
}

@Test(arguments: [
  (##"f("a\"b", "c") // "no""##, ["a\"b", "c"]),
  (##"/* "no" /* "no" */ "no" */ "yes""##, ["yes"]),
  (##""a\(f("b"))c""##, ["a", "b", "c"]),
  (##"#"a"b\(c)"#"##, [##"a"b\(c)"##]),
  ("let a = \"\"\"\n  \"quoted\"\n  \"\"\"", ["\n  \"quoted\"\n  "]),
  (##"let a = /["(]/; let b = x / y; let c = "z" // /"##, ["z"]),
])
func swiftsStringsAreFound(source: String, strings: [String]) {
  #expect(file(source, .swift).strings == strings)
  #expect(file(source, .swift).fault == nil)
}

@Test(arguments: [SourceLanguage.swift, .cFamily])
func aNoBreakSpaceIsASpaceOutsideStrings(language: SourceLanguage) {
  let lexed = file(#"let größe = 1 + µ "a b""#.replacing(" ", with: "\u{A0}"), language)
  #expect(lexed.tokens.indices.map(lexed.source.text) == ["let", "größe", "=", "1", "+", "µ", "a\u{A0}b"])
}

@Test(arguments: [
  (##"/* "no" /* */ @"yes""##, ["yes"]),
  (##"char c = '"'; int n = 1'000; f("a");"##, ["a"]),
  (##"auto s = R"x(a")b)x";"##, [##"a")b"##]),
  ("#pragma mark Don't \"\n#define A \\\n  @\"a\"\n", ["a"]),
])
func cStringsAreFound(source: String, strings: [String]) {
  #expect(file(source, .cFamily).strings == strings)
  #expect(file(source, .cFamily).fault == nil)
}

@Test(arguments: [
  ("0", ["else"]),
  ("1", ["if"]),
  ("os(iOS) || SOMETHING", ["if"]),
  ("os(macOS) && SOMETHING", ["else"]),
  ("!TARGET_OS_TV // phones", ["if"]),
  ("defined(PRO) && (LEVEL)", ["else"]),
  ("canImport(AppKit)", ["else"]),
  ("DEBUG", ["if", "else"]),
  ("PRO > 2", ["if", "else"]),
])
func onlyBranchesThatMayBeCompiledAreKept(condition: String, kept: [String]) {
  let build = CompilationConditions(platform: .iOS, definitions: ["PRO": "1", "LEVEL": "0"])
  #expect(file("#if \(condition)\n\"if\"\n#else\n\"else\"\n#endif", .cFamily, conditions: build).strings == kept)
}

@Test func aNoBreakSpaceIsASpaceInACondition() {
  let source = "#if false || true\n\"if\"\n#else\n\"else\"\n#endif".replacing(" ", with: "\u{A0}")
  #expect(file(source, .swift).strings == ["if"])
}

@Test func twoBranchesMayOpenTheSameBracket() {
  let source = """
    void first() {
    #if A
      if (a) {
    #else
      if (b) {
    #endif
      }
    }
    void second() {}
    """
  #expect(file(source, .cFamily).declaredNames == ["first", "second"])
}

@Test(arguments: ["\n", "\r\n", "\r"])
func linesAreCountedWithAnyLineEnd(lineEnd: String) {
  let lexed = file(["/* one", "two */", "three"].joined(separator: lineEnd), .swift)
  #expect(lexed.tokens.map(\.line) == [3])
}

@Test(arguments: [
  ("let a = 1\n/* open", "File:2: this comment is never closed"),
  ("\nlet a = \"open\n", "File:2: this string is never closed"),
  ("func f() {\n  g(\n}\n", "File:3: a bracket has no partner"),
  ("let a = 1\n<<<<<<< HEAD\n", "File:2: the file has a merge conflict"),
  (String(repeating: "(", count: 300), "File:1: brackets are nested deeper than the limit of 256"),
])
func aFaultHasItsLineAndCause(source: String, fault: String) {
  #expect(file(source, .swift).fault?.description == fault)
}

@Test func swiftsDeclarationsAreOutlined() {
  let source = """
    import UIKit
    let global = 1
    final class Lamp: NSObject {
      enum Key: String { case glow, dim = "dimmed" }
      @objc private(set) static var shared: Lamp?
      class func make(named name: String) -> Lamp { let local = 1 }
      var isOn: Bool { true }
    }
    """
  #expect(file(source, .swift).declaredNames == ["global", "glow", "dim", "shared", "make", "isOn"])
}

@Test func objectiveCsDeclarationsAreOutlined() {
  let source = """
    #define kGlow @"glow"
    static NSString *const kDim = @"dim", *const kTint = @"tint";
    typedef NS_ENUM(NSInteger, Mode) { ModeDay = 1, ModeNight };
    @implementation Lamp { NSUserDefaults *_defaults; }
    - (BOOL)isOn:(NSString *)key { int local = 1; }
    @end
    static void load() {}
    %ctor { load(); }
    """
  let expected = ["kDim", "kTint", "ModeDay", "ModeNight", "_defaults", "isOn", "load", "%ctor", "kGlow"]
  #expect(file(source, .cFamily).declaredNames == expected)
}
